// The host of a game, without its sockets: it takes each link's messages, and says what to send back. Nothing is
// acknowledged or shown before it is on the disk.
#pragma once

#include "sim/hosting/allowance.h"
#include "sim/hosting/hosted_game.h"

namespace acies {

using LinkId = std::int64_t;

struct Outgoing {
    enum class Kind : std::uint8_t { Text, File, HangUp };

    LinkId link = 0;
    Kind kind = Kind::Text;
    std::string bytes;
};

/// Any member throws if the record cannot be written. The host must then be dropped: the record is as it was last
/// acknowledged, and a new host goes on from there.
class Host {
public:
    /// `lotSeed` is for the game's draws that need no secrecy.
    Host(std::unique_ptr<Ledger> ledger, const GameMaker &makeGame, Path scratch, std::uint64_t lotSeed);

    /// Both clocks, before anything else that happens at that time. `running` counts from the making of this host.
    void setTime(Millis running, Millis calendar);
    void receive(LinkId link, std::string_view text);
    void drop(LinkId link);
    /// Commits, and gives what is to be sent. A link that `isBehind` in its reading gets only answers for now.
    std::vector<Outgoing> settle(const std::function<bool(LinkId)> &isBehind);
    std::vector<Chore> takeChores() { return std::exchange(m_hall.chores, {}); }
    bool knows(LinkId link) const { return m_links.contains(link); }

    /// The start of every invitation, up to its person. It is remembered in the record.
    const std::string &address() const { return m_address; }
    void setAddress(const std::string &address);
    /// Makes sure of this many invitations with the role, not counting those revoked.
    void provide(Role role, int count);
    const std::map<PersonId, Participant> &people() const { return m_hall.people; }
    /// Empty for someone who was never invited.
    std::string keyOf(PersonId person) const;
    std::string invitationOf(PersonId person) const;
    const HostedGame &game() const { return *m_game; }

private:
    /// What only the host knows of an invitation.
    struct Pass {
        std::string key;
        std::string client; ///< Which run of a program sent the last request,
        std::int64_t request = 0; ///< and its id, so that one sent again after a break is not done twice.
        std::int64_t written = 0; ///< The bytes that they have added to the journal.

        static void fields(auto &self, auto field)
        {
            field("key", self.key);
            field("client", self.client);
            field("request", self.request);
            field("written", self.written);
        }
    };

    struct Link {
        PersonId person = nobody;
        std::string client;
        bool scripted = false;
        std::optional<Json> shown; ///< The parts of the view as last sent; nothing if the whole is due.
        std::int64_t heard = 0; ///< The last entry of the talk that has been looked at for it.
        bool fetching = false;
        std::optional<std::string> file;
    };

    // In host.cpp: links, and what they are sent.
    void greet(LinkId link, const Json &hello);
    void serve(LinkId link, const Json &request, std::int64_t id);
    void startFetch(LinkId link, const Json &request, std::int64_t id);
    void answer(LinkId link, Json message);
    void refuse(LinkId link, const Refused &refused, std::optional<std::int64_t> id = {});
    void hangUpOn(PersonId person, Refusal reason);
    void setPresent(PersonId person, bool present);
    Json staffView(Role role) const;
    Json changesFor(Link &link, const Json &view) const;

    // In host_requests.cpp: what people may do in any game.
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
    void keep(const Participant &person) { m_hall.ledger->put("person", person.id, person); }
    void showAllAfresh();

    Hall m_hall;
    std::unique_ptr<HostedGame> m_game;
    std::map<PersonId, Pass> m_passes;
    std::map<PersonId, Allowance> m_allowances;
    std::map<std::int64_t, JournalEntry> m_talk; ///< Chat and notes.
    std::map<LinkId, Link> m_links; ///< Those that have shown a key.
    std::vector<Outgoing> m_answers;
    std::string m_address;
    Millis m_hostedBefore = 0;
    Millis m_clockKept = 0;
};

} // namespace acies
