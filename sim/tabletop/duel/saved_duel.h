// A duel in play as a YAML file. It holds the duel's rules too, so it needs no other file.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"
#include "sim/tabletop/duel/sitting.h"

namespace acies {

const Shape &savedDuelShape();
/// True if the file has a key that only saved duels have.
bool isSavedDuel(const Node &root);

/// With the comments and layout of `original`, if that is the text which the duel came from.
std::string savedDuelText(const DuelSitting &sitting, const std::string &original = {});
/// Every turn is checked. Nothing after errors, and the next likewise.
std::optional<DuelSitting> readSavedDuel(const std::string &text, const std::string &fileName,
                                         Diagnostics &diagnostics);
std::optional<DuelSitting> loadSavedDuel(const Path &path, Diagnostics &diagnostics);

} // namespace acies
