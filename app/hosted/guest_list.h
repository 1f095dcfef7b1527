// Everyone who is invited, for the staff. The host also gets the means to invite, pause and remove them.
#pragma once

#include "app/hosted/seat.h"

#include <QTreeWidget>

#include <set>

namespace acies {

class GuestList : public QWidget {
    Q_OBJECT

public:
    /// `describe` fills a game's own columns for a player, from the part "player/ID".
    GuestList(Seat &seat, const QStringList &headings, std::function<QStringList(PersonId)> describe);

    /// For a game's own buttons, beside Pause. Only the host sees it.
    QHBoxLayout &playerTools() { return *m_playerTools; }
    /// For a game that lays the list out in its own way.
    QTreeWidget &list() { return *m_tree; }
    QLabel *outcomeLabel() { return m_done; }
    /// The selected players, or with no selection all who have joined.
    std::vector<PersonId> chosenPlayers() const;
    /// Nobody unless just one is selected.
    PersonId selected() const;
    void select(PersonId person);
    /// `request` once for each chosen player.
    void sendForEach(Json request);

Q_SIGNALS:
    void selectionChanged();
    void activated(acies::PersonId person);

private:
    QWidget *makeInvitationTools();
    QWidget *makePlayerTools();
    std::vector<Participant> selectedPeople() const;
    QString invitationOf(PersonId person) const;
    void copyInvitations();
    void openHere();
    void manage(const char *type, const QString &question);
    void refresh();
    void showPerson(PersonId id);

    Seat &m_seat;
    Client &m_client;
    std::function<QStringList(PersonId)> m_describe;
    QTreeWidget *m_tree = new QTreeWidget;
    std::map<PersonId, QTreeWidgetItem *> m_rows;
    std::set<PersonId> m_stale;
    QHBoxLayout *m_playerTools = nullptr;
    QLabel *m_whom = label({}, "muted");
    QLabel *m_done = label({}, "accent");
    QTimer m_refreshing;
};

} // namespace acies
