// Puts a host on the network: its sockets, its clock and its background work. It knows no game.
#pragma once

#include "app/network/invitation.h"
#include "sim/files/scratch_folder.h"
#include "sim/hosting/host.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QThreadPool>
#include <QTimer>

class QWebSocket;
class QWebSocketServer;

namespace acies {

inline constexpr int usualPlayers = 15;

struct Venue {
    std::optional<Documents> documents; ///< Of a new game. Without them, that of the record goes on.
    std::optional<Path> record; ///< None for a rehearsal. One that holds the same game goes on.
    QHostAddress address = QHostAddress::LocalHost;
    int port = 0; ///< 0: the one that the record remembers, or else any that is free.
    QString publicName; ///< For the invitations, in place of the address.
    bool encrypted = false; ///< Off loopback it always is.
    int players = 0; ///< The invitations to make sure of.
    int observers = 0;
};

/// The IPv4 addresses at which other computers may reach this one.
QList<QHostAddress> networkAddresses();

class Server : public QObject {
    Q_OBJECT

public:
    /// Null after errors.
    static std::unique_ptr<Server> start(const Venue &venue, const GameMaker &makeGame, Diagnostics &diagnostics);
    ~Server() override;

    /// Only on the server's thread, and before any failure.
    const Host &host() const { return *m_host; }
    /// The first host's, by a way that works on this computer.
    const Invitation &ownInvitation() const { return m_own; }

Q_SIGNALS:
    /// It has stopped for good, since it cannot write the record. Clients keep what it has not acknowledged.
    void failed(const QString &reason);

private:
    /// Pings measure how much of what was sent has been read, which TLS hides from the socket's own count.
    struct Peer {
        QWebSocket *socket = nullptr;
        Millis since = 0; ///< Of the connection, or of the last ping.
        qint64 unread = 0;
        qint64 pinged = 0; ///< The part of `unread` that went before the ping.
        QByteArray ping; ///< Empty unless one is unanswered.
    };

    Server();
    bool listen(const Venue &venue, int port, Diagnostics &diagnostics);
    void accept();
    /// Runs something on the host, at the present time, and has the outcome sent soon.
    void onHost(const std::function<void()> &work);
    void guarded(const std::function<void()> &work);
    void settle();
    void send(const Outgoing &outgoing);
    void ping(Peer &peer);
    void patrol();
    void release(LinkId link, bool politely);
    void stop();

    ScratchFolder m_scratch;
    std::unique_ptr<Host> m_host;
    Invitation m_own;
    QWebSocketServer *m_listener = nullptr;
    std::map<LinkId, Peer> m_peers;
    LinkId m_lastLink = 0;
    QElapsedTimer m_clock;
    QTimer m_settling{this};
    QTimer m_patrol{this};
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace acies
