// A tournament from files.
#pragma once

#include "sim/files/game_files.h"
#include "sim/study/study.h"

namespace acies {

/// An empty list stands for the shipped ones.
struct Entries {
    std::vector<Path> plans;
    std::vector<Path> armies;
    std::vector<Path> fields; ///< Battles.
    std::optional<Tactic> furtherPlan; ///< It takes the place of any plan that is the same.
    std::optional<Battle> onlyIn; ///< Its first army and its field, in place of the lists.
};

inline constexpr int usualTournamentRuns = 4;

/// Whatever has no name is called by its file's. Nothing after errors.
std::optional<Study> loadTournament(const ConfigPtr &config, const std::vector<Path> &mods, const Entries &entries,
                                    Seeds seeds, Diagnostics &diagnostics);

} // namespace acies
