#include "sim/model/tactic.h"

#include <algorithm>

namespace acies {
namespace {

auto hasName(std::string_view wanted)
{
    return [id = normalId(wanted)](const std::string &name) { return normalId(name) == id; };
}

template <class Hand> Hand mirrored(Hand hand)
{
    return hand == Hand::Left ? Hand::Right : hand == Hand::Right ? Hand::Left : hand;
}

void mirrorRule(Rule &rule)
{
    const auto flip = [](auto &hand) {
        if (hand)
            hand = mirrored(*hand);
    };
    flip(rule.face);
    forEachCondition(rule, [&](Condition &condition) { flip(condition.in); });
    forEachPlace(rule, [&](Place &place) {
        flip(place.enemy);
        place.rightMetres = 0 - place.rightMetres; // A plain minus would write zero as -0.
    });
}

} // namespace

std::vector<LinePlace> Tactic::places() const
{
    std::vector<LinePlace> all;
    for (const Sector sector : valuesOf<Sector>())
        for (int index = 0; index < std::ssize(sectors[sector]); ++index)
            all.push_back({sector, index});
    return all;
}

std::vector<std::string> Tactic::signalNames() const
{
    std::vector<std::string> all;
    for (const LinePlace place : places())
        for (const Rule &rule : line(place).rules)
            if (!rule.signal.empty() && std::ranges::none_of(all, hasName(rule.signal)))
                all.push_back(rule.signal);
    return all;
}

std::optional<int> Tactic::signalIndex(std::string_view signal) const
{
    const std::vector<std::string> all = signalNames();
    const auto found = std::ranges::find_if(all, hasName(signal));
    return found != all.end() ? std::optional(static_cast<int>(found - all.begin())) : std::nullopt;
}

std::optional<LinePlace> Tactic::lineNamed(std::string_view lineName) const
{
    const auto matches = hasName(lineName);
    for (const LinePlace place : places())
        if (!lineName.empty() && matches(line(place).name))
            return place;
    return std::nullopt;
}

void mirror(Tactic &tactic)
{
    std::swap(tactic.sectors[Sector::Left], tactic.sectors[Sector::Right]);
    tactic.align = mirrored(tactic.align);
    for (std::vector<Line> &lines : tactic.sectors.values)
        for (Line &line : lines) {
            std::reverse(line.slots.begin(), line.slots.end());
            for (Rule &rule : line.rules)
                mirrorRule(rule);
        }
}

} // namespace acies
