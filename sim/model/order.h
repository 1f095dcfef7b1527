// The orders that a rule can give, and what the rest of the program needs to know about each.
#pragma once

#include "sim/base/names.h"

#include <cstdint>

namespace acies {

/// Replays store these values, so add new ones only at the end.
enum class Order : std::uint8_t {
    Defend,
    MeleeAttack,
    RangedAttack,
    Skirmish,
    FlankAttack,
    Retreat,
    Advance,
    FallBack,
    Withdraw,
    FeignRetreat,
};

struct OrderTraits {
    std::string_view id;
    bool takesDistance = false; ///< The rule's `move_m` says how far to go.
    bool needsMissiles = false;
    bool seeksMelee = false; ///< A block picks a target to charge, even if it could shoot.
    bool holdsGround = false; ///< A block in melee does not follow a foe that gives way.
    float storyWeight = 0.6F; ///< How much a change to this order counts as a turning point. With 0, it never does.
};

constexpr OrderTraits traitsOf(Order order)
{
    switch (order) {
    case Order::Defend: return {.id = "defend", .holdsGround = true, .storyWeight = 0};
    case Order::MeleeAttack: return {.id = "melee_attack", .seeksMelee = true, .storyWeight = 0.3F};
    case Order::RangedAttack: return {.id = "ranged_attack", .needsMissiles = true, .storyWeight = 0.3F};
    case Order::Skirmish: return {.id = "skirmish", .needsMissiles = true};
    case Order::FlankAttack: return {.id = "flank_attack", .seeksMelee = true};
    case Order::Retreat: return {.id = "retreat", .storyWeight = 0};
    case Order::Advance: return {.id = "advance", .takesDistance = true, .storyWeight = 0.2F};
    case Order::FallBack: return {.id = "fall_back", .takesDistance = true, .holdsGround = true};
    case Order::Withdraw: return {.id = "withdraw", .takesDistance = true, .holdsGround = true};
    case Order::FeignRetreat: return {.id = "feign_retreat", .takesDistance = true};
    }
    return {};
}

constexpr auto namesOf(Order /*tag*/) { return namesFromTraits<Order>(); }

} // namespace acies
