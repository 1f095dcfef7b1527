// What the planner has before it: a battle, both sides' tactics, and the side that the player plans for.
#pragma once

#include "planner/tactic/tactic_document.h"
#include "sim/files/game_files.h"

#include <QUndoGroup>

namespace acies {

class Desk : public QObject {
    Q_OBJECT

public:
    explicit Desk(QObject *parent = nullptr);
    ~Desk() override;

    void open(const LoadedBattle &loaded, Side side = 0);
    bool isOpen() const { return m_loaded.config != nullptr; }
    const ConfigPtr &config() const { return m_loaded.config; }
    /// With the tactics as they now stand.
    Battle battle() const;
    /// True if this is the battle on the desk, whatever its tactics.
    bool holds(const Battle &fought, const GameConfig &config) const;
    const PerSide<Place> &places() const { return m_loaded.sidePlaces; }
    /// The army takes the place of the player's.
    void setArmy(const Army &army);

    Side side() const { return m_side; }
    void setSide(Side side);
    const Army &army() const { return m_loaded.battle.sides[m_side].army; }
    TacticDocument &document() { return m_documents[m_side]; }
    TacticDocument &document(Side side) { return m_documents[side]; }
    const Tactic &tactic() const { return m_documents[m_side].tactic(); }
    QUndoGroup &history() { return m_history; }

Q_SIGNALS:
    /// Anything that the battle or the side depends on.
    void changed();
    void selectionChanged();
    /// Another battle, or the same from the other side.
    void opened();

private:
    LoadedBattle m_loaded;
    Side m_side = 0;
    PerSide<TacticDocument> m_documents;
    QUndoGroup m_history;
};

} // namespace acies
