#include "sim/files/config_files.h"

#include "sim/files/keys.h"
#include "sim/files/yaml/emit.h"
#include "sim/files/yaml/parse.h"
#include "sim/model/hash.h"
#include "sim/model/limits.h"

namespace acies {
namespace {

bool isTable(std::string_view key)
{
    const std::vector<Shape> &parts = configCodec().shape.parts;
    return std::any_of(parts.begin(), parts.end(),
                       [key](const Shape &part) { return part.key == key && part.kind == Shape::Kind::Table; });
}

std::vector<std::string> idsIn(const Node &table)
{
    std::vector<std::string> ids;
    ids.reserve(table.keys.size());
    for (const Node &key : table.keys)
        ids.push_back(normalId(key.text));
    return ids;
}

void set(Node &map, const Node &key, Node value)
{
    if (Node *old = map.find(normalId(key.text))) {
        *old = std::move(value);
    } else {
        map.keys.push_back(key);
        map.items.push_back(std::move(value));
    }
}

/// Maps merge key by key; anything else replaces what lay under it.
Node laidOver(Node under, const Node &over)
{
    if (!under.isMap() || !over.isMap())
        return over;
    for (std::size_t i = 0; i < over.keys.size(); ++i) {
        const Node *old = under.find(normalId(over.keys[i].text));
        set(under, over.keys[i], old != nullptr ? laidOver(*old, over.items[i]) : over.items[i]);
    }
    return under;
}

/// Lays one table of a mod over the config's, entry by entry.
class TableMerge {
public:
    TableMerge(Node &table, const Node &mod, Diagnostics &diagnostics)
        : m_table(table), m_mod(mod), m_diagnostics(diagnostics), m_progress(mod.items.size())
    {
    }

    void run()
    {
        for (std::size_t i = 0; i < m_mod.items.size(); ++i)
            merge(i, 0);
        // Last, so that an entry can be based on one that goes.
        for (const std::string &id : m_removed)
            m_table.remove(id);
    }

private:
    enum class Progress : std::uint8_t { Waiting, Started, Done };

    void merge(std::size_t index, int depth)
    {
        constexpr int longestChain = 100;
        const Node &key = m_mod.keys[index];
        if (m_progress[index] == Progress::Started || depth > longestChain)
            return m_diagnostics.error(key.place(), Problem::BasedOnItself, {key.text});
        if (m_progress[index] == Progress::Done)
            return;
        m_progress[index] = Progress::Started;
        Node change = m_mod.items[index];
        const Vocabulary none;
        bool removed = false;
        if (const Node *remove = change.find("remove"))
            flag().read(*remove, {m_diagnostics, none, "remove"}, removed);
        std::string base = normalId(key.text);
        if (removed && readName(key, {m_diagnostics, none, "remove"}, idsIn(m_table)) >= 0)
            m_removed.push_back(base);
        const Node *basedOn = m_mod.items[index].find("based_on");
        if (basedOn != nullptr) {
            base = normalId(basedOn->text);
            if (const int sibling = m_mod.position(base); sibling >= 0)
                merge(sibling, depth + 1);
            else
                readName(*basedOn, {m_diagnostics, none, "based_on"}, idsIn(m_table));
        }
        change.remove("remove");
        change.remove("based_on");
        if (const Node *found = m_table.find(base); found != nullptr) {
            Node copy = *found;
            if (basedOn != nullptr)
                copy.remove("name");
            set(m_table, key, laidOver(copy, change));
        } else if (!removed && basedOn == nullptr) {
            set(m_table, key, change);
        }
        m_progress[index] = Progress::Done;
    }

    Node &m_table;
    const Node &m_mod;
    Diagnostics &m_diagnostics;
    std::vector<Progress> m_progress;
    std::vector<std::string> m_removed;
};

/// Adds a file to the other files of its mod, which must not state the same entry.
void gather(Node &mod, const Node &file, Diagnostics &diagnostics)
{
    for (std::size_t i = 0; i < file.keys.size(); ++i) {
        const Node &part = file.items[i];
        Node *earlier = mod.find(normalId(file.keys[i].text));
        if (earlier == nullptr || !earlier->isMap() || !part.isMap()) {
            if (part.kind != Node::Kind::Null)
                set(mod, file.keys[i], part);
            continue;
        }
        for (std::size_t j = 0; j < part.keys.size(); ++j) {
            if (const int twin = earlier->position(normalId(part.keys[j].text)); twin >= 0) {
                const Place first = earlier->keys[twin].place();
                diagnostics.error(part.keys[j].place(), Problem::DuplicateKey,
                                  {part.keys[j].text, std::to_string(first.line) + " (" + first.file + ')'});
            }
            set(*earlier, part.keys[j], part.items[j]);
        }
    }
}

/// A folder may hold armies, tactics and battles too; those are passed over.
Node readMod(const Path &path, Diagnostics &diagnostics)
{
    std::error_code ignored;
    const bool isFolder = isShipped(path) || !std::filesystem::is_regular_file(path, ignored);
    const int errors = diagnostics.errorCount();
    Node mod = Node::ofKind(Node::Kind::Map);
    for (const Path &file : isFolder ? yamlFilesIn(path, diagnostics) : std::vector{path}) {
        const std::optional<Node> root = readYaml(file, diagnostics);
        if (!root || (isFolder && kindOf(*root).value_or(FileKind::Config) != FileKind::Config))
            continue;
        if (isReadableAs(FileKind::Config, *root, diagnostics) && expectMap(*root, {diagnostics, {}, "config"}))
            gather(mod, *root, diagnostics);
    }
    if (mod.items.empty() && diagnostics.errorCount() == errors)
        diagnostics.warning({path.string()}, Problem::EmptyMod);
    return mod;
}

void applyMod(Node &config, const Node &mod, Diagnostics &diagnostics)
{
    for (std::size_t i = 0; i < mod.keys.size(); ++i) {
        const std::string key = normalId(mod.keys[i].text);
        if (config.find(key) == nullptr)
            set(config, mod.keys[i], Node::ofKind(Node::Kind::Map));
        Node &part = *config.find(key);
        if (isTable(key) && part.isMap() && mod.items[i].isMap())
            TableMerge(part, mod.items[i], diagnostics).run();
        else
            part = laidOver(part, mod.items[i]);
    }
}

ConfigPtr readConfig(const Node &root, Diagnostics &diagnostics)
{
    Vocabulary vocabulary;
    for (std::size_t i = 0; i < root.keys.size(); ++i) {
        // Several files may together make a table that no replay could hold.
        if (const std::vector<Node> &ids = root.items[i].keys; ids.size() > limits::keysInAMap) {
            diagnostics.error(ids.back().place(), Problem::TooManyKeys, {std::to_string(limits::keysInAMap)});
            return nullptr;
        }
        vocabulary[normalId(root.keys[i].text)] = idsIn(root.items[i]);
    }
    const int errors = diagnostics.errorCount();
    GameConfig config;
    configCodec().read(root, {diagnostics, vocabulary, "config"}, config);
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

std::vector<Node> readMods(const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    std::vector<Node> trees;
    trees.reserve(mods.size());
    for (const Path &mod : mods)
        trees.push_back(readMod(mod, diagnostics));
    return trees;
}

ConfigPtr configOf(const std::vector<Node> &mods, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    Node root = Node::ofKind(Node::Kind::Map);
    applyMod(root, readMod(shippedPath(""), diagnostics), diagnostics);
    for (const Node &mod : mods)
        applyMod(root, mod, diagnostics);
    const ConfigPtr config = readConfig(root, diagnostics);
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
    Node root = configCodec().write(config);
    applyMod(root, mod, diagnostics);
    const ConfigPtr modded = readConfig(root, diagnostics);
    return diagnostics.errorCount() == errors ? modded : nullptr;
}

ConfigPtr withMod(const GameConfig &config, const Path &mod, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    const ConfigPtr modded = withMod(config, readMod(mod, diagnostics), diagnostics);
    return diagnostics.errorCount() == errors ? modded : nullptr;
}

std::string configText(const GameConfig &config) { return emitYaml(configCodec().write(config)); }

ConfigPtr readConfigText(const std::string &text, Diagnostics &diagnostics)
{
    std::optional<Node> root = parseYaml(text, {}, diagnostics);
    const std::optional<Node> shipped = readYaml(shippedPath("combat.yaml"), diagnostics);
    if (!root || !shipped)
        return nullptr;
    if (Node *combat = root->find("combat"))
        *combat = laidOver(*shipped->find("combat"), *combat);
    return readConfig(*root, diagnostics);
}

std::string fingerprint(const GameConfig &config)
{
    Hash hash;
    for (const char letter : configText(config))
        hash.add(static_cast<unsigned char>(letter));
    return hash.text();
}

Vocabulary vocabularyOf(const GameConfig &config)
{
    std::string letters;
    for (const GroundKind &kind : config.terrain)
        letters += kind.letter;
    return {{"damage_types", idsOfEntries(config.damageTypes)},
            {"armour", idsOfEntries(config.armour)},
            {"weapons", idsOfEntries(config.weapons)},
            {"categories", idsOfEntries(config.categories)},
            {"types", idsOfEntries(config.types)},
            {"terrain", idsOfEntries(config.terrain)},
            {"ground_letters", {letters}}};
}

} // namespace acies
