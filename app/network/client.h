// One person's link to a host. It mirrors their view, sends their requests one at a time, and after a break it
// reconnects and sends again whatever was not answered. It knows no game.
#pragma once

#include "app/network/invitation.h"
#include "sim/hosting/allowance.h"
#include "sim/hosting/participant.h"
#include "sim/hosting/wire.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

class QWebSocket;

namespace acies {

class Client : public QObject {
    Q_OBJECT

public:
    enum class Link : std::uint8_t { Connecting, Up, Ended };

    struct Answer {
        std::optional<Refused> refused;
        QByteArray file; ///< Of a fetch.
    };
    using OnAnswer = std::function<void(const Answer &)>;

    /// What a `scripted` client does is marked as test data.
    explicit Client(Invitation invitation, bool scripted = false);
    ~Client() override;

    const Invitation &invitation() const { return m_invitation; }
    Link link() const { return m_link; }
    /// Why the link has ended.
    const std::optional<Refused> &ending() const { return m_ending; }
    /// Why the last try at connecting failed, in Qt's words.
    const QString &trouble() const { return m_trouble; }
    /// Nothing before the host's first answer.
    const std::optional<Welcome> &welcome() const { return m_welcome; }
    PersonId self() const { return m_invitation.person; }
    /// On the host's clock.
    Millis now() const { return m_hostTime + m_clock.elapsed() - m_heardTimeAt; }

    bool hasView() const { return m_parts.contains("setting"); }
    /// Nothing if it is missing, or not of this type.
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
    /// Of the parts "KIND/ID", in order.
    std::vector<int> ids(const std::string &kind) const;

    /// `onAnswer` is not called if `context` is gone by then. Without it, a refusal is signalled.
    void send(Json request, const QObject *context = nullptr, OnAnswer onAnswer = {});
    /// For a state of which only the latest matters: it takes the place of the last request that is still waiting,
    /// if that has the same `topic`.
    void sendLatest(const std::string &topic, Json request, const QObject *context = nullptr, OnAnswer onAnswer = {});
    /// Signals a refusal that an `onAnswer` cannot deal with, or one that the host would make if it were asked.
    void report(const Refused &refusal) { Q_EMIT refused(refusal); }
    bool isSending(const std::string &topic) const;
    bool isIdle() const { return m_queue.empty(); }

Q_SIGNALS:
    void linkChanged();
    /// The keys of the parts that have come, changed or gone.
    void changed(const QStringList &keys);
    void refused(const acies::Refused &refusal);
    /// Every text message, as it came.
    void heard(const QString &message);

private:
    struct Request {
        Json message;
        std::string topic;
        std::function<void(const Answer &)> onAnswer;
    };

    void open();
    void closeSocket();
    void lose();
    void hear(const QString &text);
    void adoptView(const Json &message);
    void pump();
    void finish(const Answer &answer);

    Invitation m_invitation;
    bool m_scripted;
    std::string m_token;
    QWebSocket *m_socket = nullptr;
    Link m_link = Link::Connecting;
    std::optional<Refused> m_ending;
    QString m_trouble;
    std::optional<Welcome> m_welcome;
    std::map<std::string, Json> m_parts;
    std::deque<Request> m_queue;
    bool m_awaiting = false; ///< The answer to the first of the queue.
    std::int64_t m_lastId = 0;
    Allowance m_allowance{0.7};
    QElapsedTimer m_clock;
    Millis m_heardAt = 0;
    Millis m_hostTime = 0;
    Millis m_heardTimeAt = 0;
    int m_failures = 0;
    bool m_keyWasRefused = false;
    QTimer m_retry{this};
    QTimer m_pacing{this};
    QTimer m_pulse{this};
};

} // namespace acies
