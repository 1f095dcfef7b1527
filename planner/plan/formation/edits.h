// Edits that keep a tactic valid. When lines move, rules that watch a line by number are updated to follow it.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies::planner {

struct SlotPlace {
    LinePlace line;
    int index = 0;

    bool operator==(const SlotPlace &) const = default;
};

inline Slot &slotAt(Tactic &tactic, SlotPlace place) { return tactic.line(place.line).slots.at(place.index); }
/// Sets the slot's category. The slot keeps its rank and other options, but `prefer` is cleared for a new category.
void fillSlot(Slot &slot, const std::string &category);
/// Fills slots as `fillSlot` does. A slot that is new to its category gets the mean share of that category's slots.
void fillSlotAt(Tactic &tactic, SlotPlace place, const std::string &category);
void fillLine(Tactic &tactic, LinePlace place, const std::string &category);
void copySlot(Tactic &tactic, SlotPlace from, SlotPlace to);
void swapSlots(Tactic &tactic, SlotPlace one, SlotPlace other);

/// Returns the category with the most blocks of troops for each of its slots.
std::string mostCrowdedCategory(const GameConfig &config, const General &general);
/// Returns a line that is filled with one category and has the order to defend.
Line newLine(const std::string &category, Sector sector);
bool hasRoom(const Tactic &tactic, Sector sector);
/// Adds a line of empty slots at the rear of the sector.
void addEmptyLine(Tactic &tactic, Sector sector);
/// Adds a line at the rear of the center, in which the troops stand and act as they did while they had no slot.
void addReserveLine(Tactic &tactic, const std::string &category);
/// `to` is the line's place after the edit. A line from a sector of another width is refitted to the new sector's
/// slots.
void insertLine(Tactic &tactic, LinePlace to, const Line &line);
void moveLine(Tactic &tactic, LinePlace from, LinePlace to);
void removeLine(Tactic &tactic, LinePlace place);

/// Returns `name`, with a number added if another line has it.
std::string uniqueLineName(const Tactic &tactic, const std::string &name, std::optional<LinePlace> own = {});
/// The rules that name the line follow it. A line that a rule names cannot lose its name.
void renameLine(Tactic &tactic, LinePlace place, const std::string &name);

} // namespace acies::planner
