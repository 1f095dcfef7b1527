#include "sim/io/codec.h"

#include "sim/io/yaml/numbers.h"

#include <numeric>

namespace acies {
namespace {

std::size_t editDistance(const std::string &a, const std::string &b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
            diagonal = row[j + 1];
            row[j + 1] = best;
        }
    }
    return row.back();
}

std::optional<double> readNumber(const Node &node, const ReadContext &context, const Schema &schema)
{
    const bool isWhole = schema.kind == Schema::Kind::Whole;
    const std::optional<TypedNumber> typed = parseNumber(node.text, isWhole);
    if (typed && typed->otherValue) {
        context.diagnostics.error(node.place(), Problem::AmbiguousNumber,
                                  {context.key, node.text, numberText(typed->value), numberText(*typed->otherValue)});
    } else if (!typed || (isWhole && typed->value != std::floor(typed->value))) {
        context.diagnostics.error(node.place(), isWhole ? Problem::NeedsWholeNumber : Problem::NeedsNumber,
                                  {context.key, node.text});
    } else if (typed->value < schema.least || typed->value > schema.most) {
        context.diagnostics.error(node.place(), Problem::OutOfRange,
                                  {context.key, node.text, numberText(schema.least), numberText(schema.most)});
    } else {
        return typed->value;
    }
    return std::nullopt;
}

void reportUnknown(Problem problem, const Node &node, const ReadContext &context, const std::vector<std::string> &ids)
{
    context.diagnostics.error(node.place(), problem, {context.key, node.text},
                              [&] { return Diagnostics::Details{nearestId(node.text, ids), joined(ids)}; });
}

template <class Number> auto numberReader(const Schema &schema)
{
    return [schema](const Node &node, const ReadContext &context, Number &value) {
        if (const std::optional<double> found = readNumber(node, context, schema))
            value = static_cast<Number>(*found);
    };
}

} // namespace

Schema makeSchema(Schema::Kind kind, double least, double most)
{
    Schema schema;
    schema.kind = kind;
    schema.least = least;
    schema.most = most;
    return schema;
}

std::string joined(const std::vector<std::string> &words)
{
    std::string list;
    for (const std::string &word : words)
        list += (list.empty() ? "" : ", ") + word;
    return list;
}

std::string nearestId(const std::string &typed, const std::vector<std::string> &ids)
{
    constexpr std::size_t longestCompared = 64;
    const std::string normalised = normalId(typed.substr(0, longestCompared));
    std::string nearest;
    std::size_t best = std::max<std::size_t>(2, normalised.size() / 3) + 1;
    for (const std::string &id : ids)
        if (const std::size_t edits = editDistance(normalised, id.substr(0, longestCompared)); edits < best) {
            best = edits;
            nearest = id;
        }
    return nearest;
}

int readName(const Node &node, const ReadContext &context, const std::vector<std::string> &ids)
{
    const auto found = std::find(ids.begin(), ids.end(), normalId(node.text));
    if (found != ids.end())
        return static_cast<int>(found - ids.begin());
    reportUnknown(Problem::UnknownName, node, context, ids);
    return -1;
}

bool reportIfRemoved(const SourceLocation &place, const ReadContext &context, const std::string &table,
                     const std::string &id)
{
    const auto &removed = context.knownIds.removals.locations;
    const auto found = removed.find({table, id});
    if (found != removed.end())
        context.diagnostics.error(place, Problem::RemovedByMod, {context.key, id, found->second});
    return found != removed.end();
}

bool expectMap(const Node &node, const ReadContext &context)
{
    if (!node.isMap())
        context.diagnostics.error(node.place(), Problem::NeedsMap, {context.key});
    return node.isMap();
}

bool expectList(const Node &node, const ReadContext &context, const Schema &schema)
{
    if (!node.isList() && node.kind != Node::Kind::Null) {
        context.diagnostics.error(node.place(), Problem::NeedsList, {context.key});
        return false;
    }
    const auto count = static_cast<double>(node.items.size());
    if (count < schema.least || count > schema.most)
        context.diagnostics.error(node.place(), Problem::WrongCount,
                                  {context.key, numberText(count), numberText(schema.least), numberText(schema.most)});
    // A list that is slightly too long is still read, to find the errors in its items. A far longer one is not read.
    constexpr double mostSurplus = 100;
    return count <= schema.most + mostSurplus;
}

void checkKeys(const Node &map, const ReadContext &context, const Schema &structSchema)
{
    std::vector<std::string> known;
    known.reserve(structSchema.parts.size());
    for (const Schema &part : structSchema.parts)
        known.push_back(part.key);
    // A misspelt key is one error, so the intended key is not also reported as missing.
    std::vector<std::string> meant;
    for (const Node &key : map.keys)
        if (std::find(known.begin(), known.end(), normalId(key.text)) == known.end()) {
            meant.push_back(nearestId(key.text, known));
            context.diagnostics.error(key.place(), Problem::UnknownKey, {key.text, meant.back(), joined(known)});
        }
    for (const Schema &part : structSchema.parts)
        if (part.required && map.find(part.key) == nullptr
            && std::find(meant.begin(), meant.end(), part.key) == meant.end())
            context.diagnostics.error(map.place(), Problem::MissingKey, {part.key});
}

Codec<float> number(double least, double most)
{
    const Schema schema = makeSchema(Schema::Kind::Number, least, most);
    return {schema, numberReader<float>(schema), [](const float &value) { return Node::word(numberText(value)); }};
}

Codec<int> whole(int least, int most)
{
    const Schema schema = makeSchema(Schema::Kind::Whole, least, most);
    return {schema, numberReader<int>(schema), [](const int &value) { return Node::word(std::to_string(value)); }};
}

Codec<bool> flag()
{
    const auto read = [](const Node &node, const ReadContext &context, bool &value) {
        const std::string word = normalId(node.text);
        value = word == "true" || word == "yes" || word == "on";
        if (!value && word != "false" && word != "no" && word != "off")
            context.diagnostics.error(node.place(), Problem::NeedsFlag, {context.key, node.text});
    };
    return {makeSchema(Schema::Kind::Flag), read,
            [](const bool &value) { return Node::word(value ? "true" : "false"); }};
}

Codec<std::string> text(std::size_t mostBytes)
{
    const auto read = [mostBytes](const Node &node, const ReadContext &context, std::string &value) {
        if (node.isList() || node.isMap())
            context.diagnostics.error(node.place(), Problem::NeedsText, {context.key});
        if (node.text.size() > mostBytes)
            context.diagnostics.error(node.place(), Problem::TextTooLong,
                                      {context.key, std::to_string(mostBytes >> 10)});
        value = node.text;
    };
    return {makeSchema(Schema::Kind::Text), read, Node::string};
}

Codec<char> letter()
{
    const auto read = [](const Node &node, const ReadContext &context, char &value) {
        if (node.text.size() == 1 && static_cast<signed char>(node.text[0]) > ' ')
            value = node.text[0];
        else
            context.diagnostics.error(node.place(), Problem::NeedsLetter, {context.key, node.text});
    };
    return {makeSchema(Schema::Kind::Text), read, [](const char &value) { return Node::string({value}); }};
}

Codec<std::string> reference(const std::string &table)
{
    Schema schema = makeSchema(Schema::Kind::Reference);
    schema.words = {table};
    const auto read = [table](const Node &node, const ReadContext &context, std::string &value) {
        // If the table is unknown, as when the config has errors, any id passes, so the rest of the file is still
        // checked.
        const auto ids = context.knownIds.ids.find(table);
        const std::string id = normalId(node.text);
        if (ids == context.knownIds.ids.end() || std::ranges::find(ids->second, id) != ids->second.end())
            value = id;
        else if (!reportIfRemoved(node.place(), context, table, id))
            reportUnknown(Problem::UnknownId, node, context, ids->second);
    };
    return {schema, read, Node::string};
}

} // namespace acies
