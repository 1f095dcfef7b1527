#include "playtest/net/server.h"

#include "playtest/host/limits.h"
#include "playtest/host/problems.h"

#include <QDateTime>
#include <QNetworkInterface>
#include <QSslPreSharedKeyAuthenticator>
#include <QTcpSocket>
#include <QWebSocket>
#include <QWebSocketServer>

namespace acies::playtest {
namespace {

constexpr qint64 behindAtBytes = 1 << 20;
/// Answers are sent even to a client that is behind in its reading, so unread data also needs a hard limit.
constexpr qint64 mostUnreadBytes = limits::answerBytes + 8 * behindAtBytes;
constexpr Millis pingEvery = 5000;
constexpr Millis pongTimeout = 30'000;
constexpr qint64 slowestBytesAMilli = 50;
constexpr Millis helloWithin = 10'000;
constexpr int maxUnauthenticated = 200;

std::unique_ptr<SessionStore> openRecord(const ServerOptions &options, Diagnostics &diagnostics)
{
    if (!options.record)
        return SessionStore::inMemory(options.documents.value());
    std::unique_ptr<SessionStore> store = SessionStore::open(*options.record, diagnostics, options.documents);
    if (store && options.documents && store->documents() != *options.documents) {
        diagnostics.error({options.record->string()}, problems::otherPlaytest);
        return nullptr;
    }
    return store;
}

/// Picks the address to put in invitations when the host listens on all of this computer's addresses.
QHostAddress reachableAddress(bool listensOnIpv6)
{
    QList<QHostAddress> addresses = networkAddresses();
    for (const QHostAddress &each : QNetworkInterface::allAddresses())
        if (listensOnIpv6 && each.protocol() == QAbstractSocket::IPv6Protocol && !each.isLoopback()
            && !each.isLinkLocal())
            addresses << each;
    return addresses.value(0, QHostAddress::LocalHost);
}

} // namespace

QList<QHostAddress> networkAddresses()
{
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf(
        [](const QHostAddress &each) { return each.isLoopback() || each.protocol() != QAbstractSocket::IPv4Protocol; });
    return addresses;
}

Server::Server()
{
    m_clock.start();
    // Flushing is deferred, so that all the messages that arrive together share one write to the disk.
    m_flushTimer.setSingleShot(true);
    connect(&m_flushTimer, &QTimer::timeout, this, [this] { guarded([this] { flush(); }); });
    connect(&m_peerCheckTimer, &QTimer::timeout, this, [this] { onHost([this] { checkPeers(); }); });
}

Server::~Server()
{
    stop();
    m_pool.waitForDone();
}

std::unique_ptr<Server> Server::start(const ServerOptions &options, const GameMaker &makeGame, Diagnostics &diagnostics)
{
    std::unique_ptr<Server> server(new Server);
    std::unique_ptr<SessionStore> store =
        server->m_scratch.isUsable(diagnostics) ? openRecord(options, diagnostics) : nullptr;
    if (!store)
        return nullptr;
    const SourceLocation place{options.record.value_or(Path()).string()};
    try {
        server->m_host = std::make_unique<Host>(std::move(store), makeGame, server->m_scratch.path(), secretNumber());
    } catch (const std::exception &fault) {
        reportReadError(place.file, fault, problems::damagedRecord, diagnostics);
        return nullptr;
    }
    Host &host = *server->m_host;
    if (!server->listen(options, options.port > 0 ? options.port : QUrl(QString::fromStdString(host.address())).port(0),
                        diagnostics))
        return nullptr;
    Invitation &own = server->m_own;
    Invitation advertised = own;
    if (!options.publicName.isEmpty())
        advertised.host = options.publicName;
    else if (!(QHostAddress(own.host) == options.address))
        advertised.host = reachableAddress(options.address != QHostAddress::AnyIPv4).toString();
    try {
        host.setAddress(advertised.address().toStdString());
        host.ensureInvitations(Role::Host, 1);
        host.ensureInvitations(Role::Observer, options.observers);
        host.ensureInvitations(Role::Player, options.players);
        server->flush();
    } catch (const std::exception &fault) {
        diagnostics.error(place, Problem::CannotWrite, {fault.what()});
        return nullptr;
    }
    for (const auto &[id, person] : host.people())
        if (person.role == Role::Host && !person.revoked && own.person == nobody)
            own = {own.host, own.port, own.encrypted, id, QString::fromStdString(host.keyOf(id))};
    server->m_peerCheckTimer.start(200);
    return server;
}

bool Server::listen(const ServerOptions &options, int port, Diagnostics &diagnostics)
{
    m_own.encrypted = options.encrypted || !options.address.isLoopback() || !options.publicName.isEmpty();
    m_listener = new QWebSocketServer(
        {}, m_own.encrypted ? QWebSocketServer::SecureMode : QWebSocketServer::NonSecureMode, this);
    m_listener->setMaxPendingConnections(maxUnauthenticated);
    if (m_own.encrypted)
        m_listener->setSslConfiguration(keyedTls());
    connect(m_listener, &QWebSocketServer::newConnection, this, &Server::accept);
    connect(m_listener, &QWebSocketServer::preSharedKeyAuthenticationRequired, this,
            [this](QSslPreSharedKeyAuthenticator *authenticator) {
                authenticator->setPreSharedKey(
                    QByteArray::fromStdString(m_host->keyOf(authenticator->identity().toInt())));
            });
    // Qt takes "::" to mean IPv6 only, whereas other programs include IPv4.
    const QHostAddress address = options.address == QHostAddress::AnyIPv6 ? QHostAddress::Any : options.address;
    if (!m_listener->listen(address, static_cast<quint16>(port))) {
        diagnostics.error({options.address.toString().toStdString() + ':' + std::to_string(port)},
                          problems::cannotListen, {m_listener->errorString().toStdString()});
        return false;
    }
    const bool isEverywhere = address == QHostAddress::AnyIPv4 || address == QHostAddress::Any;
    m_own.host = (isEverywhere ? QHostAddress(QHostAddress::LocalHost) : address).toString();
    m_own.port = m_listener->serverPort();
    return true;
}

void Server::accept()
{
    while (QWebSocket *socket = m_listener->nextPendingConnection()) {
        const ConnectionId connection = ++m_lastConnectionId;
        socket->setParent(this);
        // An observer sends little, so Nagle's algorithm would hold each view until the previous one's delayed ACK.
        for (QTcpSocket *stream : m_listener->findChildren<QTcpSocket *>())
            if (stream->peerPort() == socket->peerPort())
                stream->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setMaxAllowedIncomingFrameSize(limits::requestBytes);
        socket->setMaxAllowedIncomingMessageSize(limits::requestBytes);
        m_peers[connection] = {socket, m_clock.elapsed(), 0, 0, {}};
        connect(socket, &QWebSocket::textMessageReceived, this, [this, connection](const QString &text) {
            onHost([&] { m_host->receive(connection, text.toStdString()); });
            // A rejected client must not get a second attempt while its refusal is still being sent.
            if (const auto peer = m_peers.find(connection);
                peer != m_peers.end() && !m_host->isAuthenticated(connection))
                disconnect(peer->second.socket, &QWebSocket::textMessageReceived, this, nullptr);
        });
        connect(socket, &QWebSocket::binaryMessageReceived, this,
                [this, connection] { onHost([&] { closeConnection(connection, false); }); });
        connect(socket, &QWebSocket::disconnected, this,
                [this, connection] { onHost([&] { closeConnection(connection, false); }); });
        connect(socket, &QWebSocket::pong, this, [this, connection](quint64 /*elapsed*/, const QByteArray &payload) {
            if (Peer &peer = m_peers.at(connection); !peer.ping.isEmpty() && payload == peer.ping) {
                peer.unread -= peer.pinged;
                peer.ping.clear();
                onHost([] {});
            }
        });
    }
    // The oldest unauthenticated connections are dropped, so that silent ones cannot keep an invited person out.
    std::vector<ConnectionId> unauthenticated;
    for (const auto &[connection, peer] : m_peers)
        if (!m_host->isAuthenticated(connection))
            unauthenticated.push_back(connection);
    for (int i = 0; i + maxUnauthenticated < std::ssize(unauthenticated); ++i)
        closeConnection(unauthenticated[i], false);
}

void Server::guarded(const std::function<void()> &work)
{
    if (m_stop.stop_requested())
        return;
    try {
        m_host->setTime(m_clock.elapsed(), QDateTime::currentMSecsSinceEpoch());
        work();
    } catch (const std::exception &fault) {
        stop();
        Q_EMIT failed(QString::fromUtf8(fault.what()));
    }
}

void Server::onHost(const std::function<void()> &work)
{
    guarded(work);
    if (!m_flushTimer.isActive())
        m_flushTimer.start(0);
}

void Server::flush()
{
    const auto isBehind = [this](ConnectionId connection) { return m_peers.at(connection).unread > behindAtBytes; };
    for (const Outgoing &outgoing : m_host->commitAndCollect(isBehind))
        send(outgoing);
    for (BackgroundJob &job : m_host->takeJobs())
        m_pool.start([this, chore = std::move(job), stop = m_stop.get_token()] {
            std::function<void()> finish;
            try {
                finish = chore(stop);
            } catch (...) {
                finish = [fault = std::current_exception()] { std::rethrow_exception(fault); };
            }
            QMetaObject::invokeMethod(this, [this, finish] { onHost(finish); }, Qt::QueuedConnection);
        });
}

void Server::send(const Outgoing &outgoing)
{
    const auto found = m_peers.find(outgoing.connection);
    if (found == m_peers.end())
        return;
    Peer &peer = found->second;
    peer.unread += std::ssize(outgoing.bytes);
    if (outgoing.kind == Outgoing::Kind::Close || peer.unread > mostUnreadBytes)
        return closeConnection(outgoing.connection, outgoing.kind == Outgoing::Kind::Close);
    if (outgoing.kind == Outgoing::Kind::File)
        peer.socket->sendBinaryMessage(QByteArray::fromStdString(outgoing.bytes));
    else
        peer.socket->sendTextMessage(QString::fromStdString(outgoing.bytes));
    if (peer.unread > behindAtBytes / 4)
        ping(peer);
}

void Server::ping(Peer &peer)
{
    if (!peer.ping.isEmpty())
        return;
    peer.since = m_clock.elapsed();
    peer.pinged = peer.unread;
    peer.ping = QByteArray::number(static_cast<qulonglong>(secretNumber()));
    peer.socket->ping(peer.ping);
}

void Server::checkPeers()
{
    std::vector<ConnectionId> overdue;
    for (auto &[connection, peer] : m_peers) {
        const Millis waited = m_clock.elapsed() - peer.since;
        if (m_host->isAuthenticated(connection)
                ? !peer.ping.isEmpty() && waited > pongTimeout + peer.pinged / slowestBytesAMilli
                : waited > helloWithin)
            overdue.push_back(connection);
        else if (m_host->isAuthenticated(connection) && (waited > pingEvery || peer.unread > behindAtBytes))
            ping(peer);
    }
    for (const ConnectionId connection : overdue)
        closeConnection(connection, false);
}

void Server::closeConnection(ConnectionId connection, bool flushFirst)
{
    const auto gone = m_peers.extract(connection);
    if (!gone)
        return;
    QWebSocket *socket = gone.mapped().socket;
    socket->disconnect(this);
    constexpr int closeDelayMs = 1000;
    // The socket is closed later, since this may be running inside one of its signals.
    QTimer::singleShot(flushFirst ? closeDelayMs : 0, socket, [socket] {
        socket->close();
        socket->flush();
        socket->abort();
        socket->deleteLater();
    });
    if (flushFirst)
        socket->flush();
    if (!m_stop.stop_requested())
        m_host->removeConnection(connection);
}

void Server::stop()
{
    m_stop.request_stop();
    m_peerCheckTimer.stop();
    if (m_listener != nullptr)
        m_listener->close();
    while (!m_peers.empty())
        closeConnection(m_peers.begin()->first, false);
}

} // namespace acies::playtest
