// Changes to a tactic that must keep it valid. When lines move, the rules that watch one by number go on watching it.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies {

struct SlotPlace {
    LinePlace line;
    int index = 0;

    bool operator==(const SlotPlace &) const = default;
};

inline Slot &slotAt(Tactic &tactic, SlotPlace place) { return tactic.line(place.line).slots.at(place.index); }
/// It keeps its rank, and whatever else still makes sense.
void fillSlot(Slot &slot, const std::string &category);
void fillLine(Line &line, const std::string &category);
void copySlot(Tactic &tactic, SlotPlace from, SlotPlace to);
void swapSlots(Tactic &tactic, SlotPlace one, SlotPlace other);

/// The category that has most soldiers for each of its slots.
std::string neediestCategory(const GameConfig &config, const General &general);
/// Full of one category, and defending.
Line newLine(const std::string &category, Sector sector);
bool hasRoom(const Tactic &tactic, Sector sector);
/// Behind the others.
void addEmptyLine(Tactic &tactic, Sector sector);
/// Behind the center. Its troops stand and act as they did while they had no slot.
void addReserveLine(Tactic &tactic, const std::string &category);
/// `to` is where the line will be afterwards. One from a sector of another width gets that sector's number of slots.
void insertLine(Tactic &tactic, LinePlace to, const Line &line);
void moveLine(Tactic &tactic, LinePlace from, LinePlace to);
void removeLine(Tactic &tactic, LinePlace place);
/// Left for right.
void mirror(Tactic &tactic);

/// The indices of a line's rules, highest priority first.
std::vector<int> rulesByPriority(const Line &line);
/// Above all the others.
void addRule(Line &line);
/// Swaps a rule's priority with the next higher (1) or lower (-1).
void shiftRule(Line &line, int index, int step);
/// A rule that had this priority gets the other's old one.
void setPriority(Line &line, int index, int priority);
/// Adds the keys that the rule's event and order need, and drops those that they do not take.
void tidy(Rule &rule);

} // namespace acies
