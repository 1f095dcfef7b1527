// The game config: everything that a designer can change. sim/formats/config_keys.cpp says what each field means.
#pragma once

#include "sim/model/combat_constants.h"
#include "sim/model/looks.h"

#include <map>
#include <memory>
#include <stdexcept>

namespace acies {

struct DamageType {
    std::string id;
    std::string name;
    float fear = 1;

    bool operator==(const DamageType &) const = default;
};

struct Armour {
    std::string id;
    std::string name;
    std::map<std::string, float> resists; ///< The share of damage that is stopped, by damage type id.
    float otherwise = 0;
    float burden = 1;

    bool operator==(const Armour &) const = default;

    /// Returns the share of a damage type that gets through this armour.
    float exposureTo(const std::string &damageType) const
    {
        const auto found = resists.find(damageType);
        return 1 - (found == resists.end() ? otherwise : found->second);
    }
};

struct Weapon {
    std::string id;
    std::string name;
    std::string damageType;
    float lethality = 0;
    float guard = 0;
    float brace = 0;
    float rangeMetres = 0;
    float shotsPerMinute = 0;
    float ammunition = 0;
    bool overhead = false;
    MissileLook look = MissileLook::Shaft;
    std::string picture;

    bool operator==(const Weapon &) const = default;
    bool isMissile() const { return rangeMetres > 0; }
};

enum class Mobility : std::uint8_t { Foot, Horse, Wheels };
constexpr auto namesOf(Mobility /*tag*/) { return names("foot", "horse", "wheels"); }

struct Category {
    std::string id;
    std::string name;
    std::string icon;
    Mobility mobility = Mobility::Foot;

    bool operator==(const Category &) const = default;
};

struct ContingentType {
    std::string id;
    std::string name;
    std::string category;
    std::string icon;
    std::optional<Mobility> mobility;
    float cost = 0;
    int blockSize = 0;
    int front = 0;
    std::string meleeWeapon;
    std::string missileWeapon;
    std::string armour;
    float skill = 1;
    float steadiness = 1;
    float charge = 0;
    float toughness = 1;
    float targetSize = 1;
    float walkSpeed = 0; ///< The three speeds are in metres per second.
    float runSpeed = 0;
    float chargeSpeed = 0;
    float turnDegreesPerSecond = 0;
    float roughGround = 1;
    float terror = 0;
    float trample = 0;
    float impetuosity = 1;
    bool mounted = false;
    bool shootsMoving = false;
    FigureLook figure;

    bool operator==(const ContingentType &) const = default;
};

/// The effect of one kind of ground on foot, horse or wheels.
struct TerrainEffect {
    float speed = 1; ///< Multiplies speed. 0 makes the ground impassable.
    float tiring = 1;
    float disorder = 0;
    float footing = 1;
    float charge = 1;

    bool operator==(const TerrainEffect &) const = default;
};

enum class GroundLook : std::uint8_t { Grass, Woods, Marsh, Rough, Stakes, Shallows, Road, Water, Rock };
constexpr auto namesOf(GroundLook /*tag*/)
{
    return names("grass", "woods", "marsh", "rough", "stakes", "shallows", "road", "water", "rock");
}

struct GroundKind {
    std::string id;
    std::string name;
    char letter = '.';
    GroundLook look = GroundLook::Grass;
    std::optional<int> colour; ///< As 0xRRGGBB.
    std::string picture;
    bool passable = true;
    float cover = 0;
    std::optional<float> sightMetres;
    ByEnum<Mobility, TerrainEffect> effects;

    bool operator==(const GroundKind &) const = default;
};

/// `name` is the text as the mod's files have it.
struct Translation {
    std::string id;
    std::string name;
    std::string english;
    std::string portuguese;

    bool operator==(const Translation &) const = default;
};

struct AboutMod {
    std::string name;
    std::string author;
    std::string version;

    bool operator==(const AboutMod &) const = default;
};

/// The entries that mods removed from a config. They are only used in error messages, so comparison ignores them.
struct Removals {
    /// "FILE:LINE" of each removal, by table and id. A kind of terrain is also listed by its letter.
    std::map<std::pair<std::string, std::string>, std::string> locations;

    bool operator==(const Removals & /*other*/) const { return true; }
};

struct GameConfig {
    AboutMod about;
    std::vector<DamageType> damageTypes;
    std::vector<Armour> armour;
    std::vector<Weapon> weapons;
    std::vector<Category> categories;
    std::vector<ContingentType> types;
    std::vector<GroundKind> terrain;
    std::vector<Picture> pictures;
    std::vector<Translation> translations;
    CombatConstants combat;
    Removals removals;

    bool operator==(const GameConfig &) const = default;
};

using ConfigPtr = std::shared_ptr<const GameConfig>;

template <class Entry> const Entry *findEntry(const std::vector<Entry> &table, std::string_view id)
{
    const auto found = std::find_if(table.begin(), table.end(), [id](const Entry &entry) { return entry.id == id; });
    return found == table.end() ? nullptr : &*found;
}

/// Returns the index of an id that the file readers have already checked. Throws std::out_of_range if it is unknown.
template <class Entry> int entryIndex(const std::vector<Entry> &table, std::string_view id)
{
    const Entry *found = findEntry(table, id);
    if (found == nullptr)
        throw std::out_of_range(std::string(id));
    return static_cast<int>(found - table.data());
}

template <class Entry> const Entry &entry(const std::vector<Entry> &table, std::string_view id)
{
    return table[entryIndex(table, id)];
}

/// Returns whether a type has missiles for more than a volley or two.
inline bool isShooter(const GameConfig &config, const ContingentType &type)
{
    return !type.missileWeapon.empty() && entry(config.weapons, type.missileWeapon).ammunition > 2;
}

inline Mobility mobilityOf(const GameConfig &config, const ContingentType &type)
{
    return type.mobility.value_or(entry(config.categories, type.category).mobility);
}

} // namespace acies
