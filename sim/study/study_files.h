// A study from the files that a user names for it.
#pragma once

#include "sim/study/entries.h"

namespace acies {

/// Each kind of study uses some of these.
struct StudyFiles {
    std::vector<Path> battle; ///< The battle, and then none or two tactics in place of its own.
    std::vector<Path> mods;
    std::array<std::vector<Path>, 2> comparedPlans; ///< At most one each.
    std::array<std::vector<Path>, 2> comparedMods;
    std::vector<Path> plans; ///< Of a tournament, as are the next two.
    std::vector<Path> armies;
    std::vector<Path> fields;

    /// Calls `visit` with the key under which a shard stores each list, and the list.
    static void forEachList(auto &self, auto visit)
    {
        visit("battle", self.battle);
        visit("config", self.mods);
        visit("plan_a", self.comparedPlans[0]);
        visit("plan_b", self.comparedPlans[1]);
        visit("config_a", self.comparedMods[0]);
        visit("config_b", self.comparedMods[1]);
        visit("plans", self.plans);
        visit("armies", self.armies);
        visit("fields", self.fields);
    }
};

/// `battle` is as in `StudyFiles`. Null after errors.
ScenarioPtr loadScenario(const std::vector<Path> &battle, const std::vector<Path> &mods, Diagnostics &diagnostics);

/// `side` is the one whose plans a comparison is about. Nothing after errors.
std::optional<Study> loadStudy(StudyKind kind, const StudyFiles &files, Side side, Seeds seeds,
                               Diagnostics &diagnostics);

} // namespace acies
