// The host of a game, without sockets: it takes each connection's messages and returns what to send back. Nothing is
// acknowledged or shown before it is on the disk.
#pragma once

#include "playtest/host/hosted_game.h"
#include "playtest/host/rate_limiter.h"

namespace acies::playtest {

using ConnectionId = std::int64_t;

struct Outgoing {
    enum class Kind : std::uint8_t { Text, File, Close };

    ConnectionId connection = 0;
    Kind kind = Kind::Text;
    std::string bytes;
};

/// Any member function throws if the record cannot be written, and the host must then be destroyed. The record holds
/// everything that was acknowledged, so a new host can resume from it.
class Host {
public:
    /// `randomSeed` seeds the game's random draws that need not be secret.
    Host(std::unique_ptr<SessionStore> store, const GameMaker &makeGame, Path scratch, std::uint64_t randomSeed);

    /// Sets both clocks. Call it before anything else that happens at that time. `elapsed` counts from the construction
    /// of this host, and `unixTime` from 1970.
    void setTime(Millis elapsed, Millis unixTime);
    void receive(ConnectionId connection, std::string_view text);
    void removeConnection(ConnectionId connection);
    /// Commits changes and returns the messages to send. A connection that `isBehind` in its reading gets only answers;
    /// its views and files wait for a later call.
    std::vector<Outgoing> commitAndCollect(const std::function<bool(ConnectionId)> &isBehind);
    std::vector<BackgroundJob> takeJobs() { return std::exchange(m_context.jobs, {}); }
    bool isAuthenticated(ConnectionId connection) const { return m_connections.contains(connection); }

    /// The scheme, host and port that every invitation starts with. It is saved in the record.
    const std::string &address() const { return m_address; }
    void setAddress(const std::string &address);
    /// Creates invitations until `count` of them have this role, not counting revoked ones.
    void ensureInvitations(Role role, int count);
    const std::map<PersonId, Participant> &people() const { return m_context.people; }
    /// Returns an empty string for someone who was never invited.
    std::string keyOf(PersonId person) const;
    std::string invitationOf(PersonId person) const;
    const HostedGame &game() const { return *m_game; }

private:
    /// The data of an invitation that only the host knows.
    struct Credential {
        std::string key;
        std::string client; ///< The token of the client process that sent the last request.
        std::int64_t lastRequestId = 0; ///< The last request's id, so that a resent request is not carried out twice.
        std::int64_t journalBytes = 0; ///< The number of bytes that this person has added to the journal.

        static void fields(auto &self, auto field)
        {
            field("key", self.key);
            field("client", self.client);
            field("request", self.lastRequestId);
            field("written", self.journalBytes);
        }
    };

    struct Connection {
        PersonId person = nobody;
        std::string client;
        bool scripted = false;
        std::optional<Json> sentView; ///< The parts of the view as last sent; unset if the whole view must be sent.
        int settingNumber = 0;
        std::int64_t lastTalkId = 0; ///< The id of the last chat entry or note that was considered for sending.
        bool fetching = false;
        std::optional<std::string> file;
    };

    // In host.cpp: connections, and what is sent to them.
    void handleHello(ConnectionId connection, const Json &hello);
    void handleRequest(ConnectionId connection, const Json &request, std::int64_t id);
    void startFetch(ConnectionId connection, const Json &request, std::int64_t id);
    void answer(ConnectionId connection, Json message);
    void refuse(ConnectionId connection, const Refused &refused, std::optional<std::int64_t> id = {});
    void disconnectPerson(PersonId person, Refusal reason);
    void setPresent(PersonId person, bool present);
    Json staffView(Role role) const;
    Json changesFor(Connection &connection, const Json &view) const;

    // In host_requests.cpp: the requests that are common to all games.
    void dispatch(Participant &who, const std::string &type, const Json &request);
    void join(Participant &who, const Json &request);
    void manage(const Participant &host, const std::string &type, const Json &request);
    void say(const Participant &who, const Json &request);
    void note(const Participant &who, const Json &request);
    void removeNote(const Participant &who, const Json &request);
    void pause(const Participant &host, const Json &request);
    void erase(PersonId person);
    void invite(Role role);
    void issueKey(PersonId person);
    Participant &personIn(const Json &request);
    PersonId personOrNobodyIn(const Json &request);
    void savePerson(const Participant &person) { m_context.store->put("person", person.id, person); }
    void resendAllViews();

    HostContext m_context;
    std::unique_ptr<HostedGame> m_game;
    std::map<PersonId, Credential> m_credentials;
    std::map<PersonId, RateLimiter> m_rateLimiters;
    std::map<std::int64_t, JournalEntry> m_chatAndNotes; ///< Chat and notes, by journal id.
    std::map<ConnectionId, Connection> m_connections; ///< The connections that have presented a valid key.
    std::vector<Outgoing> m_answers;
    std::string m_address;
    Millis m_hostedBefore = 0;
    Millis m_clockSavedAt = 0;
    std::optional<Millis> m_stoppedAt; ///< When the last host was last known to run, until this one has logged that.
};

} // namespace acies::playtest
