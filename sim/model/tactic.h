// A tactic: a formation and its rules, written for categories of troops so that it fits any army.
#pragma once

#include "sim/base/units.h"
#include "sim/model/combat_constants.h"
#include "sim/model/order.h"
#include "sim/model/place.h"
#include "sim/model/trigger.h"

#include <vector>

namespace acies {

enum class Sector : std::uint8_t { Left, Center, Right };
constexpr auto namesOf(Sector /*tag*/) { return names("left", "center", "right"); }
constexpr int slotsPerLine(Sector sector) { return sector == Sector::Center ? 4 : 2; }

/// Returns the sector to the right of `sector` if `step` is 1, or to its left if `step` is -1. There may be none.
constexpr std::optional<Sector> sectorBeside(Sector sector, int step)
{
    if (step == 0)
        return sector;
    const Sector last = step > 0 ? Sector::Right : Sector::Left;
    if (sector == last)
        return std::nullopt;
    return sector == Sector::Center ? last : Sector::Center;
}

constexpr Sector oppositeOf(Sector sector)
{
    return sector == Sector::Center ? sector : sector == Sector::Left ? Sector::Right : Sector::Left;
}

/// The sector in which a rule watches for its trigger.
enum class Scope : std::uint8_t { Left, Center, Right, Own };
constexpr auto namesOf(Scope /*tag*/) { return names("left", "center", "right", "own"); }
constexpr Sector sectorOf(Scope scope, Sector own)
{
    switch (scope) {
    case Scope::Left: return Sector::Left;
    case Scope::Center: return Sector::Center;
    case Scope::Right: return Sector::Right;
    case Scope::Own: break;
    }
    return own;
}

constexpr Scope scopeOf(Sector sector)
{
    return sector == Sector::Center ? Scope::Center : sector == Sector::Left ? Scope::Left : Scope::Right;
}

/// How near to its place `enemy_at` looks, unless it says otherwise.
inline constexpr float usualEnemyAtMetres = 150;

/// An event that starts or ends a rule.
struct Condition {
    Trigger when = Trigger::BattleStart;
    std::optional<Scope> in;
    std::optional<int> line; ///< The line to watch, counting from 1.
    std::optional<float> distanceMetres;
    std::optional<float> percent;
    std::string of; ///< The category that the event must be about, or empty.
    std::string signalName;
    std::optional<Place> at;

    bool operator==(const Condition &) const = default;
};

struct Rule : Condition {
    int priority = 1;
    Seconds after = 0;
    std::optional<Seconds> lasts;
    std::optional<Seconds> every;
    std::optional<Condition> until;
    std::vector<Place> to;
    std::optional<Facing> face;
    Formation formation = Formation::Line;
    Order order = Order::Defend;
    std::optional<float> moveMetres;
    std::string target; ///< A category to prefer, or empty.
    bool hurry = false;
    bool pursues = true;
    std::string signal; ///< The signal that the line gives when the rule takes effect, or empty.

    bool operator==(const Rule &) const = default;
    /// Returns whether the rule has a move after which the line is in place.
    bool hasMove() const
    {
        return !to.empty() || face || formation != Formation::Line || traitsOf(order).takesDistance;
    }
};

/// Calls `visit` for the condition that starts a rule, and for the one that ends it.
void forEachCondition(auto &rule, auto visit)
{
    visit(rule);
    if (rule.until)
        visit(*rule.until);
}

/// Calls `visit` for each place that a rule names.
void forEachPlace(auto &rule, auto visit)
{
    for (auto &place : rule.to)
        visit(place);
    forEachCondition(rule, [&](auto &condition) {
        if (condition.at)
            visit(*condition.at);
    });
}

inline bool isOpening(const Rule &rule) { return rule.when == Trigger::BattleStart && rule.after == 0; }

inline constexpr int highestPriority = 1000;
inline constexpr int lowestRank = 1;
inline constexpr int highestRank = 5;

struct Slot {
    enum class Kind : std::uint8_t { Troops, Empty, Gap };

    Kind kind = Kind::Troops;
    std::string category;
    int rank = 3;
    float weight = 1;
    std::string prefer;
    float setbackMetres = 0;

    bool operator==(const Slot &) const = default;

    static Slot without(Kind kind)
    {
        Slot slot;
        slot.kind = kind;
        return slot;
    }
};

struct Line {
    std::vector<Slot> slots;
    std::vector<Rule> rules;
    int depth = 1;
    float spread = 1;
    float setbackMetres = 0;
    std::string name{};

    bool operator==(const Line &) const = default;
};

/// Identifies a line of a tactic. `index` counts from 0 at the front. One past the center's last line is the reserve.
struct LinePlace {
    Sector sector = Sector::Center;
    int index = 0;

    bool operator==(const LinePlace &) const = default;
};

struct Tactic {
    std::string name;
    std::string description;
    Sector align = Sector::Center;
    ByEnum<Sector, std::vector<Line>> sectors;

    bool operator==(const Tactic &) const = default;

    bool has(LinePlace place) const { return place.index >= 0 && place.index < std::ssize(sectors[place.sector]); }
    Line &line(LinePlace place) { return sectors[place.sector].at(place.index); }
    const Line &line(LinePlace place) const { return sectors[place.sector].at(place.index); }
    /// Lists the lines by sector, and then from front to rear.
    std::vector<LinePlace> places() const;
    /// Lists the signals that the rules give, each once.
    std::vector<std::string> signalNames() const;
    std::optional<int> signalIndex(std::string_view signal) const;
    /// Names match whatever their case and spacing.
    std::optional<LinePlace> lineNamed(std::string_view lineName) const;
};

/// Swaps left and right throughout the tactic.
void mirror(Tactic &tactic);

/// Returns the rules of the line at `place`. The reserve has fixed rules: defend, then attack once melee starts.
inline std::vector<Rule> rulesAt(const Tactic &tactic, LinePlace place)
{
    if (tactic.has(place))
        return tactic.line(place).rules;
    std::vector<Rule> rules(2);
    rules[1].priority = 2;
    rules[1].when = Trigger::MeleePhase;
    rules[1].order = Order::MeleeAttack;
    return rules;
}

} // namespace acies
