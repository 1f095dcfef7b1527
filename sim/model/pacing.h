// How often teams may move, on one board or in one match.
#pragma once

#include "sim/model/names.h"

#include <cstdint>

namespace acies {

enum class PacingScheme : std::uint8_t { Independent, Paced, TurnBased, ForcedDelay };
constexpr auto namesOf(PacingScheme /*tag*/) { return names("independent", "paced", "turn_based", "forced_delay"); }

struct Pacing {
    PacingScheme scheme = PacingScheme::Independent;
    std::optional<float> periodSeconds; ///< Paced: between two moves of one team.
    std::optional<float> waitSeconds; ///< Forced delay: after a move, before the next team may answer it.
    std::optional<float> moveSeconds; ///< Forced delay: how long that team then has. Without it, for ever.

    bool operator==(const Pacing &) const = default;
};

} // namespace acies
