#include "sim/formats/config_files.h"

#include "sim/base/hash.h"
#include "sim/base/limits.h"
#include "sim/formats/keys.h"
#include "sim/formats/mod_layers.h"
#include "sim/formats/mod_reading.h"
#include "sim/io/yaml/emit.h"
#include "sim/io/yaml/parse.h"

namespace acies {
namespace {

/// Removes the keys that a mod has set to null, and reports those that are required.
void dropNulls(Node &map, const Schema &schema, Diagnostics &diagnostics)
{
    const bool isStruct = schema.kind == Schema::Kind::Struct;
    if (!map.isMap() || (!isStruct && schema.kind != Schema::Kind::Table))
        return;
    for (std::size_t i = map.keys.size(); i-- > 0;) {
        const std::string id = normalId(map.keys[i].text);
        const auto part = isStruct ? std::ranges::find(schema.parts, id, &Schema::key) : schema.parts.begin();
        if (part == schema.parts.end())
            continue;
        if (!map.items[i].isExplicitNull)
            dropNulls(map.items[i], *part, diagnostics);
        else if (part->required || (!isStruct && part->kind == Schema::Kind::Struct))
            diagnostics.error(map.items[i].place(), Problem::CannotBeNull, {id});
        else
            map.remove(id);
    }
}

ConfigPtr readConfig(Node root, const Removals &removals, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    dropNulls(root, configCodec().schema, diagnostics);
    if (diagnostics.errorCount() > errors)
        return nullptr;
    KnownIds knownIds{{{"pictures", {}}}, removals};
    for (std::size_t i = 0; i < root.keys.size(); ++i) {
        // Several files together can make a table with more keys than a replay's copy of the config may have.
        if (const std::vector<Node> &ids = root.items[i].keys; ids.size() > limits::keysInAMap) {
            diagnostics.error(ids.back().place(), Problem::TooManyKeys, {std::to_string(limits::keysInAMap)});
            return nullptr;
        }
        knownIds.ids[normalId(root.keys[i].text)] = idsIn(root.items[i]);
    }
    GameConfig config;
    config.removals = removals;
    configCodec().read(root, {diagnostics, knownIds, "config"}, config);
    return diagnostics.errorCount() == errors ? std::make_shared<const GameConfig>(std::move(config)) : nullptr;
}

template <class Entry> std::vector<std::string> idsOfEntries(const std::vector<Entry> &table)
{
    std::vector<std::string> ids;
    ids.reserve(table.size());
    for (const Entry &item : table)
        ids.push_back(item.id);
    return ids;
}

} // namespace

std::vector<Path> withoutRepeats(const std::vector<Path> &mods)
{
    std::vector<Path> once;
    for (const Path &mod : mods) {
        std::erase_if(once, [&](const Path &earlier) { return isSameFile(earlier, mod); });
        once.push_back(mod);
    }
    return once;
}

std::vector<Node> readMods(const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    std::vector<Node> trees;
    for (const Path &mod : withoutRepeats(mods))
        trees.insert(trees.end(), {readPictureFiles(mod, diagnostics), readMod(mod, diagnostics)});
    return trees;
}

ConfigPtr configOf(const std::vector<Node> &mods, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    LayeredConfig layered;
    applyMod(layered, readMod(shippedPath(""), diagnostics), diagnostics);
    for (const Node &mod : mods)
        applyMod(layered, mod, diagnostics);
    const ConfigPtr config = readConfig(std::move(layered.root), layered.removals, diagnostics);
    return diagnostics.errorCount() == errors ? config : nullptr;
}

ConfigPtr loadConfig(const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    const ConfigPtr config = configOf(readMods(mods, diagnostics), diagnostics);
    return diagnostics.errorCount() == errors ? config : nullptr;
}

ConfigPtr withMod(const GameConfig &config, const Node &mod, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    LayeredConfig layered{configCodec().write(config), config.removals};
    applyMod(layered, mod, diagnostics);
    const ConfigPtr modded = readConfig(std::move(layered.root), layered.removals, diagnostics);
    return diagnostics.errorCount() == errors ? modded : nullptr;
}

ConfigPtr withMod(const GameConfig &config, const Path &mod, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    ConfigPtr modded = withMod(config, readPictureFiles(mod, diagnostics), diagnostics);
    modded = modded ? withMod(*modded, readMod(mod, diagnostics), diagnostics) : nullptr;
    return diagnostics.errorCount() == errors ? modded : nullptr;
}

std::string configText(const GameConfig &config) { return emitYaml(configCodec().write(config)); }

std::string modText(const GameConfig &config)
{
    Diagnostics ignored;
    return emitYaml(withFormat(modBetween(configCodec().write(*loadConfig({}, ignored)), configCodec().write(config))));
}

ConfigPtr readConfigText(const std::string &text, Diagnostics &diagnostics)
{
    std::optional<Node> root = parseYaml(text, {}, diagnostics);
    const std::optional<Node> shipped = readYaml(shippedPath("combat.yaml"), diagnostics);
    if (!root || !shipped)
        return nullptr;
    if (Node *combat = root->find("combat"))
        *combat = mergedTree(*shipped->find("combat"), *combat);
    return readConfig(std::move(*root), {}, diagnostics);
}

std::string fingerprint(const GameConfig &config)
{
    Hash hash;
    for (const char letter : configText(config))
        hash.add(static_cast<unsigned char>(letter));
    return hash.text();
}

const std::vector<std::string> &shippedIcons()
{
    Diagnostics ignored;
    static const std::vector<std::string> icons =
        idsIn(*readYaml(shippedPath("types.yaml"), ignored).value().find("types"));
    return icons;
}

KnownIds knownIdsOf(const GameConfig &config)
{
    std::string letters;
    for (const GroundKind &kind : config.terrain)
        letters += kind.letter;
    std::vector<std::string> grounds = idsOfEntries(config.terrain);
    grounds.insert(grounds.end(), {std::string(hillId), std::string(bridgeId)});
    return {{{"damage_types", idsOfEntries(config.damageTypes)},
             {"armour", idsOfEntries(config.armour)},
             {"weapons", idsOfEntries(config.weapons)},
             {"categories", idsOfEntries(config.categories)},
             {"types", idsOfEntries(config.types)},
             {"terrain", idsOfEntries(config.terrain)},
             {"pictures", idsOfEntries(config.pictures)},
             {"translations", idsOfEntries(config.translations)},
             {"terrain, hill or bridge", grounds},
             {"ground_letters", {letters}}},
            config.removals};
}

} // namespace acies
