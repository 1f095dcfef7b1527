// The numbers in the battle's formulas. Their values are in configs/combat.yaml and their meanings in
// sim/formats/combat_keys.cpp.
#pragma once

#include "sim/model/army.h"

namespace acies {

/// A block's front, flank or rear.
enum class Face : std::uint8_t { Front, Flank, Rear };
constexpr auto namesOf(Face /*tag*/) { return names("front", "flank", "rear"); }

enum class Pace : std::uint8_t { Walk, Run, Charge };
constexpr auto namesOf(Pace /*tag*/) { return names("walk", "run", "charge"); }

/// Replays store these values, so add new ones only at the end.
enum class Formation : std::uint8_t { Line, Square, Wedge, Loose };
constexpr auto namesOf(Formation /*tag*/) { return names("line", "square", "wedge", "loose"); }

struct FormationEffects {
    float formSeconds{}, speed{}, blows{}, charge{}, missiles{};
    bool operator==(const FormationEffects &) const = default;
};

struct ExperienceEffects {
    float skill{}, steadiness{}, rashness{}, cost{};
    bool operator==(const ExperienceEffects &) const = default;
};

struct FaceEffects {
    float lossesTaken{}, lossesGiven{}, missiles{}, shock{}, cohesionPerMinute{};
    bool operator==(const FaceEffects &) const = default;
};

struct OrderConstants {
    float lastStretchSeconds{}, chargeSeconds{}, usefulRange{}, keepAwayMetres{}, evadeSeconds{}, threatMetres{},
        defendReachMetres{}, flankRoomMetres{}, goRoundMetres{}, moveMetres{}, fallBackSpeed{}, sidestepSpeed{},
        chaseSeconds{}, pursueMetres{}, hiddenMetres{}, stakesSeconds{}, flankHelpMetres{}, recoilSeconds{},
        bendBackMetres{};
    bool operator==(const OrderConstants &) const = default;
};

struct TargetConstants {
    float distance{}, obstructed{}, turn{}, retreating{}, attacking{}, last{}, preferred{};
    bool operator==(const TargetConstants &) const = default;
};

struct MissileConstants {
    float atFullRange{}, overhead{}, moving{}, looseTarget{}, cohesion{}, disorder{}, slowed{};
    bool operator==(const MissileConstants &) const = default;
};

struct ShockConstants {
    float seconds{}, runUpSeconds{}, losses{}, cohesion{}, recoil{}, looseTarget{}, fade{}, turningBack{}, dodge{};
    bool operator==(const ShockConstants &) const = default;
};

struct MeleeConstants {
    float cohesion{}, winningRelief{}, shakenSkill{}, braceLosses{}, support{}, pushSpeed{}, depth{},
        flankFadeSeconds{}, boutSeconds{}, lullChance{}, turnedRanks{}, losingStrain{};
    bool operator==(const MeleeConstants &) const = default;
};

struct ThinConstants {
    float weight{}, steadiness{};
    bool operator==(const ThinConstants &) const = default;
};

struct PursuitConstants {
    float reachMetres{}, lethality{}, scatterMetres{}, flightSpeed{}, cutOffMetres{}, surrenderPerMinute{},
        beyondField{}, ringMetres{}, ringShare{};
    bool operator==(const PursuitConstants &) const = default;
};

struct CohesionConstants {
    float breaksAt{}, steadyAt{}, recoveryPerMinute{}, lastingLosses{}, panicMetres{}, panicPerMinute{}, terrorMetres{},
        armyBears{}, armyRelief{}, armyPerMinute{}, waversAt{}, rallyClearMetres{}, rallyPerMinute{}, ralliesWith{};
    bool operator==(const CohesionConstants &) const = default;
};

struct CommanderConstants {
    float reachMetres{}, steadiness{}, risk{}, fall{};
    bool operator==(const CommanderConstants &) const = default;
};

struct TirednessConstants {
    ByEnum<Pace, float> perMinute;
    float meleePerMinute{}, restPerMinute{}, perMetreClimbed{}, speed{}, skill{}, cohesion{};
    bool operator==(const TirednessConstants &) const = default;
};

struct SlopeConstants {
    float speed{}, melee{}, charge{}, range{}, steepest{};
    bool operator==(const SlopeConstants &) const = default;
};

struct LuckConstants {
    float army{}, contingent{}, block{}, bout{};
    bool operator==(const LuckConstants &) const = default;
};

struct EndingConstants {
    float stalemateSeconds{}, nightfallMargin{};
    bool operator==(const EndingConstants &) const = default;
};

struct PriceConstants {
    float missiles{}, stakes{}, commander{};
    bool operator==(const PriceConstants &) const = default;
};

struct CombatConstants {
    std::string openGround;
    std::string stakesGround;
    ByEnum<Experience, ExperienceEffects> experience;
    ByEnum<Face, FaceEffects> faces;
    ByEnum<Formation, FormationEffects> formations;
    OrderConstants orders;
    TargetConstants target;
    MissileConstants missiles;
    ShockConstants shock;
    MeleeConstants melee;
    ThinConstants thin;
    PursuitConstants pursuit;
    CohesionConstants cohesion;
    CommanderConstants commander;
    TirednessConstants tiredness;
    SlopeConstants slope;
    LuckConstants luck;
    EndingConstants ending;
    PriceConstants prices;

    bool operator==(const CombatConstants &) const = default;
};

} // namespace acies
