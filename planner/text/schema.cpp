#include "planner/text/schema.h"

#include "sim/formats/config_files.h"
#include "sim/io/json.h"
#include "sim/io/yaml/numbers.h"

#include <nlohmann/json.hpp>

namespace acies::planner {
namespace {

class SchemaWriter {
public:
    SchemaWriter(const GameConfig &config, const Schema &file)
        : m_ids(knownIdsOf(config).ids), m_isMod(&file == &configCodec().schema),
          m_addsIds(m_isMod || std::ranges::count(file.parts, "mod", &Schema::key) > 0)
    {
    }

    OrderedJson of(const Schema &node) const
    {
        OrderedJson schema = ofKind(node);
        if (!node.orWords.empty() || node.orPath)
            schema = {{"anyOf",
                       {schema, node.orPath ? OrderedJson{{"type", "string"}} : OrderedJson{{"enum", node.orWords}}}}};
        if (node.orItem)
            schema = {{"anyOf", {schema, of(node.parts.front())}}};
        if (!node.help.empty())
            schema["description"] = node.help;
        if (const OrderedJson parsed = OrderedJson::parse(node.defaultText, nullptr, false); !node.defaultText.empty())
            schema["default"] = parsed.is_discarded() ? OrderedJson(node.defaultText) : parsed;
        return schema;
    }

private:
    /// A mod, or a file that carries one, may refer to entries that it adds, so its schema suggests the known ids but
    /// does not enforce them.
    OrderedJson idFrom(const std::string &table) const
    {
        return m_addsIds ? OrderedJson{{"type", "string"}, {"examples", m_ids.at(table)}}
                         : OrderedJson{{"enum", m_ids.at(table)}};
    }

    /// Allows null, which a mod uses to remove an optional key.
    static OrderedJson orNull(OrderedJson schema)
    {
        if (schema.contains("enum"))
            schema["enum"].push_back(nullptr);
        else if (schema["type"].is_string())
            schema["type"] = OrderedJson::array({schema["type"], "null"});
        return schema;
    }

    OrderedJson ofStruct(const Schema &node) const
    {
        OrderedJson schema{{"type", "object"}, {"title", node.words.front()}, {"additionalProperties", false}};
        for (const Schema &part : node.parts) {
            schema["properties"][part.key] = m_isMod && !part.required ? orNull(of(part)) : of(part);
            if (part.required && !m_isMod)
                schema["required"].push_back(part.key);
        }
        return schema;
    }

    OrderedJson ofTable(const Schema &node) const
    {
        const bool holdsStructs = node.parts.front().kind == Schema::Kind::Struct;
        OrderedJson item = holdsStructs ? of(node.parts.front()) : orNull(of(node.parts.front()));
        if (holdsStructs) {
            item["properties"]["based_on"] = idFrom(node.key);
            item["properties"]["based_on"]["description"] = "Starts as a copy of this entry.";
            item["properties"]["remove"] = {{"type", "boolean"}, {"description", "Takes the entry out of the config."}};
        }
        return {{"type", {"object", "null"}},
                {"propertyNames", idFrom(node.words.empty() ? node.key : node.words.front())},
                {"additionalProperties", item}};
    }

    OrderedJson ofKind(const Schema &node) const
    {
        const auto whole = [](double number) { return static_cast<std::int64_t>(number); };
        switch (node.kind) {
        case Schema::Kind::Number: return {{"type", "number"}, {"minimum", node.least}, {"maximum", node.most}};
        case Schema::Kind::Whole:
            return {{"type", "integer"}, {"minimum", whole(node.least)}, {"maximum", whole(node.most)}};
        case Schema::Kind::Flag: return {{"type", "boolean"}};
        case Schema::Kind::Text: return {{"type", {"string", "number", "boolean", "null"}}};
        case Schema::Kind::Choice: return {{"enum", node.words}};
        case Schema::Kind::Reference: return idFrom(node.words.front());
        case Schema::Kind::List:
            return {{"type", node.least > 0 ? OrderedJson("array") : OrderedJson{"array", "null"}},
                    {"minItems", whole(node.least)},
                    {"maxItems", whole(node.most)},
                    {"items", of(node.parts.front())}};
        case Schema::Kind::Table: return ofTable(node);
        case Schema::Kind::Struct: break;
        }
        return ofStruct(node);
    }

    decltype(KnownIds::ids) m_ids;
    bool m_isMod;
    bool m_addsIds;
};

} // namespace

std::string jsonSchemaOf(const Schema &file, const GameConfig &config)
{
    OrderedJson schema{{"$schema", "http://json-schema.org/draft-07/schema#"}};
    schema.update(SchemaWriter(config, file).of(file));
    return schema.dump(1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

} // namespace acies::planner
