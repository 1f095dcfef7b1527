// A tactic together with the men who stand in each of its lines. Lines and men are moved about, and the slots, ranks
// and shares that put those men there are then worked out.
#pragma once

#include "planner/plan/formation/edits.h"

namespace acies::planner {

/// Numbers of soldiers, by the contingent's index in the army.
using Men = std::map<int, int>;

class MannedTactic {
public:
    MannedTactic(const GameConfig &config, const Army &army, Tactic tactic);

    /// Returns nobody for a place that is not a line of the tactic.
    Men menOf(LinePlace place) const;
    Line &line(LinePlace place) { return m_tactic.line(place); }

    /// `to` is the line's place after the move.
    void move(LinePlace from, LinePlace to);
    /// Adds a line that has no men yet.
    void insert(LinePlace to, const Line &line);
    /// Brings whole contingents into a line, and removes the lines that this empties. Returns the line's new place.
    LinePlace give(LinePlace to, const std::vector<int> &contingents);
    /// Sends half of a line's men into a copy of it, right behind. Contingents are kept whole if there are several.
    void split(LinePlace place);

    /// Changes only the slots of the categories that need it. If the slots cannot say exactly who stands where, as
    /// when several lines hold more contingents than they have slots, each line still keeps its number of men.
    Tactic tactic() const;

private:
    /// A line's men by slot. Once the line has been changed, all its men are in one entry.
    using LineMen = std::vector<Men>;
    using ArmyMen = ByEnum<Sector, std::vector<LineMen>>;

    ArmyMen menUnder(const Tactic &tactic) const;
    LineMen &slotsOf(LinePlace place) { return m_men[place.sector][place.index]; }
    const std::string &categoryOf(int contingent) const;
    Men ofCategory(Men men, const std::string &category) const;
    void addLinesForTheRest();
    void fitSlotsToMen(LinePlace place);
    int misplacedUnder(const Tactic &tactic, const std::string &category) const;
    std::vector<Men> menBySlot(LinePlace place, const std::string &category) const;
    Tactic withShares(Tactic tactic, const std::string &category, bool namesTroops) const;

    const GameConfig *m_config;
    const Army *m_army;
    Tactic m_tactic;
    ArmyMen m_men;
};

} // namespace acies::planner
