// The choices that a config has for how troops and missiles are drawn. No battle depends on them.
#pragma once

#include "sim/base/names.h"

#include <optional>

namespace acies {

enum class Mount : std::uint8_t { None, Horse, BardedHorse, Chariot, Elephant, Engine };
constexpr auto namesOf(Mount /*tag*/)
{
    return names("none", "horse", "barded_horse", "chariot", "elephant", "engine");
}

enum class Arm : std::uint8_t { Sword, Axe, Spear, Pike, Javelin, Sling, Bow, Longbow, Crossbow, Gun };
constexpr auto namesOf(Arm /*tag*/)
{
    return names("sword", "axe", "spear", "pike", "javelin", "sling", "bow", "longbow", "crossbow", "gun");
}

enum class Shield : std::uint8_t { None, Small, Round, Oval, Square };
constexpr auto namesOf(Shield /*tag*/) { return names("none", "small", "round", "oval", "square"); }

enum class Head : std::uint8_t { Bare, Cap, Bronze, Steel, Crested };
constexpr auto namesOf(Head /*tag*/) { return names("bare", "cap", "bronze", "steel", "crested"); }

/// A part that is not set goes with the type's icon.
struct FigureLook {
    std::optional<Mount> mount;
    std::optional<Arm> arm;
    std::optional<Shield> shield;
    std::optional<Head> head;
    std::string picture;

    bool operator==(const FigureLook &) const = default;
};

enum class MissileLook : std::uint8_t { Shaft, Stone, Shot };
constexpr auto namesOf(MissileLook /*tag*/) { return names("shaft", "stone", "shot"); }

struct Picture {
    std::string id;
    std::string name;
    std::string svg;

    bool operator==(const Picture &) const = default;
};

} // namespace acies
