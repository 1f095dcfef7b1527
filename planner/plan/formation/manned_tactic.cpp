#include "planner/plan/formation/manned_tactic.h"

#include "sim/base/limits.h"
#include "sim/deploy/formation.h"
#include "sim/model/rating.h"

#include <numeric>
#include <ranges>

namespace acies::planner {
namespace {

int totalOf(const Men &men)
{
    const auto counts = men | std::views::values;
    return std::accumulate(counts.begin(), counts.end(), 0);
}

Men together(const std::vector<Men> &parts)
{
    Men all;
    for (const Men &part : parts)
        for (const auto &[contingent, soldiers] : part)
            all[contingent] += soldiers;
    return all;
}

std::vector<Slot *> slotsFor(Line &line, const std::string &category)
{
    std::vector<Slot *> found;
    for (Slot &slot : line.slots)
        if (slot.kind == Slot::Kind::Troops && slot.category == category)
            found.push_back(&slot);
    return found;
}

std::vector<std::pair<int, int>> largestFirst(const Men &men)
{
    std::vector<std::pair<int, int>> sorted(men.begin(), men.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<int, int>::second);
    return sorted;
}

/// Gives each contingent slots of its own. If there are too few, the smallest contingents share the last.
std::vector<Men> dealtOut(const Men &men, int slotCount)
{
    const std::vector<std::pair<int, int>> sorted = largestFirst(men);
    const int count = static_cast<int>(sorted.size());
    std::vector<Men> slots(slotCount);
    for (int i = 0, next = 0; i < count; ++i) {
        const auto [contingent, soldiers] = sorted[i];
        const int own = std::max(1, slotCount / count + (i < slotCount % count ? 1 : 0));
        for (int part = 0; part < own; ++part)
            slots[std::min(next++, slotCount - 1)][contingent] = soldiers / own + (part < soldiers % own ? 1 : 0);
    }
    return slots;
}

bool hasUniqueName(const Army &army, const Contingent &contingent)
{
    const std::string name = normalId(contingent.name);
    return !name.empty() && std::ranges::none_of(army.contingents, [&](const Contingent &other) {
        return &other != &contingent && (normalId(other.name) == name || other.type == name);
    });
}

/// Makes a slot ask for one contingent. Contingents that only their type can name are told apart by rank.
void askFor(Slot &slot, const GameConfig &config, const Army &army, const Contingent &contingent)
{
    const auto isNamesake = [&](const Contingent &other) {
        return other.type == contingent.type && !hasUniqueName(army, other);
    };
    const auto strengthOf = [&](const Contingent &each) {
        return rating(config, entry(config.types, each.type), each.experience);
    };
    if (hasUniqueName(army, contingent)) {
        slot.prefer = contingent.name;
        slot.rank = std::ranges::any_of(army.contingents, isNamesake) ? highestRank : slot.rank;
        return;
    }
    slot.prefer = contingent.type;
    if (std::ranges::count(army.contingents, contingent.type, &Contingent::type) == 1)
        return;
    const auto before = std::ranges::count_if(army.contingents, [&](const Contingent &other) {
        return isNamesake(other)
            && std::pair(strengthOf(other), &contingent) > std::pair(strengthOf(contingent), &other);
    });
    slot.rank = std::max(lowestRank, highestRank - 1 - static_cast<int>(before));
}

} // namespace

MannedTactic::MannedTactic(const GameConfig &config, const Army &army, Tactic tactic)
    : m_config(&config), m_army(&army), m_tactic(std::move(tactic)), m_men(menUnder(m_tactic))
{
}

MannedTactic::ArmyMen MannedTactic::menUnder(const Tactic &tactic) const
{
    ArmyMen men;
    for (const LinePlace place : tactic.places())
        men[place.sector].emplace_back(tactic.line(place).slots.size());
    for (const SlotShare &share : sharesOf(*m_config, *m_army, tactic))
        if (tactic.has(share.line))
            men[share.line.sector][share.line.index][share.slot][share.contingent] += share.soldiers;
    return men;
}

const std::string &MannedTactic::categoryOf(int contingent) const
{
    return entry(m_config->types, m_army->contingents[contingent].type).category;
}

Men MannedTactic::ofCategory(Men men, const std::string &category) const
{
    std::erase_if(men, [&](const auto &each) { return categoryOf(each.first) != category; });
    return men;
}

Men MannedTactic::menOf(LinePlace place) const
{
    return m_tactic.has(place) ? together(m_men[place.sector][place.index]) : Men();
}

void MannedTactic::move(LinePlace from, LinePlace to)
{
    const LineMen men = from.sector == to.sector ? slotsOf(from) : LineMen{menOf(from)};
    m_men[from.sector].erase(m_men[from.sector].begin() + from.index);
    m_men[to.sector].insert(m_men[to.sector].begin() + to.index, men);
    moveLine(m_tactic, from, to);
}

void MannedTactic::insert(LinePlace to, const Line &line)
{
    m_men[to.sector].insert(m_men[to.sector].begin() + to.index, LineMen(1));
    insertLine(m_tactic, to, line);
}

LinePlace MannedTactic::give(LinePlace to, const std::vector<int> &contingents)
{
    const std::set<int> given(contingents.begin(), contingents.end());
    const std::vector<LinePlace> places = m_tactic.places();
    for (const LinePlace place : places | std::views::reverse) {
        Men men = menOf(place);
        if (place == to || std::erase_if(men, [&](const auto &each) { return given.contains(each.first); }) == 0)
            continue;
        slotsOf(place) = {men};
        if (men.empty()) {
            m_men[place.sector].erase(m_men[place.sector].begin() + place.index);
            removeLine(m_tactic, place);
            to.index -= place.sector == to.sector && place.index < to.index ? 1 : 0;
        }
    }
    Men men = menOf(to);
    for (const int contingent : given)
        men[contingent] = m_army->contingents[contingent].soldiers;
    if (men != menOf(to))
        slotsOf(to) = {men};
    return to;
}

void MannedTactic::split(LinePlace place)
{
    const Men men = menOf(place);
    std::array<Men, 2> halves;
    for (const auto &[contingent, soldiers] : largestFirst(men))
        halves[totalOf(halves[0]) <= totalOf(halves[1]) ? 0 : 1][contingent] = soldiers;
    if (men.size() == 1)
        for (auto &[contingent, soldiers] : halves[0]) {
            halves[1][contingent] = soldiers / 2;
            soldiers -= soldiers / 2;
        }
    const LinePlace behind{place.sector, place.index + 1};
    Line copy = line(place);
    copy.setbackMetres = 0;
    insert(behind, copy);
    slotsOf(place) = {halves[0]};
    slotsOf(behind) = {halves[1]};
}

/// A slot draws on its whole category. So once some men of a category have a line, the rest need one too.
void MannedTactic::addLinesForTheRest()
{
    Men rest;
    for (int index = 0; const Contingent &contingent : m_army->contingents)
        rest[index++] = contingent.soldiers;
    const Men all = rest;
    for (const LinePlace place : m_tactic.places())
        for (const auto &[contingent, soldiers] : menOf(place))
            rest[contingent] -= soldiers;
    std::erase_if(rest, [](const auto &each) { return each.second <= 0; });
    for (const Category &category : m_config->categories)
        if (const Men own = ofCategory(rest, category.id);
            !own.empty() && own != ofCategory(all, category.id) && hasRoom(m_tactic, Sector::Center)) {
            addReserveLine(m_tactic, category.id);
            m_men[Sector::Center].push_back({own});
        }
}

/// Gives a changed line a slot for each of its contingents, as far as there is room, and none for troops that it lacks.
void MannedTactic::fitSlotsToMen(LinePlace place)
{
    if (slotsOf(place).size() > 1)
        return;
    Line &own = line(place);
    std::map<std::string, std::size_t> wanted;
    for (const auto &[contingent, soldiers] : menOf(place))
        ++wanted[categoryOf(contingent)];
    const auto isInArmy = [&](const std::string &category) {
        return std::ranges::any_of(m_army->contingents, [&](const Contingent &each) {
            return entry(m_config->types, each.type).category == category;
        });
    };
    for (Slot &slot : own.slots)
        if (slot.kind == Slot::Kind::Troops && !wanted.contains(slot.category) && isInArmy(slot.category))
            slot = Slot::without(Slot::Kind::Empty);
    for (const auto &[category, count] : wanted)
        for (std::size_t have = slotsFor(own, category).size(); have < count; ++have) {
            // Lower is more readily given up. A category's first slot may be taken from any category that has two.
            const auto need = [&](const Slot &slot) {
                if (slot.kind == Slot::Kind::Empty)
                    return 0;
                if (slot.kind == Slot::Kind::Gap || !wanted.contains(slot.category))
                    return have == 0 ? 2 : 3;
                return slotsFor(own, slot.category).size() > (have == 0 ? 1 : wanted.at(slot.category)) ? 1 : 3;
            };
            if (Slot &spare = *std::ranges::min_element(own.slots, {}, need); need(spare) < 3)
                fillSlot(spare, category);
        }
}

int MannedTactic::misplacedUnder(const Tactic &tactic, const std::string &category) const
{
    const ArmyMen got = menUnder(tactic);
    int misplaced = 0;
    for (const LinePlace place : tactic.places()) {
        Men difference = ofCategory(together(got[place.sector][place.index]), category);
        for (const auto &[contingent, soldiers] : ofCategory(menOf(place), category))
            difference[contingent] -= soldiers;
        for (const auto &[contingent, soldiers] : difference)
            misplaced += std::abs(soldiers);
        misplaced += std::abs(totalOf(difference));
    }
    return misplaced;
}

/// Returns the men for each of the line's slots of a category. Slots that each hold one contingent keep it.
std::vector<Men> MannedTactic::menBySlot(LinePlace place, const std::string &category) const
{
    const std::vector<Slot> &slots = m_tactic.line(place).slots;
    const LineMen &known = m_men[place.sector][place.index];
    std::vector<Men> kept;
    for (std::size_t i = 0; i < slots.size(); ++i)
        if (slots[i].kind == Slot::Kind::Troops && slots[i].category == category)
            kept.push_back(known.size() == slots.size() ? known[i] : Men());
    if (std::ranges::all_of(kept, [](const Men &men) { return men.size() == 1; }))
        return kept;
    return dealtOut(ofCategory(menOf(place), category), static_cast<int>(kept.size()));
}

Tactic MannedTactic::withShares(Tactic tactic, const std::string &category, bool namesTroops) const
{
    std::vector<std::pair<Slot *, int>> shares;
    int divisor = 0;
    for (const LinePlace place : tactic.places()) {
        const std::vector<Men> men = menBySlot(place, category);
        for (std::size_t i = 0; Slot *slot : slotsFor(tactic.line(place), category)) {
            const Men &own = men[i++];
            if (totalOf(own) == 0) {
                *slot = Slot::without(Slot::Kind::Empty);
                continue;
            }
            divisor = std::gcd(divisor, shares.emplace_back(slot, totalOf(own)).second);
            if (namesTroops && own.size() == 1)
                askFor(*slot, *m_config, *m_army, m_army->contingents[own.begin()->first]);
            else if (namesTroops)
                slot->prefer.clear();
        }
    }
    // Dividing by a power of two is exact, and brings any army's weights within their limit.
    constexpr int heaviest = 1'000'000;
    const bool isTooHeavy =
        std::ranges::any_of(shares, [&](const auto &share) { return share.second / divisor > heaviest; });
    for (const auto &[slot, soldiers] : shares) {
        const int weight = soldiers / divisor;
        slot->weight = static_cast<float>(weight) / (isTooHeavy ? 16.0F : 1.0F);
    }
    return tactic;
}

Tactic MannedTactic::tactic() const
{
    MannedTactic whole = *this;
    whole.addLinesForTheRest();
    for (const LinePlace place : whole.m_tactic.places())
        whole.fitSlotsToMen(place);
    Tactic best = whole.m_tactic;
    for (const Category &category : m_config->categories) {
        const Tactic before = best;
        int least = whole.misplacedUnder(best, category.id);
        for (const bool namesTroops : {false, true}) {
            if (least == 0)
                break;
            const Tactic tried = whole.withShares(before, category.id, namesTroops);
            if (const int misplaced = whole.misplacedUnder(tried, category.id); misplaced < least) {
                best = tried;
                least = misplaced;
            }
        }
    }
    return best;
}

} // namespace acies::planner
