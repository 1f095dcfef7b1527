#include "sim/formats/mod_edits.h"

#include "sim/formats/mod_layers.h"

namespace acies {
namespace {

KeyPath withKey(KeyPath path, const std::string &key)
{
    path.push_back(key);
    return path;
}

bool isUnder(const KeyPath &path, const KeyPath &entry)
{
    return path.size() > entry.size() && std::equal(entry.begin(), entry.end(), path.begin());
}

/// An entry with no keys counts as stating its name, so that it too has a scalar to stand for it.
void gatherScalars(const Node &map, const KeyPath &path, std::vector<KeyEdit> &scalars)
{
    for (std::size_t index = 0; const Node &item : map.items) {
        const std::string &key = map.keys[index++].text;
        const KeyPath inner = withKey(path, normalId(key));
        if (item.isScalar())
            scalars.push_back({inner, item.isExplicitNull ? "" : item.text});
        else if (item.items.empty() && path.size() == 1 && isConfigTable(path[0]))
            scalars.push_back({withKey(inner, "name"), key});
        else if (item.isMap())
            gatherScalars(item, inner, scalars);
    }
}

std::vector<KeyEdit> scalarsOf(const Node &mod)
{
    std::vector<KeyEdit> scalars;
    gatherScalars(mod, {}, scalars);
    return scalars;
}

void eraseKey(Node &map, std::span<const std::string> path)
{
    Node *inner = map.find(path.front());
    if (inner != nullptr && path.size() > 1)
        eraseKey(*inner, path.subspan(1));
    if (inner != nullptr && (path.size() == 1 || inner->items.empty()))
        map.remove(path.front());
}

char freeLetter(const GameConfig &config, const std::string &id)
{
    for (const char letter : id + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
        if (letter != '_' && static_cast<signed char>(letter) > ' '
            && std::ranges::count(config.terrain, letter, &GroundKind::letter) == 0)
            return letter;
    return '?';
}

} // namespace

Node plainScalar(const std::string &text)
{
    const bool isPlain =
        !text.empty() && text != "null" && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789.") == npos;
    return isPlain ? Node::word(text) : Node::string(text);
}

void applyEdit(Node &mod, const KeyEdit &edit)
{
    if (!edit.text)
        return eraseKey(mod, edit.path);
    Node *node = &mod;
    for (const std::string &key : edit.path) {
        if (!node->isMap())
            *node = Node::ofKind(Node::Kind::Map);
        if (node->find(key) == nullptr)
            node->add(key, {});
        node = node->find(key);
    }
    *node = edit.text->empty() ? Node::null() : plainScalar(*edit.text);
}

std::vector<KeyEdit> editsBetween(const Node &before, const Node &after)
{
    std::map<KeyPath, std::optional<std::string>> old;
    for (const KeyEdit &scalar : scalarsOf(before))
        old[scalar.path] = scalar.text;
    std::vector<KeyEdit> edits;
    for (const KeyEdit &scalar : scalarsOf(after))
        if (const auto known = old.extract(scalar.path); known.empty() || known.mapped() != scalar.text)
            edits.push_back(scalar);
    // Erasures come last, so that an entry that stays is never empty on the way, and keeps its place in the file.
    for (const auto &gone : old)
        edits.push_back({gone.first, std::nullopt});
    return edits;
}

std::string idForName(const std::string &name)
{
    std::string id = normalId(name);
    std::erase_if(id, [](unsigned char letter) { return letter < 128 && letter != '_' && std::isalnum(letter) == 0; });
    return id.empty() ? "_" : id;
}

EntryEditor::EntryEditor(Node &mod, const GameConfig &earlier, const GameConfig &config)
    : m_mod(mod), m_config(config), m_earlierIds(knownIdsOf(earlier)), m_values(valuesIn(config))
{
}

void EntryEditor::setValue(const KeyPath &path, const std::string &text)
{
    applyEdit(m_mod, {path, text});
    if (path.front() == "weapons" && path.back() == "range_m")
        for (const auto &[key, usual] : {std::pair("shots_per_minute", "2"), {"ammunition", "20"}})
            if (const KeyPath needed{path[0], path[1], key}; valueAt(m_values, needed)->text == "0" && text != "0")
                applyEdit(m_mod, {needed, usual});
}

bool EntryEditor::isEarlier(const KeyPath &entry) const
{
    return std::ranges::count(m_earlierIds.ids.at(entry[0]), entry[1]) > 0;
}

/// The id of an earlier entry that the mod has taken out gets a number, or the new entry would merge with that one.
std::optional<KeyPath> EntryEditor::freeEntry(const std::string &table, const std::string &name,
                                              Diagnostics &diagnostics) const
{
    for (int number = 1;; ++number) {
        KeyPath entry{table, idForName(name) + (number > 1 ? '_' + std::to_string(number) : "")};
        if (valueAt(m_values, withKey(entry, "name")) != nullptr) {
            diagnostics.error({}, Problem::IdTaken, {entry[1]});
            return std::nullopt;
        }
        if (!isEarlier(entry))
            return entry;
    }
}

void EntryEditor::copy(const KeyPath &from, const KeyPath &to, bool copiesAll)
{
    const bool hasOwnIcon = from[0] == "types" && std::ranges::count(shippedIcons(), from[1]) > 0;
    for (ConfigValue value : m_values) {
        if (!isUnder(value.path, from))
            continue;
        if (value.path.back() == "icon" && value.text.empty() && hasOwnIcon)
            value.text = from[1];
        value.path[1] = to[1];
        if (value.schema->required || (copiesAll && value.text != value.schema->defaultText))
            applyEdit(m_mod, {value.path, value.text});
    }
}

bool EntryEditor::add(const KeyPath &model, const std::string &name, bool copiesAll, Diagnostics &diagnostics)
{
    const KeyPath entry = freeEntry(model[0], name, diagnostics).value_or(KeyPath());
    if (entry.empty())
        return false;
    applyEdit(m_mod, {withKey(entry, "name"), name}); // The name is to come first in the file.
    copy(model, entry, copiesAll);
    applyEdit(m_mod, {withKey(entry, "name"), name});
    if (entry[0] == "terrain")
        applyEdit(m_mod, {withKey(entry, "letter"), std::string{freeLetter(m_config, entry[1])}});
    return true;
}

/// An entry from an earlier mod has to be removed by name.
void EntryEditor::withdraw(const KeyPath &entry)
{
    eraseKey(m_mod, entry);
    if (isEarlier(entry))
        applyEdit(m_mod, {withKey(entry, "remove"), "true"});
}

std::vector<KeyPath> EntryEditor::heirsOf(const KeyPath &entry) const
{
    std::vector<KeyPath> heirs;
    for (const KeyEdit &scalar : scalarsOf(m_mod))
        if (scalar.path[0] == entry[0] && scalar.path.back() == "based_on" && normalId(scalar.text.value()) == entry[1])
            heirs.push_back({entry[0], scalar.path[1]});
    return heirs;
}

/// Without `newId`, it drops only the armour's resistances to a damage type. Other references stay, and are reported.
void EntryEditor::redirect(const KeyPath &entry, const std::optional<std::string> &newId)
{
    for (const ConfigValue &value : m_values) {
        const bool refers = value.schema->kind == Schema::Kind::Reference
            ? value.schema->words.front() == entry[0]
            : entry[0] == "pictures" && value.path.back() == "icon";
        if (refers && newId && normalId(value.text) == entry[1])
            applyEdit(m_mod, {value.path, newId});
        if (entry[0] == "damage_types" && value.path.size() == 4 && value.path[2] == "resists"
            && value.path[3] == entry[1] && !value.text.empty()) {
            applyEdit(m_mod, {value.path, ""});
            if (newId)
                applyEdit(m_mod, {{value.path[0], value.path[1], "resists", *newId}, value.text});
        }
    }
}

bool EntryEditor::rename(const KeyPath &entry, const std::string &name, Diagnostics &diagnostics)
{
    const KeyPath renamed =
        idForName(name) == entry[1] ? entry : freeEntry(entry[0], name, diagnostics).value_or(KeyPath());
    if (renamed.empty())
        return false;
    if (renamed != entry) {
        applyEdit(m_mod, {withKey(renamed, "name"), name});
        if (isEarlier(entry))
            applyEdit(m_mod, {withKey(renamed, "based_on"), entry[1]});
        for (KeyEdit scalar : scalarsOf(m_mod))
            if (isUnder(scalar.path, entry)) {
                scalar.path[1] = renamed[1];
                applyEdit(m_mod, scalar);
            }
        for (const KeyPath &heir : heirsOf(entry))
            if (heir != renamed)
                applyEdit(m_mod, {withKey(heir, "based_on"), renamed[1]});
        withdraw(entry);
        redirect(entry, renamed[1]);
    }
    applyEdit(m_mod, {withKey(renamed, "name"), name});
    return true;
}

void EntryEditor::remove(const KeyPath &entry)
{
    for (const KeyPath &heir : heirsOf(entry)) {
        copy(heir, heir, true);
        applyEdit(m_mod, {withKey(heir, "based_on"), std::nullopt});
    }
    withdraw(entry);
    redirect(entry, std::nullopt);
}

} // namespace acies
