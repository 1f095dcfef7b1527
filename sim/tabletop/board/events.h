// The basic events of a game: the things that happen in it and cannot be divided further.
#pragma once

#include "sim/tabletop/board/position.h"

namespace acies::board {

struct BasicEvent {
    enum Kind : std::uint8_t {
        Acted, ///< An action that rolled dice, or left no other trace.
        Rolled, ///< Dice outside any action.
        Changed, ///< A unit moved, entered or left, or a cell was marked.
    };

    Kind kind = Acted;
    Effect change;
    std::vector<int> rolls;
    std::vector<Effect> results; ///< What tables made of the rolls.

    bool operator==(const BasicEvent &) const = default;
};

/// From all that followed one choice. A unit that is taken off the map and put back has moved.
std::vector<BasicEvent> basicEvents(bool isAction, const std::vector<Effect> &effects);

} // namespace acies::board
