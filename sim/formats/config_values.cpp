#include "sim/formats/config_values.h"

#include "sim/formats/keys.h"

#include <set>

namespace acies {
namespace {

void gatherValues(const Schema &schema, const Node *node, const KeyPath &path, const KnownIds &knownIds,
                  std::vector<ConfigValue> &values)
{
    const auto descend = [&](const Schema &part, const std::string &key) {
        KeyPath inner = path;
        inner.push_back(key);
        gatherValues(part, node != nullptr ? node->find(key) : nullptr, inner, knownIds, values);
    };
    if (schema.kind == Schema::Kind::Struct) {
        for (const Schema &part : schema.parts)
            if (part.key != "format" && part.key != "from_nothing")
                descend(part, part.key);
    } else if (schema.kind == Schema::Kind::Table) {
        for (const std::string &id : knownIds.ids.at(schema.words.empty() ? schema.key : schema.words.front()))
            descend(schema.parts.front(), id);
    } else {
        values.push_back({path, node != nullptr ? node->text : schema.defaultText, &schema});
    }
}

} // namespace

std::string dotted(const KeyPath &path)
{
    std::string text;
    for (const std::string &key : path)
        text += (text.empty() ? "" : ".") + key;
    return text;
}

KeyPath keyPathOf(std::string_view text)
{
    KeyPath path;
    for (std::size_t start = 0, end = 0; end != npos; start = end + 1) {
        end = text.find('.', start);
        path.push_back(normalId(text.substr(start, end - start)));
    }
    return path;
}

std::vector<ConfigValue> valuesIn(const GameConfig &config)
{
    const Node root = configCodec().write(config);
    std::vector<ConfigValue> values;
    gatherValues(configCodec().schema, &root, {}, knownIdsOf(config), values);
    return values;
}

const ConfigValue *valueAt(const std::vector<ConfigValue> &values, const KeyPath &path)
{
    const auto found =
        std::find_if(values.begin(), values.end(), [&](const ConfigValue &value) { return value.path == path; });
    return found == values.end() ? nullptr : &*found;
}

std::vector<ConfigChange> changesBetween(const GameConfig &before, const GameConfig &after)
{
    using Kind = ConfigChange::Kind;
    const auto entryOf = [](const ConfigValue &value) { return KeyPath(value.path.begin(), value.path.begin() + 2); };
    std::map<KeyPath, std::string> old;
    std::set<KeyPath> oldEntries;
    for (const ConfigValue &value : valuesIn(before)) {
        old[value.path] = value.text;
        oldEntries.insert(entryOf(value));
    }
    std::vector<ConfigChange> changes;
    std::set<KeyPath> entries;
    for (const ConfigValue &value : valuesIn(after)) {
        const bool isFirst = entries.insert(entryOf(value)).second;
        if (value.path[0] == "about" || value.path[0] == "translations")
            continue;
        if (oldEntries.contains(entryOf(value)) && old[value.path] != value.text)
            changes.push_back({Kind::Changed, value.path, old[value.path], value.text});
        else if (isFirst && !oldEntries.contains(entryOf(value)))
            changes.push_back({Kind::Added, entryOf(value), {}, {}});
    }
    for (const KeyPath &gone : oldEntries)
        if (!entries.contains(gone))
            changes.push_back({Kind::Removed, gone, {}, {}});
    return changes;
}

} // namespace acies
