// Fills a heat map with each troop type against each other.
#pragma once

#include "sim/study/balance/balance.h"
#include "viewer/widgets/heat_map.h"

namespace acies::planner {

class MatchupMap : public viewer::HeatMap {
    Q_OBJECT

public:
    MatchupMap();

    void setTable(BalanceTable table);
    const BalanceTable &table() const { return m_table; }

    /// Returns the index of the type in a row or column. The types that have rows come first.
    int typeAt(int place) const { return m_types.at(place); }

private:
    Cell cellAt(int type, int against) const;

    BalanceTable m_table;
    std::vector<int> m_types;
};

} // namespace acies::planner
