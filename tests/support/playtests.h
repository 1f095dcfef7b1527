// Small playtests of the first battle, and plans to edit into them.
#pragma once

#include "sim/playtest/playtest_game.h"
#include "tests/support/folder.h"
#include "tests/support/scenes.h"

namespace acies::scenes {

/// `more` holds further keys.
inline Text playtestYaml(const Text &steps, const Text &more = "groups: [{name: All}]")
{
    return "name: A test\nconsent: You agree.\nbattle: shipped:/battles/first.battle.yaml\n" + more + "\nsteps: ["
        + steps + "]\n";
}

inline Text matchStep(const Text &matches) { return "{do: match, name: Fight, matches: [" + matches + "]}"; }
inline const Text planStep = "{do: plan, name: Plan, rounds: 3}";

/// Throws if it cannot be read.
inline Documents playtestOf(const Path &path)
{
    Diagnostics diagnostics;
    const std::optional<LoadedPlaytest> loaded = loadPlaytest(path, {}, diagnostics);
    if (!loaded)
        throw std::runtime_error(messages(diagnostics));
    return documentsOf(*loaded);
}

/// One sector, whose rule has a delay that can be looked for in whatever is sent.
inline Text markedSector(Sector sector, int mark)
{
    const std::vector<Text> later{"when: melee_phase, after_s: " + std::to_string(mark) + ", order: flank_attack"};
    return Text(idOf(sector)) + ": ["
        + (sector == Sector::Center ? line(bows, "skirmish") + ", " + line(foot, "melee_attack", later)
                                    : wing(horse, "melee_attack", later))
        + "]\n";
}

inline Text markedPlan(int mark)
{
    return markedSector(Sector::Left, mark) + markedSector(Sector::Center, mark) + markedSector(Sector::Right, mark);
}

inline Text winningPlan()
{
    Diagnostics diagnostics;
    return readText(shippedPath("tactics/hammer-and-anvil.tactic.yaml"), diagnostics).value();
}

} // namespace acies::scenes
