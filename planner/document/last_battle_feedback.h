// Reports how the plan's lines and rules did in the last battle, for as long as they still match the edited plan.
#pragma once

#include "planner/document/battle_document.h"
#include "viewer/watch/loaded_replay.h"

namespace acies::planner {

class LastBattleFeedback : public QObject {
    Q_OBJECT

public:
    explicit LastBattleFeedback(BattleDocument &document);

    /// Stores a battle's results. They are reported only while the same battle is open in the BattleDocument.
    void setLastBattle(const viewer::LoadedReplay &replay);
    /// `ofLine` and `ofRule` look up the player's line at `place`. Both return null if nothing is known.
    const LineReport *ofLine(LinePlace place) const;
    const RuleReport *ofRule(LinePlace place, Rule rule) const;
    const OrderOfBattle &orderOfBattle() const { return m_orderOfBattle; }
    Tick lastTick() const { return m_lastTick; }

Q_SIGNALS:
    void changed();

private:
    BattleDocument &m_document;
    OrderOfBattle m_orderOfBattle;
    std::vector<LineReport> m_lines;
    Tick m_lastTick = 0;
    bool m_applies = false;
};

} // namespace acies::planner
