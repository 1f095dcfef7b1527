// What really happened in a historical battle, in a form that a simulated one can be scored against.
#pragma once

#include "sim/model/battle_event_kind.h"
#include "sim/model/combat_constants.h"
#include "sim/model/tactic.h"

namespace acies {

/// A milestone is reached when an event of the given kind has happened to enough of the given troops.
struct Milestone {
    BattleEventKind kind = BattleEventKind::Retreat;
    Side side = 0;
    std::optional<Sector> sector;
    std::optional<int> line; ///< Counts from 1.
    /// `troops` and `other` each name a category, a type or a contingent. Empty matches any troops.
    std::string troops;
    std::string other;
    std::vector<Face> faces; ///< Empty matches any face.
    std::optional<Order> order;
    float share = 0; ///< The share of the matching blocks that is needed. With 0, one block is enough.
    std::optional<Seconds> by;

    bool operator==(const Milestone &) const = default;
};

/// One incident that the historical accounts report.
struct Episode {
    std::string text;
    std::vector<Milestone> happens;
    std::vector<Milestone> before; ///< None of these may be reached until all of `happens` have been.
    std::vector<Milestone> then; ///< These must be reached after `happens`.
    std::vector<Milestone> never;

    bool operator==(const Episode &) const = default;
};

struct LossRange {
    float least = 0;
    float most = 1;

    bool operator==(const LossRange &) const = default;
};

enum class Difficulty : std::uint8_t { Easy, Fair, Hard };
constexpr auto namesOf(Difficulty /*tag*/) { return names("easy", "fair", "hard"); }

struct HistoricalRecord {
    std::optional<int> year;
    Side winner = 0;
    std::vector<LossRange> losses; ///< By side.
    std::vector<Difficulty> difficulties; ///< By side, or empty.
    std::vector<Episode> episodes;
    std::string betterPlan; ///< The path of a tactic for the loser.

    bool operator==(const HistoricalRecord &) const = default;
};

} // namespace acies
