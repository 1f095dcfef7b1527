// The conditions that make a rule apply, and what the rest of the program needs to know about each.
#pragma once

#include "sim/base/names.h"

#include <cstdint>

namespace acies {

enum class Trigger : std::uint8_t {
    BattleStart,
    RangedPhase,
    MeleePhase,
    FriendlyRetreat,
    EnemyRetreat,
    EnemyNear,
    PushedBack,
    Flanked,
    Losses,
    OutOfAmmunition,
    LineAheadBroken,
    SectorWon,
    InPlace,
    Wavering,
    Lull,
    EnemyAt,
    Signal,
};

/// Whose troops a condition's `of` picks out.
enum class Whose : std::uint8_t { Nobodys, Ours, Theirs };

struct TriggerTraits {
    std::string_view id;
    Whose of = Whose::Nobodys;
    bool isLocal = false; ///< A rule that names no sector watches its own line, and not the whole army.
    bool takesDistance = false; ///< The rule needs `distance_m`.
    bool takesPercent = false; ///< The rule needs `percent`.
    bool isCollective = false; ///< It judges the watched lines together, so watching more of them can delay it.
    bool needsMissiles = false;
    bool precedesMelee = false; ///< It usually occurs before the first melee.
};

constexpr TriggerTraits traitsOf(Trigger trigger)
{
    switch (trigger) {
    case Trigger::BattleStart: return {.id = "battle_start", .precedesMelee = true};
    case Trigger::RangedPhase:
        return {.id = "ranged_phase", .of = Whose::Theirs, .needsMissiles = true, .precedesMelee = true};
    case Trigger::MeleePhase: return {.id = "melee_phase", .of = Whose::Theirs};
    case Trigger::FriendlyRetreat: return {.id = "friendly_retreat", .of = Whose::Ours};
    case Trigger::EnemyRetreat: return {.id = "enemy_retreat", .of = Whose::Theirs};
    case Trigger::EnemyNear: return {.id = "enemy_near", .of = Whose::Theirs, .isLocal = true, .takesDistance = true};
    case Trigger::PushedBack: return {.id = "pushed_back", .of = Whose::Ours, .isLocal = true, .takesDistance = true};
    case Trigger::Flanked: return {.id = "flanked", .of = Whose::Theirs, .isLocal = true};
    case Trigger::Losses:
        return {.id = "losses", .of = Whose::Ours, .isLocal = true, .takesPercent = true, .isCollective = true};
    case Trigger::OutOfAmmunition:
        return {
            .id = "out_of_ammunition", .of = Whose::Ours, .isLocal = true, .isCollective = true, .needsMissiles = true};
    case Trigger::LineAheadBroken:
        return {.id = "line_ahead_broken", .of = Whose::Ours, .isLocal = true, .isCollective = true};
    case Trigger::SectorWon: return {.id = "sector_won", .of = Whose::Theirs, .isLocal = true, .isCollective = true};
    case Trigger::InPlace: return {.id = "in_place", .of = Whose::Ours, .isLocal = true, .precedesMelee = true};
    case Trigger::Wavering: return {.id = "wavering", .of = Whose::Ours, .isLocal = true};
    case Trigger::Lull: return {.id = "lull", .of = Whose::Ours, .isLocal = true, .isCollective = true};
    case Trigger::EnemyAt: return {.id = "enemy_at", .of = Whose::Theirs, .precedesMelee = true};
    case Trigger::Signal: return {.id = "signal"};
    }
    return {};
}

constexpr auto namesOf(Trigger /*tag*/) { return namesFromTraits<Trigger>(); }

/// Returns whether the trigger is looked for among some of the army's lines, which `in` can choose.
constexpr bool watchesLines(Trigger trigger)
{
    return trigger != Trigger::BattleStart && trigger != Trigger::EnemyAt && trigger != Trigger::Signal;
}

} // namespace acies
