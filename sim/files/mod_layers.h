// Reads a mod's files into one tree, and lays such trees over one another.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"

namespace acies {

struct ModFile {
    Path path;
    std::string text; ///< Tidied.
    Node root;
};

/// The files of a mod that hold config. The mod is one file, or a folder with its subfolders, where armies, tactics and
/// battles are passed over.
std::vector<ModFile> readModFiles(const Path &mod, Diagnostics &diagnostics);
Node readMod(const Path &mod, Diagnostics &diagnostics);

/// Maps merge key by key; anything else replaces what lay under it.
Node laidOver(Node under, const Node &over);
/// Notes in `removals` which entries the mod takes out, and accepts the removal of one that is listed there already.
void applyMod(Node &config, const Node &mod, Removals &removals, Diagnostics &diagnostics);

/// The mod that turns the tree of one whole config into that of another.
Node modBetween(const Node &before, const Node &after);

std::vector<std::string> idsIn(const Node &table);

} // namespace acies
