// One person's place in a hosted game: the wait for the host, what they agree to, and then the game's own room.
#pragma once

#include "app/network/client.h"
#include "sim/files/storage.h"
#include "viewer/common/notices.h"

#include <QLineEdit>
#include <QStackedWidget>

namespace acies {

class Seat;
/// Null for a game that it does not know.
using RoomMaker = std::function<QWidget *(Seat &)>;

class Seat : public QWidget {
    Q_OBJECT

public:
    /// `record` is given only where this program is the host, and records.
    Seat(const Invitation &invitation, RoomMaker makeRoom, std::optional<Path> record = {});
    ~Seat() override;

    Client &client() { return m_client; }
    /// Once there is a room, as is the next.
    Role role() const { return m_client.welcome()->you.role; }
    Participant self() const { return m_client.part<Participant>("person", m_client.self()).value_or(Participant()); }
    const std::optional<Path> &record() const { return m_record; }
    MessageStrip &messages() { return *m_messages; }
    /// Who this is, and a button to leave, for the room to place.
    QWidget *makeBadge();
    /// In a window of its own, for someone else at this computer.
    void openAnother(const Invitation &invitation);

Q_SIGNALS:
    void leaving();
    void seated();

private:
    enum Page : int { NoticePage, ConsentPage, RoomPage };

    QWidget *makeNotice();
    QWidget *makeConsent();
    void join();
    void refresh();

    Client m_client;
    RoomMaker m_makeRoom;
    std::optional<Path> m_record;
    MessageStrip *m_messages = new MessageStrip;
    QLabel *m_warning = paragraph({}, "warning");
    QStackedWidget *m_pages = new QStackedWidget;
    QLabel *m_notice = paragraph({}, "subtitle");
    QLabel *m_title = paragraph({}, "welcome");
    QLabel *m_invitedAs = paragraph({}, "muted");
    QLabel *m_recorded = paragraph();
    QLabel *m_consent = paragraph();
    QLineEdit *m_name = new QLineEdit;
    QWidget *m_room = nullptr;
    QTimer m_fading;
};

/// A card of a readable width, in the middle of the space that it is given.
QWidget *centredCard(QLayout *contents, int width = 620);

} // namespace acies
