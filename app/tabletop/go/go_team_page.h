// The Go*Team page: the lobby, with set-ups to choose from and to change.
#pragma once

#include "app/hosted/lobby.h"
#include "sim/tabletop/go/setup.h"

namespace acies {

/// Null unless the seat is at a game of Go*Team.
QWidget *makeGoRoom(Seat &seat);

class GoTeamPage : public QWidget {
    Q_OBJECT

public:
    /// `makeOtherRoom` is for an invitation or a record that turns out to be of another game.
    explicit GoTeamPage(Profile &profile, RoomMaker makeOtherRoom = {});

    Lobby &lobby() { return *m_lobby; }
    /// Offers a set-up and chooses it, or goes on from a record. Faults go to the lobby's `troubled`.
    void open(const Path &path);

private:
    struct Offered {
        GoSetup setup;
        std::optional<Path> path;
    };

    QWidget *makePicker();
    const Offered &chosen() const { return m_offered.at(m_choice->currentIndex()); }
    void offer(const Offered &offered);
    void describe();
    void change();

    std::vector<Offered> m_offered;
    QComboBox *m_choice = new QComboBox;
    QLabel *m_description = paragraph({}, "muted");
    Lobby *m_lobby = nullptr;
};

} // namespace acies
