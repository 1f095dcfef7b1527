#include "planner/text/reference.h"

#include "sim/io/yaml/numbers.h"

#include <set>

namespace acies::planner {
namespace {

std::string rangeText(const Schema &schema)
{
    return schema.least == schema.most ? numberText(schema.least)
                                       : numberText(schema.least) + " to " + numberText(schema.most);
}

std::string valueText(const Schema &schema)
{
    switch (schema.kind) {
    case Schema::Kind::Number: return "number, " + rangeText(schema);
    case Schema::Kind::Whole: return "whole number, " + rangeText(schema);
    case Schema::Kind::Flag: return "true or false";
    case Schema::Kind::Text: return "text";
    case Schema::Kind::Choice: return joined(schema.words);
    case Schema::Kind::Reference: return "an id from `" + schema.words.front() + '`';
    case Schema::Kind::List:
        return (schema.orPath       ? "a path, or list of "
                    : schema.orItem ? "one, or list of "
                                    : "list of ")
            + rangeText(schema) + ": " + valueText(schema.parts.front());
    case Schema::Kind::Table: return "by id: " + valueText(schema.parts.front());
    case Schema::Kind::Struct: break;
    }
    std::string anchor = normalId(schema.words.front());
    std::replace(anchor.begin(), anchor.end(), '_', '-');
    std::erase(anchor, '*'); // Markdown leaves it out of a heading's anchor.
    return '[' + schema.words.front() + "](#" + anchor + ')';
}

void describe(const Schema &schema, const char *heading, std::set<std::string> &done, std::string &page)
{
    if (schema.kind == Schema::Kind::Struct) {
        if (!done.insert(schema.words.front()).second)
            return;
        page += std::string("\n") + heading + ' ' + schema.words.front()
            + "\n\n| Key | Value | Default | Meaning |\n| --- | --- | --- | --- |\n";
        for (const Schema &part : schema.parts)
            page += "| `" + part.key + "` | " + valueText(part) + " | "
                + (part.required ? "required" : part.defaultText) + " | " + part.help + " |\n";
    }
    for (const Schema &part : schema.parts)
        describe(part, "###", done, page);
}

} // namespace

std::string referencePage(const FileKinds &kinds)
{
    std::string page =
        "# Every key of the YAML files\n\n`acies-cli reference` prints this page, from the descriptions that read "
        "and check the files.\nA mod needs only the keys that it changes.\n";
    std::set<std::string> done;
    for (const FileKind *kind : kinds)
        describe(kind->schema(), "##", done, page);
    return page;
}

} // namespace acies::planner
