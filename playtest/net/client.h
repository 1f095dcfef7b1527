// One person's connection to a host, for any game. It mirrors their view and sends their requests one at a time. If the
// connection drops, it reconnects and resends whatever was not answered.
#pragma once

#include "playtest/host/participant.h"
#include "playtest/host/rate_limiter.h"
#include "playtest/host/wire.h"
#include "playtest/net/invitation.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

class QWebSocket;

namespace acies::playtest {

class Client : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Connecting, Up, Ended };

    struct Answer {
        std::optional<Refused> refused;
        QByteArray file; ///< The file that a "fetch" request returned.
    };
    using OnAnswer = std::function<void(const Answer &)>;

    /// The host marks the actions of a `scripted` client as test data.
    explicit Client(Invitation invitation, bool scripted = false);
    ~Client() override;

    const Invitation &invitation() const { return m_invitation; }
    Status status() const { return m_status; }
    /// The refusal that ended the connection for good, if any.
    const std::optional<Refused> &endReason() const { return m_endReason; }
    /// Qt's error message for the last failed or lost connection.
    const QString &lastError() const { return m_lastError; }
    /// Unset until the host has accepted the invitation.
    const std::optional<Welcome> &welcome() const { return m_welcome; }
    PersonId self() const { return m_invitation.person; }
    /// The estimated current time on the host's clock.
    Millis now() const { return m_hostTime + m_clock.elapsed() - m_hostTimeReceivedAt; }

    bool hasView() const { return m_parts.contains("setting"); }
    /// Returns a part of the view, or nothing if it is missing or is not of this type.
    template <class Value> std::optional<Value> part(const std::string &key) const
    {
        const auto found = m_parts.find(key);
        try {
            return found != m_parts.end() ? std::optional(fromJson<Value>(found->second)) : std::nullopt;
        } catch (const Refused &) {
            return std::nullopt;
        }
    }
    template <class Value> std::optional<Value> part(const std::string &kind, std::int64_t id) const
    {
        return part<Value>(partName(kind, id));
    }
    /// Returns the ids of all parts named "KIND/ID", in ascending order.
    std::vector<int> ids(const std::string &kind) const;

    /// Queues a request. `onAnswer` is not called if `context` has been destroyed by then. Without `onAnswer`, a
    /// refusal emits `refused`.
    void send(Json request, const QObject *context = nullptr, OnAnswer onAnswer = {});
    /// Works like `send`, for a state of which only the latest value matters. The request replaces the last one in the
    /// queue, if that is still waiting and has the same `topic`.
    void sendLatest(const std::string &topic, Json request, const QObject *context = nullptr, OnAnswer onAnswer = {});
    /// Emits `refused`, for a refusal that an `onAnswer` cannot handle or one that the host would make if asked.
    void report(const Refused &refusal) { Q_EMIT refused(refusal); }
    bool isSending(const std::string &topic) const;
    bool isIdle() const { return m_queue.empty(); }

Q_SIGNALS:
    void statusChanged();
    /// `keys` names the parts that were added, changed or removed.
    void changed(const QStringList &keys);
    void refused(const acies::playtest::Refused &refusal);
    /// Emitted for every text message from the host, unmodified.
    void messageReceived(const QString &message);

private:
    struct Request {
        Json message;
        std::string topic;
        std::function<void(const Answer &)> onAnswer;
        Millis madeAt = 0;
    };

    void open();
    void closeSocket();
    void handleDisconnect();
    void handleMessage(const QString &text);
    void adoptView(const Json &message);
    void sendNext();
    void finish(const Answer &answer);

    Invitation m_invitation;
    bool m_scripted;
    std::string m_token;
    QWebSocket *m_socket = nullptr;
    Status m_status = Status::Connecting;
    std::optional<Refused> m_endReason;
    QString m_lastError;
    std::optional<Welcome> m_welcome;
    std::map<std::string, Json> m_parts;
    std::deque<Request> m_queue;
    bool m_awaiting = false; ///< The first request in the queue has been sent and is not yet answered.
    std::int64_t m_lastId = 0;
    RateLimiter m_rateLimiter{0.7};
    QElapsedTimer m_clock;
    Millis m_lastReceivedAt = 0;
    Millis m_hostTime = 0;
    Millis m_hostTimeReceivedAt = 0;
    int m_failures = 0;
    bool m_keyWasRefused = false;
    QTimer m_retry{this};
    QTimer m_rateLimitTimer{this};
    QTimer m_pingTimer{this};
};

} // namespace acies::playtest
