// Merges the trees of mods, one over another.
#pragma once

#include "sim/io/codec.h"
#include "sim/io/storage.h"

namespace acies {

/// An entry that is `based_on` another.
struct Heir {
    std::string parent;
    Node own; ///< The keys in which it differs.
};

/// A config's tree while mods are being applied to it.
struct LayeredConfig {
    Node root = Node::ofKind(Node::Kind::Map);
    Removals removals{};
    std::map<std::string, std::map<std::string, Heir>> heirs{}; ///< By table and id.
};

bool isConfigTable(std::string_view key);
/// Replaces the value of a key, or adds the key.
void setKey(Node &map, const Node &key, Node value);

/// Merges `over` into `under`. Maps merge key by key; any other value replaces the one in `under`.
Node mergedTree(Node under, const Node &over);
/// A change to a parent reaches its heirs. Removing an entry that an earlier mod removed is not an error.
void applyMod(LayeredConfig &config, const Node &mod, Diagnostics &diagnostics);

/// Returns the mod that turns one whole config's tree into another's.
Node modBetween(const Node &before, const Node &after);

std::vector<std::string> idsIn(const Node &table);

} // namespace acies
