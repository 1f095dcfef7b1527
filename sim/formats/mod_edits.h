// Edits a mod's tree: single keys, and whole entries of its tables.
#pragma once

#include "sim/formats/config_values.h"

namespace acies {

/// A change to one scalar of a mod.
struct KeyEdit {
    KeyPath path;
    /// An empty text is `null`, which takes an optional key out of the config. With no text, the mod stops naming the
    /// key.
    std::optional<std::string> text;
};

/// Creates the maps on the key's path that are missing, and drops those that it leaves empty.
void applyEdit(Node &mod, const KeyEdit &edit);
std::vector<KeyEdit> editsBetween(const Node &before, const Node &after);
/// Returns a scalar that is written without quotes if it is a number, a flag or an id.
Node plainScalar(const std::string &text);

/// Changes entries in the last of several mods. It checks only that an id is free; loading the result checks the rest.
class EntryEditor {
public:
    /// `earlier` is the config without `mod`, and `config` is the config with it.
    EntryEditor(Node &mod, const GameConfig &earlier, const GameConfig &config);

    /// Sets a value, along with any that it cannot do without.
    void setValue(const KeyPath &path, const std::string &text);
    /// Adds an entry that has the required keys of `model`, or with `copiesAll` all its keys. Here and below, an
    /// entry is given as its table's key and its id.
    bool add(const KeyPath &model, const std::string &name, bool copiesAll, Diagnostics &diagnostics);
    /// Changes the entry's name and id, and whatever in the config refers to it.
    bool rename(const KeyPath &entry, const std::string &name, Diagnostics &diagnostics);
    void remove(const KeyPath &entry);

private:
    bool isEarlier(const KeyPath &entry) const;
    std::optional<KeyPath> freeEntry(const std::string &table, const std::string &name, Diagnostics &diagnostics) const;
    void copy(const KeyPath &from, const KeyPath &to, bool copiesAll);
    void withdraw(const KeyPath &entry);
    void redirect(const KeyPath &entry, const std::optional<std::string> &newId);
    std::vector<KeyPath> heirsOf(const KeyPath &entry) const;

    Node &m_mod;
    const GameConfig &m_config;
    KnownIds m_earlierIds;
    std::vector<ConfigValue> m_values;
};

/// Returns the id for an entry of this name.
std::string idForName(const std::string &name);

} // namespace acies
