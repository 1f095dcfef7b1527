// The Playtest view: the lobby, with playtests to choose from.
#pragma once

#include "planner/window/workspace.h"
#include "playtest/ui/lobby/lobby.h"

namespace acies::playtest {

class PlaytestView : public QWidget {
    Q_OBJECT

public:
    /// The workspace's open mods are applied to a playtest that is hosted from here.
    PlaytestView(planner::Workspace &workspace, const RoomMaker &makeRoom);

    Lobby &lobby() { return *m_lobby; }
    /// Adds a playtest's file to the list, and selects it.
    void offer(const Path &playtest);

private:
    QWidget *makePicker();
    Path chosen() const { return m_files->currentData().toString().toStdString(); }
    void describe();

    /// Without a file, starts a playtest of the open battle.
    void write(const std::optional<Path> &file);

    planner::Workspace &m_workspace;
    QComboBox *m_files = new QComboBox;
    QLabel *m_description = viewer::paragraph({}, "muted");
    Lobby *m_lobby = nullptr;
};

} // namespace acies::playtest
