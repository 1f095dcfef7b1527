// What became of the plan's lines and rules in the last battle, for as long as they can still be recognised.
#pragma once

#include "planner/desk/desk.h"
#include "viewer/watch/recording.h"

namespace acies {

class Hindsight : public QObject {
    Q_OBJECT

public:
    explicit Hindsight(Desk &desk);

    /// It is of use only while its battle is the one on the desk.
    void learnFrom(const Recording &recording);
    /// Of the player's line. Null if nothing is known, as is the next.
    const LineRecord *ofLine(LinePlace place) const;
    const RuleRecord *ofRule(LinePlace place, Rule rule) const;
    Tick lastTick() const { return m_lastTick; }

Q_SIGNALS:
    void changed();

private:
    Desk &m_desk;
    Muster m_muster;
    std::vector<LineRecord> m_lines;
    Tick m_lastTick = 0;
    bool m_applies = false;
};

} // namespace acies
