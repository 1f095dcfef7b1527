#include "viewer/text/reference.h"

#include "sim/files/yaml/numbers.h"

#include <set>

namespace acies {
namespace {

std::string rangeText(const Shape &shape)
{
    return shape.least == shape.most ? numberText(shape.least)
                                     : numberText(shape.least) + " to " + numberText(shape.most);
}

std::string valueText(const Shape &shape)
{
    switch (shape.kind) {
    case Shape::Kind::Number: return "number, " + rangeText(shape);
    case Shape::Kind::Whole: return "whole number, " + rangeText(shape);
    case Shape::Kind::Flag: return "true or false";
    case Shape::Kind::Text: return "text";
    case Shape::Kind::Choice: return joined(shape.words);
    case Shape::Kind::Reference: return "an id from `" + shape.words.front() + '`';
    case Shape::Kind::List:
        return (shape.orPath ? "a path, or list of " : "list of ") + rangeText(shape) + ": "
            + valueText(shape.parts.front());
    case Shape::Kind::Table: return "by id: " + valueText(shape.parts.front());
    case Shape::Kind::Record: break;
    }
    std::string anchor = normalId(shape.words.front());
    std::replace(anchor.begin(), anchor.end(), '_', '-');
    std::erase(anchor, '*'); // Markdown leaves it out of a heading's anchor.
    return '[' + shape.words.front() + "](#" + anchor + ')';
}

void describe(const Shape &shape, const char *heading, std::set<std::string> &done, std::string &page)
{
    if (shape.kind == Shape::Kind::Record) {
        if (!done.insert(shape.words.front()).second)
            return;
        page += std::string("\n") + heading + ' ' + shape.words.front()
            + "\n\n| Key | Value | Default | Meaning |\n| --- | --- | --- | --- |\n";
        for (const Shape &part : shape.parts)
            page += "| `" + part.key + "` | " + valueText(part) + " | " + (part.required ? "required" : part.fallback)
                + " | " + part.help + " |\n";
    }
    for (const Shape &part : shape.parts)
        describe(part, "###", done, page);
}

} // namespace

std::string referencePage(const std::vector<std::pair<std::string, const Shape *>> &kinds)
{
    std::string page =
        "# Every key of the YAML files\n\n`acies-cli reference` prints this page, from the descriptions that read "
        "and check the files.\nA mod needs only the keys that it changes.\n";
    std::set<std::string> done;
    for (const auto &[id, shape] : kinds)
        describe(*shape, "##", done, page);
    return page;
}

} // namespace acies
