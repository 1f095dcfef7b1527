// The texts and pass mark that make a battle a lesson. The player commands the first side, whose given plan loses.
#pragma once

#include "sim/base/names.h"

#include <optional>
#include <string>
#include <vector>

namespace acies {

/// The kinds of idea whose use can be seen in a battle.
enum class Skill : std::uint8_t { Orders, Ranks, Events, Flanks, Skirmishing, Reserves, Ground, Places, Signals };
constexpr auto namesOf(Skill /*tag*/)
{
    return names("orders", "ranks", "events", "flanks", "skirmishing", "reserves", "ground", "places", "signals");
}

struct Lesson {
    std::string idea;
    std::optional<Skill> uses;
    std::vector<std::string> hints; ///< Ordered from the vaguest to the most explicit.
    std::string moral;
    std::string solution; ///< The path of a tactic.
    int passPercent = 70;

    bool operator==(const Lesson &) const = default;
};

} // namespace acies
