#include "planner/plan/formation/edits.h"

#include "sim/base/limits.h"

namespace acies::planner {
namespace {

Line fittedTo(Sector sector, Line line)
{
    const std::vector<Slot> old = line.slots;
    const int count = slotsPerLine(sector);
    line.slots.clear();
    for (int i = 0; i < count; ++i) {
        // When two slots merge into one, the slot with troops is kept.
        const std::size_t from = i * old.size() / count;
        line.slots.push_back(std::ssize(old) > count && old[from].kind != Slot::Kind::Troops ? old[from + 1]
                                                                                             : old[from]);
    }
    return line;
}

/// Removes the line at `from`, inserts `line` at `to`, or does both.
void rearrange(Tactic &tactic, std::optional<LinePlace> from, std::optional<LinePlace> to, const Line &line)
{
    const auto movedTo = [&](LinePlace place) -> std::optional<LinePlace> {
        if (place == from)
            return to;
        place.index -= from && from->sector == place.sector && from->index < place.index ? 1 : 0;
        place.index += to && to->sector == place.sector && to->index <= place.index ? 1 : 0;
        return place;
    };
    const auto follow = [&](Line &watcher, Sector was, Sector is) {
        for (Rule &rule : watcher.rules)
            forEachCondition(rule, [&](Condition &condition) {
                if (!condition.line || !condition.in)
                    return;
                const std::optional<LinePlace> watched = movedTo({sectorOf(*condition.in, was), *condition.line - 1});
                condition.line =
                    watched ? std::optional(std::min(watched->index + 1, limits::linesPerSector)) : std::nullopt;
                if (watched && watched->sector != sectorOf(*condition.in, is))
                    condition.in = scopeOf(watched->sector);
            });
    };
    Line placed = to ? fittedTo(to->sector, line) : Line();
    for (const Sector sector : valuesOf<Sector>())
        for (Line &each : tactic.sectors[sector])
            follow(each, sector, sector);
    if (from)
        tactic.sectors[from->sector].erase(tactic.sectors[from->sector].begin() + from->index);
    if (to) {
        follow(placed, from.value_or(*to).sector, to->sector);
        tactic.sectors[to->sector].insert(tactic.sectors[to->sector].begin() + to->index, placed);
    }
}

} // namespace

void fillSlot(Slot &slot, const std::string &category)
{
    slot.prefer = slot.category == category ? slot.prefer : "";
    slot.kind = Slot::Kind::Troops;
    slot.category = category;
}

void fillSlotAt(Tactic &tactic, SlotPlace place, const std::string &category)
{
    float sum = 0;
    float count = 0;
    for (const LinePlace line : tactic.places())
        for (const Slot &slot : tactic.line(line).slots)
            if (slot.category == category) {
                sum += slot.weight;
                ++count;
            }
    Slot &slot = slotAt(tactic, place);
    if (slot.category != category && count > 0)
        slot.weight = sum / count;
    fillSlot(slot, category);
}

void fillLine(Tactic &tactic, LinePlace place, const std::string &category)
{
    for (int index = 0; index < slotsPerLine(place.sector); ++index)
        fillSlotAt(tactic, {place, index}, category);
}

void copySlot(Tactic &tactic, SlotPlace from, SlotPlace to) { slotAt(tactic, to) = slotAt(tactic, from); }

void swapSlots(Tactic &tactic, SlotPlace one, SlotPlace other)
{
    std::swap(slotAt(tactic, one), slotAt(tactic, other));
}

std::string mostCrowdedCategory(const GameConfig &config, const General &general)
{
    std::map<std::string, double> need;
    for (const Contingent &contingent : general.army.contingents) {
        const ContingentType &type = entry(config.types, contingent.type);
        need[type.category] += 1.0 * contingent.soldiers / type.blockSize;
    }
    std::map<std::string, int> slotCounts;
    for (const std::vector<Line> &lines : general.tactic.sectors.values)
        for (const Line &line : lines)
            for (const Slot &slot : line.slots)
                ++slotCounts[slot.category];
    const auto crowding = [&](const auto &needed) { return needed.second / (slotCounts[needed.first] + 0.001); };
    return std::max_element(need.begin(), need.end(),
                            [&](const auto &a, const auto &b) { return crowding(a) < crowding(b); })
        ->first;
}

Line newLine(const std::string &category, Sector sector)
{
    Slot slot;
    slot.category = category;
    Line line;
    line.slots.assign(slotsPerLine(sector), slot);
    line.rules.emplace_back();
    return line;
}

bool hasRoom(const Tactic &tactic, Sector sector) { return tactic.sectors[sector].size() < limits::linesPerSector; }
void addEmptyLine(Tactic &tactic, Sector sector)
{
    std::ranges::fill(tactic.sectors[sector].emplace_back(newLine({}, sector)).slots, Slot::without(Slot::Kind::Empty));
}

void addReserveLine(Tactic &tactic, const std::string &category)
{
    std::vector<Line> &lines = tactic.sectors[Sector::Center];
    Line line = newLine(category, Sector::Center);
    // Use only one slot, because more would divide the troops into different blocks.
    std::fill(line.slots.begin() + 1, line.slots.end(), Slot::without(Slot::Kind::Empty));
    line.rules = rulesAt(tactic, {Sector::Center, static_cast<int>(lines.size())});
    lines.push_back(line);
}

void insertLine(Tactic &tactic, LinePlace to, const Line &line)
{
    Line added = line;
    added.name = uniqueLineName(tactic, line.name);
    rearrange(tactic, {}, to, added);
}
void moveLine(Tactic &tactic, LinePlace from, LinePlace to) { rearrange(tactic, from, to, tactic.line(from)); }
void removeLine(Tactic &tactic, LinePlace place) { rearrange(tactic, place, {}, {}); }

std::string uniqueLineName(const Tactic &tactic, const std::string &name, std::optional<LinePlace> own)
{
    std::string tried = name;
    for (int number = 2; tactic.lineNamed(tried) && tactic.lineNamed(tried) != own; ++number)
        tried = name + ' ' + std::to_string(number);
    return tried;
}

void renameLine(Tactic &tactic, LinePlace place, const std::string &name)
{
    std::vector<std::string *> references;
    for (const LinePlace other : tactic.places())
        for (Rule &rule : tactic.line(other).rules)
            forEachPlace(rule, [&](Place &named) {
                if (tactic.lineNamed(named.friendName) == place)
                    references.push_back(&named.friendName);
            });
    if (name.empty() && !references.empty())
        return;
    tactic.line(place).name = uniqueLineName(tactic, name, place);
    for (std::string *reference : references)
        *reference = tactic.line(place).name;
}

} // namespace acies::planner
