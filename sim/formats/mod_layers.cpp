#include "sim/formats/mod_layers.h"

#include "sim/formats/config_files.h"
#include "sim/formats/keys.h"

#include <set>

namespace acies {
namespace {

/// The entry's heirs keep what they have from it.
void removeEntry(const std::string &tableName, Node &table, const std::string &id, const SourceLocation &by,
                 Removals &removals, std::map<std::string, Heir> &heirs)
{
    const std::string place = by.file + ':' + std::to_string(by.line);
    if (const Node *letter = table.find(id)->find("letter"))
        removals.locations[{"ground_letters", letter->text}] = place;
    removals.locations[{tableName, id}] = place;
    table.remove(id);
    std::erase_if(heirs, [&](const auto &heir) { return heir.first == id || heir.second.parent == id; });
}

/// Notes, by table, the ids that a value refers to.
void gatherReferences(const Node &node, const Schema &schema, std::map<std::string, std::set<std::string>> &ids)
{
    if (schema.kind == Schema::Kind::Reference)
        ids[schema.words.front()].insert(normalId(node.text));
    if (schema.kind == Schema::Kind::Table && !schema.words.empty())
        std::ranges::copy(idsIn(node), std::inserter(ids[schema.words.front()], ids[schema.words.front()].end()));
    for (const Schema &part : schema.parts)
        if (const Node *inner = schema.kind == Schema::Kind::Struct ? node.find(part.key) : nullptr)
            gatherReferences(*inner, part, ids);
}

/// Each table comes before those that it refers to. Categories and terrain stay, since plans and fields name them.
void keepOnlyWhatIsNeeded(LayeredConfig &config, const Node &mod, const Node &key, Diagnostics &diagnostics)
{
    std::map<std::string, std::set<std::string>> needed;
    for (const char *name : {"types", "weapons", "armour", "damage_types"}) {
        Node &table = *config.root.find(name);
        const Node *own = mod.find(name);
        for (const std::string &id : idsIn(table))
            if (needed[name].contains(id) || (own != nullptr && own->find(id) != nullptr))
                gatherReferences(*table.find(id), keySchema("Game config", name).parts.front(), needed);
            else
                removeEntry(name, table, id, key.place(), config.removals, config.heirs[name]);
    }
    if (config.root.find("types")->items.empty())
        diagnostics.error(key.place(), Problem::NoTroops);
}

/// Merges one table of a mod into the config's table, entry by entry.
class TableMerge {
public:
    TableMerge(std::string name, LayeredConfig &config, const Node &mod, Diagnostics &diagnostics)
        : m_name(std::move(name)), m_table(*config.root.find(m_name)), m_mod(mod), m_removals(config.removals),
          m_heirs(config.heirs[m_name]), m_diagnostics(diagnostics), m_progress(mod.items.size())
    {
    }

    void run()
    {
        for (std::size_t i = 0; i < m_mod.items.size(); ++i)
            merge(i, 0);
        std::set<std::string> updated;
        for (const auto &heir : m_heirs)
            updateHeir(heir.first, updated);
        // Removals come last, so that an entry can be based on one that the same mod removes.
        for (const Node &key : m_removed)
            removeEntry(m_name, m_table, normalId(key.text), key.place(), m_removals, m_heirs);
    }

private:
    enum class Progress : std::uint8_t { Waiting, Started, Done };

    /// Returns an heir's whole entry. A shipped type has no `icon`, since its id names one, so its heir is given that.
    Node entryOf(const Heir &heir) const
    {
        Node copy = *m_table.find(heir.parent);
        copy.remove("name");
        if (m_name == "types" && copy.isMap() && copy.find("icon") == nullptr
            && std::ranges::count(shippedIcons(), heir.parent) > 0)
            copy.add("icon", Node::string(heir.parent));
        return mergedTree(copy, heir.own);
    }

    /// Updates the heir's ancestors first. Entries that two mods have based on each other are updated once each.
    void updateHeir(std::string id, std::set<std::string> &updated)
    {
        std::vector<std::string> line;
        for (; m_heirs.contains(id) && updated.insert(id).second; id = m_heirs.at(id).parent)
            line.insert(line.begin(), id);
        for (const std::string &each : line)
            *m_table.find(each) = entryOf(m_heirs.at(each));
    }

    /// Returns true if the table has the entry, and reports an error otherwise.
    bool expectEntry(const Node &id, const char *key) const
    {
        if (m_table.find(normalId(id.text)) != nullptr)
            return true;
        const KnownIds knownIds{{}, m_removals};
        const ReadContext context{m_diagnostics, knownIds, key};
        if (!reportIfRemoved(id.place(), context, m_name, normalId(id.text)))
            readName(id, context, idsIn(m_table));
        return false;
    }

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
        const KnownIds none;
        bool removed = false;
        if (const Node *stated = change.find("remove"))
            flag().read(*stated, {m_diagnostics, none, "remove"}, removed);
        std::string base = normalId(key.text);
        const bool isGoneAlready = m_table.find(base) == nullptr && m_removals.locations.contains({m_name, base});
        if (removed && !isGoneAlready && expectEntry(key, "remove"))
            m_removed.push_back(key);
        const Node *basedOn = m_mod.items[index].find("based_on");
        if (basedOn != nullptr) {
            base = normalId(basedOn->text);
            if (const int sibling = m_mod.position(base); sibling >= 0)
                merge(sibling, depth + 1);
            else
                expectEntry(*basedOn, "based_on");
        }
        change.remove("remove");
        change.remove("based_on");
        if (const Node *found = m_table.find(base); found != nullptr && basedOn != nullptr) {
            setKey(m_table, key, entryOf(m_heirs[normalId(key.text)] = {base, change}));
        } else if (found != nullptr) {
            if (const auto heir = m_heirs.find(base); heir != m_heirs.end())
                heir->second.own = mergedTree(heir->second.own, change);
            setKey(m_table, key, mergedTree(*found, change));
        } else if (!removed && basedOn == nullptr) {
            if (!isGoneAlready || isWholeEntry(change))
                setKey(m_table, key, change);
            else
                expectEntry(key, m_name.c_str());
        }
        m_progress[index] = Progress::Done;
    }

    /// Returns true if the entry has every required key, and so needs no earlier entry to merge into.
    bool isWholeEntry(const Node &entry) const
    {
        return std::ranges::all_of(keySchema("Game config", m_name).parts.front().parts,
                                   [&](const Schema &key) { return !key.required || entry.find(key.key) != nullptr; });
    }

    std::string m_name;
    Node &m_table;
    const Node &m_mod;
    Removals &m_removals;
    std::map<std::string, Heir> &m_heirs;
    Diagnostics &m_diagnostics;
    std::vector<Progress> m_progress;
    std::vector<Node> m_removed; ///< The keys of the entries to remove.
};

/// `depth` is 0 for the whole config, and 1 for its tables.
Node differenceOf(const Node &before, const Node &after, int depth)
{
    Node difference = Node::ofKind(Node::Kind::Map);
    for (std::size_t i = 0; i < after.keys.size(); ++i) {
        const Node *old = before.find(after.keys[i].text);
        if (old == nullptr || !sameValue(*old, after.items[i]))
            difference.add(after.keys[i].text,
                           old != nullptr && old->isMap() ? differenceOf(*old, after.items[i], depth + 1)
                                                          : after.items[i]);
    }
    Node removal = Node::ofKind(Node::Kind::Map);
    removal.add("remove", Node::word("true"));
    for (const Node &key : before.keys)
        if (after.find(key.text) == nullptr)
            difference.add(key.text, depth == 1 ? removal : Node::null());
    return difference;
}

} // namespace

bool isConfigTable(std::string_view key)
{
    const std::vector<Schema> &parts = configCodec().schema.parts;
    return std::any_of(parts.begin(), parts.end(),
                       [key](const Schema &part) { return part.key == key && part.kind == Schema::Kind::Table; });
}

void setKey(Node &map, const Node &key, Node value)
{
    if (Node *old = map.find(normalId(key.text))) {
        *old = std::move(value);
    } else {
        map.keys.push_back(key);
        map.items.push_back(std::move(value));
    }
}

std::vector<std::string> idsIn(const Node &table)
{
    std::vector<std::string> ids;
    ids.reserve(table.keys.size());
    for (const Node &key : table.keys)
        ids.push_back(normalId(key.text));
    return ids;
}

Node mergedTree(Node under, const Node &over)
{
    if (!under.isMap() || !over.isMap())
        return over;
    for (std::size_t i = 0; i < over.keys.size(); ++i) {
        const Node *old = under.find(normalId(over.keys[i].text));
        setKey(under, over.keys[i], old != nullptr ? mergedTree(*old, over.items[i]) : over.items[i]);
    }
    return under;
}

void applyMod(LayeredConfig &config, const Node &mod, Diagnostics &diagnostics)
{
    bool isFromNothing = false;
    for (std::size_t i = 0; i < mod.keys.size(); ++i) {
        const std::string key = normalId(mod.keys[i].text);
        if (key == "from_nothing") {
            flag().read(mod.items[i], {diagnostics, {}, key}, isFromNothing);
            continue;
        }
        // One mod's name does not go with another's author.
        if (config.root.find(key) == nullptr || key == "about")
            setKey(config.root, mod.keys[i], Node::ofKind(Node::Kind::Map));
        Node &part = *config.root.find(key);
        if (isConfigTable(key) && part.isMap() && mod.items[i].isMap())
            TableMerge(key, config, mod.items[i], diagnostics).run();
        else
            part = mergedTree(part, mod.items[i]);
    }
    if (isFromNothing)
        keepOnlyWhatIsNeeded(config, mod, *mod.find("from_nothing"), diagnostics);
}

Node modBetween(const Node &before, const Node &after) { return differenceOf(before, after, 0); }

} // namespace acies
