// The Playtest view: the lobby, with playtests to choose from.
#pragma once

#include "app/hosted/lobby.h"

namespace acies {

class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    /// `mods` gives those that lie over a playtest that is hosted from here. `makeOtherRoom` is for an invitation or
    /// a record that turns out to be of another game.
    PlaytestPage(Profile &profile, std::function<std::vector<Path>()> mods, const RoomMaker &makeOtherRoom);

    Lobby &lobby() { return *m_lobby; }
    /// Adds a playtest's file to those on offer, and chooses it.
    void offer(const Path &playtest);
    /// Null unless the seat is at a playtest.
    QWidget *makeRoom(Seat &seat);

Q_SIGNALS:
    void lessonWanted(const acies::Path &lesson);

private:
    QWidget *makePicker();
    Path chosen() const { return m_files->currentData().toString().toStdString(); }
    void describe();

    std::function<std::vector<Path>()> m_mods;
    QComboBox *m_files = new QComboBox;
    QLabel *m_description = paragraph({}, "muted");
    Lobby *m_lobby = nullptr;
};

} // namespace acies
