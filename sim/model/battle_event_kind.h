// The kinds of entry in a battle's event log. Replays store these values, so add new ones only at the end.
#pragma once

#include "sim/base/names.h"

#include <cstdint>

namespace acies {

enum class BattleEventKind : std::uint8_t {
    Order,
    Shock,
    Retreat,
    Destroyed,
    LeftField,
    FirstVolley,
    OutOfAmmunition,
    Arrived,
    Revealed,
    GaveGround,
    Chase,
    CommanderLost,
    Wavering,
    Rally,
    Signal,
};

struct BattleEventTraits {
    std::string_view id;
    bool needsOther = false; ///< The event makes no sense without its second block.
    bool revealsPlan = false; ///< The event shows what the block was ordered to do.
};

constexpr BattleEventTraits traitsOf(BattleEventKind kind)
{
    switch (kind) {
    case BattleEventKind::Order: return {.id = "order", .revealsPlan = true};
    case BattleEventKind::Shock: return {.id = "shock", .needsOther = true};
    case BattleEventKind::Retreat: return {.id = "retreat"};
    case BattleEventKind::Destroyed: return {.id = "destroyed"};
    case BattleEventKind::LeftField: return {.id = "left_field"};
    case BattleEventKind::FirstVolley: return {.id = "first_volley", .needsOther = true};
    case BattleEventKind::OutOfAmmunition: return {.id = "out_of_ammunition"};
    case BattleEventKind::Arrived: return {.id = "arrived"};
    case BattleEventKind::Revealed: return {.id = "revealed"};
    case BattleEventKind::GaveGround: return {.id = "gave_ground"};
    case BattleEventKind::Chase: return {.id = "chase", .revealsPlan = true};
    case BattleEventKind::CommanderLost: return {.id = "commander_lost"};
    case BattleEventKind::Wavering: return {.id = "wavering"};
    case BattleEventKind::Rally: return {.id = "rally"};
    case BattleEventKind::Signal: return {.id = "signal", .revealsPlan = true};
    }
    return {};
}

constexpr auto namesOf(BattleEventKind /*tag*/) { return namesFromTraits<BattleEventKind>(); }

} // namespace acies
