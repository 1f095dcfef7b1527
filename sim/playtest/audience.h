// Writes a replay afresh for one audience, so that what they may not know is not in the file at all.
#pragma once

#include "sim/model/command.h"
#include "sim/replay/replay.h"

#include <stop_token>

namespace acies {

/// What one commander of a team could see.
struct LocalView {
    Side side = 0;
    Sectors sectors;
};

struct Audience {
    PerSide<bool> knowsPlan{true, true};
    bool knowsSeed = true;
    std::optional<LocalView> local;
    std::vector<Note> notes;
};

/// The battle without its plans, or the prose that may give a good one away.
Battle withoutPlans(Battle battle);

/// Under a local view, blocks that are never seen are left out, and the army curves count the others as last seen.
/// False after errors, if it is stopped, or if the commander had no troops and so saw nothing.
bool tailorReplay(Replay &whole, const Audience &audience, const Path &path, Diagnostics &diagnostics,
                  const std::stop_token &stop = {});

} // namespace acies
