// Tells the tabletop's files from one another and from those of battles, whose code knows nothing of them.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"

namespace acies {

enum class TabletopKind : std::uint8_t { BoardGame, Duel, GoTeam, SavedDuel };
constexpr auto namesOf(TabletopKind /*tag*/) { return names("board_game", "duel", "go_team", "saved_duel"); }

std::optional<TabletopKind> tabletopKindOf(const Path &path);
/// Of a YAML file that has been parsed already.
std::optional<TabletopKind> tabletopKindOf(const Node &root);

/// The keys of every kind of YAML file, by the kind's id: first those of battles, then the tabletop's.
std::vector<std::pair<std::string, const Shape *>> yamlKinds();

} // namespace acies
