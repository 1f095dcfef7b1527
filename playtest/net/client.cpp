#include "playtest/net/client.h"

#include "playtest/host/limits.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QSslPreSharedKeyAuthenticator>
#include <QUuid>
#include <QWebSocket>

namespace acies::playtest {

Client::Client(Invitation invitation, bool scripted)
    : m_invitation(std::move(invitation)), m_scripted(scripted),
      m_token(QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
    m_clock.start();
    m_retry.setSingleShot(true);
    m_rateLimitTimer.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Client::open);
    connect(&m_rateLimitTimer, &QTimer::timeout, this, &Client::sendNext);
    // Pings detect a lost network, such as an unplugged cable, which does not close the socket.
    connect(&m_pingTimer, &QTimer::timeout, this, [this] {
        constexpr Millis longestSilence = 25'000;
        if (m_socket != nullptr && m_clock.elapsed() - m_lastReceivedAt > longestSilence)
            handleDisconnect();
        else if (m_status == Status::Up)
            m_socket->ping();
    });
    m_pingTimer.start(5000);
    m_retry.start(0);
}

Client::~Client()
{
    if (m_socket != nullptr)
        m_socket->disconnect(this);
}

void Client::open()
{
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingMessageSize(limits::answerBytes);
    m_socket->setMaxAllowedIncomingFrameSize(limits::answerBytes);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    if (m_invitation.encrypted)
        m_socket->setSslConfiguration(keyedTls());
    const auto noteActivity = [this] { m_lastReceivedAt = m_clock.elapsed(); };
    noteActivity();
    connect(m_socket, &QWebSocket::pong, this, noteActivity);
    connect(m_socket, &QWebSocket::textFrameReceived, this, noteActivity);
    connect(m_socket, &QWebSocket::binaryFrameReceived, this, noteActivity);
    connect(m_socket, &QWebSocket::preSharedKeyAuthenticationRequired, this,
            [this](QSslPreSharedKeyAuthenticator *authenticator) {
                authenticator->setIdentity(QByteArray::number(m_invitation.person));
                authenticator->setPreSharedKey(m_invitation.key.toLatin1());
            });
    // A host that rejects the key cannot send an encrypted refusal, so it sends one of these TLS alerts. Any other
    // handshake failure is retried, since it may come from a tunnel while the host behind it restarts.
    connect(m_socket, &QWebSocket::alertReceived, this, [this](QSsl::AlertLevel /*level*/, QSsl::AlertType type) {
        m_keyWasRefused = m_status != Status::Up
            && (type == QSsl::AlertType::UnknownPskIdentity || type == QSsl::AlertType::BadRecordMac
                || type == QSsl::AlertType::DecryptError);
    });
    connect(m_socket, &QWebSocket::connected, this, [this] {
        m_rateLimiter.spend(limits::pointsForAHello, m_clock.elapsed());
        m_socket->sendTextMessage(QString::fromStdString(messageText({{"v", protocolVersion},
                                                                      {"type", "hello"},
                                                                      {"person", m_invitation.person},
                                                                      {"key", m_invitation.key.toStdString()},
                                                                      {"client", m_token},
                                                                      {"scripted", m_scripted}})));
    });
    connect(m_socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        // The handling is deferred, since Qt sets the error string only after this signal.
        if (state == QAbstractSocket::UnconnectedState)
            QTimer::singleShot(0, this, [this, socket = m_socket] {
                if (socket == m_socket)
                    handleDisconnect();
            });
    });
    connect(m_socket, &QWebSocket::textMessageReceived, this, &Client::handleMessage);
    connect(m_socket, &QWebSocket::binaryMessageReceived, this, [this](const QByteArray &file) { finish({{}, file}); });
    m_socket->open(m_invitation.socketUrl());
}

void Client::closeSocket()
{
    m_socket->disconnect(this);
    std::exchange(m_socket, nullptr)->deleteLater();
    m_awaiting = false;
}

void Client::handleDisconnect()
{
    m_lastError = m_socket->errorString();
    closeSocket();
    if (m_keyWasRefused) {
        m_endReason.emplace(Refusal::BadKey);
        m_status = Status::Ended;
    } else {
        m_status = Status::Connecting;
        m_retry.start(std::min(2000, 100 << std::min(++m_failures, 5)));
    }
    Q_EMIT statusChanged();
}

void Client::handleMessage(const QString &text)
{
    try {
        const Json message = parseMessage(text.toStdString());
        Q_EMIT messageReceived(text);
        const auto type = fieldOf<std::string>(message, "type");
        if (type == "welcome") {
            m_welcome = fromJson<Welcome>(message);
            m_status = Status::Up;
            m_failures = 0;
            m_lastError.clear();
            Q_EMIT statusChanged();
            sendNext();
        } else if (type == "view") {
            adoptView(message);
        } else if (type == "done") {
            finish({});
        } else if (type == "refused") {
            // A newer host may send reasons that this version does not know.
            const Refused refusal(fromId<Refusal>(fieldOf<std::string>(message, "reason")).value_or(Refusal::Failed),
                                  fieldOf<std::string>(message, "detail"));
            if (endsConnection(refusal.reason))
                throw Refused(refusal);
            finish({refusal, {}});
        }
    } catch (const Refused &refusal) {
        if (refusal.reason == Refusal::TooFast)
            return handleDisconnect();
        closeSocket();
        m_endReason = endsConnection(refusal.reason) ? refusal : Refused(Refusal::Malformed);
        m_status = Status::Ended;
        Q_EMIT statusChanged();
    }
}

void Client::adoptView(const Json &message)
{
    const auto parts = message.find("parts");
    refuseUnless(parts != message.end() && parts->is_object(), Refusal::Malformed);
    m_hostTime = std::clamp<Millis>(fieldOf<Millis>(message, "now"), 0, std::numeric_limits<Millis>::max() / 2);
    m_hostTimeReceivedAt = m_clock.elapsed();
    QStringList keys;
    if (fieldOf<bool>(message, "whole"))
        std::erase_if(m_parts, [&](const auto &old) {
            const bool gone = !parts->contains(old.first);
            if (gone)
                keys << QString::fromStdString(old.first);
            return gone;
        });
    for (auto part = parts->begin(); part != parts->end(); ++part) {
        if (part->is_null())
            m_parts.erase(part.key());
        else if (std::exchange(m_parts[part.key()], *part) == *part)
            continue;
        keys << QString::fromStdString(part.key());
    }
    Q_EMIT changed(keys);
}

std::vector<int> Client::ids(const std::string &kind) const
{
    const std::string start = kind + '/';
    std::vector<int> found;
    for (auto part = m_parts.lower_bound(start); part != m_parts.end() && part->first.starts_with(start); ++part)
        found.push_back(QByteArray::fromStdString(part->first.substr(start.size())).toInt());
    std::sort(found.begin(), found.end());
    return found;
}

void Client::send(Json request, const QObject *context, OnAnswer onAnswer)
{
    sendLatest({}, std::move(request), context, std::move(onAnswer));
}

void Client::sendLatest(const std::string &topic, Json request, const QObject *context, OnAnswer onAnswer)
{
    if (!topic.empty() && m_queue.size() > 1 && m_queue.back().topic == topic)
        m_queue.pop_back();
    request["v"] = protocolVersion;
    request["id"] = ++m_lastId;
    const auto deliver = [this, onAnswer = std::move(onAnswer),
                          listener =
                              QPointer<const QObject>(context != nullptr ? context : this)](const Answer &answer) {
        if (onAnswer && listener)
            onAnswer(answer);
        else if (!onAnswer && answer.refused)
            Q_EMIT refused(*answer.refused);
    };
    m_queue.push_back({std::move(request), topic, deliver, m_clock.elapsed()});
    sendNext();
}

bool Client::isSending(const std::string &topic) const
{
    return std::any_of(m_queue.begin(), m_queue.end(), [&](const Request &each) { return each.topic == topic; });
}

void Client::sendNext()
{
    if (m_status != Status::Up || m_awaiting || m_queue.empty())
        return;
    constexpr Millis shortestWaitTold = 1000;
    if (const Millis waited = m_clock.elapsed() - m_queue.front().madeAt; waited >= shortestWaitTold)
        m_queue.front().message["waited_ms"] = waited;
    const std::string text = messageText(m_queue.front().message);
    if (text.size() > limits::requestBytes) {
        m_awaiting = true;
        // The host would close the connection on an oversized request, so the client refuses it locally.
        const std::string refusal = messageText({{"v", protocolVersion},
                                                 {"type", "refused"},
                                                 {"id", m_queue.front().message["id"]},
                                                 {"reason", idOf(Refusal::Full)},
                                                 {"detail", ""}});
        return QTimer::singleShot(0, this, [this, refusal] { handleMessage(QString::fromStdString(refusal)); });
    }
    if (!m_rateLimiter.spend(RateLimiter::costOf(text.size()), m_clock.elapsed()))
        return m_rateLimitTimer.start(20);
    m_awaiting = true;
    m_socket->sendTextMessage(QString::fromStdString(text));
}

void Client::finish(const Answer &answer)
{
    if (!std::exchange(m_awaiting, false))
        return;
    const Request request = std::move(m_queue.front());
    m_queue.pop_front();
    sendNext();
    request.onAnswer(answer);
}

} // namespace acies::playtest
