#include "planner/desk.h"

namespace acies {

Desk::Desk(QObject *parent) : QObject(parent)
{
    for (TacticDocument &document : m_documents) {
        m_history.addStack(&document.history());
        connect(&document, &TacticDocument::changed, this, &Desk::changed);
        connect(&document, &TacticDocument::selectionChanged, this, &Desk::selectionChanged);
    }
}

Desk::~Desk() { m_history.disconnect(); }

void Desk::open(const LoadedBattle &loaded, Side side)
{
    m_loaded = loaded;
    for (const Side us : bothSides) {
        // Nobody must see one side's tactic beside the other's from the last battle.
        const QSignalBlocker quiet(m_documents[us]);
        m_documents[us].reset(loaded.battle.sides[us].tactic, loaded.tacticPaths[us]);
    }
    setSide(side);
}

Battle Desk::battle() const
{
    Battle battle = m_loaded.battle;
    for (const Side us : bothSides)
        battle.sides[us].tactic = m_documents[us].tactic();
    return battle;
}

void Desk::setArmy(const Army &army)
{
    m_loaded.battle.sides[m_side].army = army;
    m_loaded.battle.history.reset();
    setSide(m_side);
}

void Desk::setSide(Side side)
{
    m_side = side;
    m_history.setActiveStack(&document().history());
    Q_EMIT opened();
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

bool Desk::holds(const Battle &fought, const GameConfig &config) const
{
    Battle own = m_loaded.battle;
    own.field.columns = own.field.columns > 0 ? own.field.columns : fought.field.columns;
    own.field.rows = own.field.rows > 0 ? own.field.rows : fought.field.rows;
    for (const Side us : bothSides)
        own.sides[us].tactic = fought.sides[us].tactic;
    return own == fought && config == *m_loaded.config;
}

} // namespace acies
