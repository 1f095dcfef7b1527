#include "planner/document/last_battle_feedback.h"

#include "planner/plan/formation/manned_tactic.h"

namespace acies::planner {

using namespace viewer;

LastBattleFeedback::LastBattleFeedback(BattleDocument &document) : m_document(document)
{
    connect(&document, &BattleDocument::changed, this, [this] {
        m_applies = m_orderOfBattle.config && m_document.matchesBattle(m_orderOfBattle.battle, *m_orderOfBattle.config);
    });
}

void LastBattleFeedback::setLastBattle(const LoadedReplay &replay)
{
    m_orderOfBattle = replay.orderOfBattle();
    m_lines = replay.debrief();
    m_lastTick = replay.summary().result.ticks;
    m_applies = m_document.matchesBattle(m_orderOfBattle.battle, *m_orderOfBattle.config);
    Q_EMIT changed();
}

/// A report belongs to the men whom it is about. Where two lines have equal men, as two wings often do, it goes to the
/// line that is unchanged, and otherwise to the one in its place, unless the plan has been mirrored since.
const LineReport *LastBattleFeedback::ofLine(LinePlace place) const
{
    const Tactic &now = m_document.tactic();
    if (!m_applies || !now.has(place))
        return nullptr;
    const Tactic &fought = m_orderOfBattle.battle.sides[m_document.side()].tactic;
    const MannedTactic before(*m_document.config(), m_document.army(), fought);
    const Men men = MannedTactic(*m_document.config(), m_document.army(), now).menOf(place);
    Tactic mirrored = now;
    mirror(mirrored);
    const LinePlace opposite{oppositeOf(place.sector), place.index};
    const auto likenessTo = [&](LinePlace then) {
        const Line &old = fought.line(then);
        const bool hasLeft = !now.has(then) || now.line(then).rules != old.rules || now.line(then).name != old.name;
        if (then == place)
            return old == now.line(place) ? 4 : 1;
        if (then == opposite && old == mirrored.line(opposite) && (!now.has(then) || now.line(then) != old))
            return 3;
        return hasLeft && old.rules == now.line(place).rules && old.name == now.line(place).name ? 2 : 0;
    };
    const LineReport *found = nullptr;
    int best = 0;
    for (const LineReport &outcome : m_lines)
        if (outcome.side == m_document.side() && fought.has(outcome.place) && before.menOf(outcome.place) == men
            && likenessTo(outcome.place) > best) {
            found = &outcome;
            best = likenessTo(outcome.place);
        }
    // What befell a wing on one side of the field says nothing of the other side.
    return best == 3 ? nullptr : found;
}

const RuleReport *LastBattleFeedback::ofRule(LinePlace place, Rule rule) const
{
    if (const LineReport *line = ofLine(place))
        for (const RuleReport &outcome : line->rules) {
            rule.priority = outcome.rule.priority;
            if (outcome.rule == rule)
                return &outcome;
        }
    return nullptr;
}

} // namespace acies::planner
