// What a host asks of the game that it runs, and what it lends to it.
#pragma once

#include "sim/hosting/ledger.h"
#include "sim/hosting/participant.h"

#include <random>
#include <stop_token>

namespace acies {

/// Long work, for another thread. It must not touch the game, and returns what the host's thread is then to do.
using Chore = std::function<std::function<void()>(const std::stop_token &)>;
/// Makes the bytes of a file, likewise. It may throw `Refused`.
using FileMaker = std::function<std::string(const std::stop_token &)>;

struct Hall {
    std::unique_ptr<Ledger> ledger;
    Path scratch; ///< A folder for files that are gone again at once.
    std::map<PersonId, Participant> people;
    Millis now = 0; ///< How long the game has been hosted. It stands still while no host runs.
    Millis calendar = 0; ///< Since 1970 began.
    std::vector<Chore> chores;
    std::mt19937_64 lots; ///< For draws that need no secrecy.

    JournalEntry log(PersonId who, const std::string &type, Json details = Json::object(),
                     PersonId about = nobody) const
    {
        JournalEntry entry{0, calendar, who, about, type, std::move(details)};
        ledger->log(entry);
        return entry;
    }

    /// Throws unless a game's map of its players has everyone who joined to play, and nobody who was not invited.
    void checkPlayers(const auto &players) const
    {
        for (const auto &[id, player] : players)
            expectSound(people.contains(id));
        for (const auto &[id, person] : people)
            expectSound(person.role != Role::Player || !person.hasJoined() || players.contains(id));
    }
};

/// From the system's own source, so that nobody can guess it.
std::uint64_t secretNumber();

/// A game keeps all its state in the hall's ledger as it changes, and reads it from there when it is made. It checks
/// a request whole, and throws `Refused`, before it changes anything.
class HostedGame {
public:
    HostedGame() = default;
    HostedGame(const HostedGame &) = delete;
    HostedGame &operator=(const HostedGame &) = delete;
    virtual ~HostedGame() = default;

    virtual std::string title() const = 0;
    virtual std::string consent() const = 0;

    /// What never changes, for those with this role.
    virtual Json setting(Role role) const = 0;
    /// All that one player may know now, as a map of parts. The host sends the parts that have changed.
    virtual Json playerView(PersonId player) const = 0;
    /// The same for every observer and host.
    virtual Json staffView() const = 0;
    /// Who hears this player's chat, besides the staff.
    virtual std::vector<PersonId> teamOf(PersonId player) const = 0;

    /// Any request that the host does not know itself.
    virtual void act(const Participant &who, const std::string &type, const Json &request) = 0;
    /// Of a request for a file.
    virtual FileMaker fetch(const Participant & /*who*/, const Json & /*request*/)
    {
        throw Refused(Refusal::NoSuchThing);
    }
    /// The place in the game that an observer pins a note to, checked.
    virtual Json pinOf(const Json & /*pin*/) const { return {}; }
    /// Time has passed.
    virtual void tick() {}

    /// A player has agreed to take part, or is back with a new invitation.
    virtual void admit(PersonId player) = 0;
    /// Their invitation is revoked, so nobody is to wait for them.
    virtual void dismiss(PersonId player) = 0;
    /// After `dismiss`: nothing of theirs is to stay in the game's state or files.
    virtual void erase(PersonId player) = 0;
};

/// Throws if the hall's ledger is damaged, or of a game that it does not know.
using GameMaker = std::function<std::unique_ptr<HostedGame>(Hall &)>;

} // namespace acies
