// What really happened in a historical battle, in a form that a simulated one can be scored against.
#pragma once

#include "sim/model/combat_constants.h"
#include "sim/model/event_kind.h"
#include "sim/model/tactic.h"

namespace acies {

/// The moment when an event has happened to some troops.
struct Milestone {
    EventKind kind = EventKind::Retreat;
    Side side = 0;
    std::optional<Sector> sector;
    std::optional<int> line; ///< From 1.
    std::string troops; ///< A category, a type or a contingent's name; empty for any. So is the next.
    std::string other;
    std::vector<Face> faces; ///< Empty for any.
    std::optional<Order> order;
    float share = 0; ///< Of those troops' blocks; with 0, one block will do.
    std::optional<Seconds> by;

    bool operator==(const Milestone &) const = default;
};

/// One thing that the accounts tell of the battle's course.
struct Episode {
    std::string text;
    std::vector<Milestone> happens;
    std::vector<Milestone> before; ///< None of these is reached until all that happens has.
    std::vector<Milestone> then; ///< These are reached afterwards.
    std::vector<Milestone> never;

    bool operator==(const Episode &) const = default;
};

struct LossRange {
    float least = 0;
    float most = 1;

    bool operator==(const LossRange &) const = default;
};

struct History {
    std::optional<int> year;
    Side winner = 0;
    std::vector<LossRange> losses; ///< By side.
    std::vector<Episode> course;
    std::string betterPlan; ///< The path of a tactic for the loser.

    bool operator==(const History &) const = default;
};

} // namespace acies
