// Brings other plans, armies and fields into the battle on the desk: shipped ones, the user's, or a computer general's.
#pragma once

#include "planner/documents/battle_file.h"
#include "sim/study/coach/search.h"
#include "viewer/common/task.h"

#include <QMenu>

namespace acies {

class Supplies : public QObject {
    Q_OBJECT

public:
    /// Reading and drafting run in `task`.
    Supplies(Desk &desk, BattleFile &battleFile, Task &task, Profile &profile)
        : m_desk(desk), m_battleFile(battleFile), m_task(task), m_profile(profile)
    {
    }

    /// The menu lists what there is each time that it opens, for the piece that `piece` then gives. Of a setting,
    /// only the field is brought.
    void offerIn(QMenu *menu, const std::function<Piece()> &piece);
    /// False if the user would rather keep the unsaved piece that is there.
    bool take(Piece piece, const Battle &from, const std::optional<Path> &path);

Q_SIGNALS:
    void troubled(const acies::Diagnostics &diagnostics);

private:
    void fill(QMenu &menu, Piece piece);
    void fetch(Piece piece, const Path &path);
    void draftFor(Side us, Strength strength);

    Desk &m_desk;
    BattleFile &m_battleFile;
    Task &m_task;
    Profile &m_profile;
};

} // namespace acies
