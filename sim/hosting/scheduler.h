// Whose move it is, and when, under each scheme of pacing. Teams are numbers, and times are the host's.
#pragma once

#include "sim/hosting/protocol.h"
#include "sim/model/pacing.h"

#include <vector>

namespace acies {

/// The moves so far, as far as pacing needs them.
struct Rota {
    struct Member {
        int team = 0;
        std::optional<Millis> moved;

        static void fields(auto &self, auto field)
        {
            field("team", self.team);
            field("moved", self.moved);
        }
    };

    std::vector<Member> order; ///< Of turns, from the team that follows the last move.
    Millis since = 0; ///< The start, or the last move.

    static void fields(auto &self, auto field)
    {
        field("order", self.order);
        field("since", self.since);
    }
};

struct MoveWindow {
    bool open = false;
    std::optional<int> whose; ///< The team whose turn it is, in a scheme with turns.
    std::optional<Millis> opens; ///< While a wait is running.
    std::optional<Millis> closes; ///< If the turn can be missed.

    static void fields(auto &self, auto field)
    {
        field("open", self.open);
        field("whose", self.whose);
        field("opens", self.opens);
        field("closes", self.closes);
    }
};

/// `teams` are in the order of their turns, which the caller has drawn.
Rota rotaOf(const std::vector<int> &teams, Millis now);
/// For a team with a period of its own, `pacing` carries that period.
MoveWindow windowFor(const Pacing &pacing, const Rota &rota, int team, Millis now);
/// Throws `Refused` unless the window is open.
void refuseUnlessOpen(const MoveWindow &window, int team);
void noteMove(Rota &rota, int team, Millis now);
void dropTeam(Rota &rota, int team);

} // namespace acies
