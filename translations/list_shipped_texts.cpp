// Prints the translatable texts of the shipped files and the help texts of the config's keys as C++ source, so that
// lupdate can extract them.
#include "sim/formats/keys.h"
#include "sim/formats/library.h"

#include <iostream>
#include <set>

namespace acies {
namespace {

void print(const std::string &text, const std::string &source)
{
    std::cout << "//: " << source << "\nQT_TRANSLATE_NOOP(\"Shipped\", R\"yaml(" << text << ")yaml\");\n";
}

void list(const Schema &schema)
{
    if (!schema.help.empty())
        print(schema.help, "The key " + schema.key);
    for (const Schema &part : schema.parts)
        list(part);
}

void list(const Node &node, bool isProse, const std::string &file)
{
    static const std::set<std::string> proseKeys{"name",  "description", "briefing", "text",    "idea",
                                                 "hints", "moral",       "consent",  "choices", "tags",
                                                 "hills", "woods",       "rivers",   "general"};
    if (isProse && node.isScalar())
        print(node.text, file);
    for (std::size_t i = 0; i < node.items.size(); ++i)
        list(node.items[i], node.isMap() ? proseKeys.contains(node.keys[i].text) : isProse, file);
}

/// Prints every double-quoted string in a board game's rules, because all of those strings are shown to players.
void listQuoted(const std::string &rules, const std::string &file)
{
    for (std::size_t open = rules.find('"'); open != std::string::npos;) {
        const std::size_t close = rules.find('"', open + 1);
        print(rules.substr(open + 1, close - open - 1), file);
        open = close == std::string::npos ? close : rules.find('"', close + 1);
    }
}

} // namespace
} // namespace acies

int main()
{
    acies::Diagnostics diagnostics;
    for (const acies::Path &path : acies::shippedIn("", ".yaml"))
        // A mod carries its own translations.
        if (const auto root = readYaml(path, diagnostics); root && !path.string().starts_with("shipped:/mods/"))
            acies::list(*root, false, path.filename().string());
    for (const acies::Path &path : acies::shippedIn("", ".rules"))
        acies::listQuoted(readText(path, diagnostics).value_or(""), path.filename().string());
    acies::list(acies::configCodec().schema);
    return diagnostics.hasErrors() ? 1 : 0;
}
