// Tells the tabletop's files from one another and from those of battles, whose code knows nothing of them.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"

namespace acies {

enum class TabletopKind : std::uint8_t { BoardGame, Duel, GoTeam };
constexpr auto namesOf(TabletopKind /*tag*/) { return names("board_game", "duel", "go_team"); }

std::optional<TabletopKind> tabletopKindOf(const Path &path);

/// The keys of every kind of YAML file, by the kind's id: first those of battles, then the tabletop's.
std::vector<std::pair<std::string, const Shape *>> yamlKinds();

} // namespace acies
