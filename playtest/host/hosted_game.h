// The interface that a game implements to be hosted, and the context that the host provides to it.
#pragma once

#include "playtest/host/participant.h"
#include "playtest/host/session_store.h"

#include <random>
#include <stop_token>

namespace acies::playtest {

/// Slow work for another thread. It must not touch the game, and returns a function to run on the host's thread.
using BackgroundJob = std::function<std::function<void()>(const std::stop_token &)>;
/// Produces the bytes of a file on another thread, and so must not touch the game. It may throw `Refused`.
using FileMaker = std::function<std::string(const std::stop_token &)>;

struct HostContext {
    std::unique_ptr<SessionStore> store;
    Path scratchFolder; ///< A folder for temporary files.
    std::map<PersonId, Participant> people;
    Millis now = 0; ///< The total time for which the game has been hosted. It stops while no host runs.
    Millis unixTime = 0; ///< Wall-clock time since the start of 1970.
    Millis waited = 0; ///< How long the request that is being handled had to wait in its client.
    std::vector<BackgroundJob> jobs;
    std::mt19937_64 rng; ///< For random draws that need not be secret.

    Millis timeOfAction() const { return unixTime - waited; }

    JournalEntry log(PersonId who, const std::string &type, Json details = Json::object(),
                     PersonId about = nobody) const
    {
        if (waited > 0)
            details["waited_ms"] = waited;
        JournalEntry entry{0, timeOfAction(), who, about, type, std::move(details)};
        store->log(entry);
        return entry;
    }

    /// Throws unless `players` contains everyone who joined as a player, and nobody who was not invited.
    void checkPlayers(const auto &players) const
    {
        for (const auto &[id, player] : players)
            expectValid(people.contains(id));
        for (const auto &[id, person] : people)
            expectValid(person.role != Role::Player || !person.hasJoined() || players.contains(id));
    }
};

/// Returns an unguessable number from the system's random device.
std::uint64_t secretNumber();

/// A game saves every change of its state to the context's store, and loads the state from there on construction. It
/// validates a request completely, and throws `Refused` if need be, before it changes anything.
class HostedGame {
public:
    HostedGame() = default;
    HostedGame(const HostedGame &) = delete;
    HostedGame &operator=(const HostedGame &) = delete;
    virtual ~HostedGame() = default;

    virtual std::string title() const = 0;
    virtual std::string consent() const = 0;

    /// The data that never changes during the game, as this person may see it.
    virtual Json setting(const Participant &who) const = 0;
    /// A game with several settings numbers them. A person whose number changes is sent the whole view again.
    virtual int settingNumberOf(PersonId /*person*/) const { return 0; }
    /// Everything that one player may know now, as a map of parts. The host sends only the parts that have changed.
    virtual Json playerView(PersonId player) const = 0;
    /// The view that all observers and hosts share, as a map of parts.
    virtual Json staffView() const = 0;
    /// The players who receive this player's chat. The staff always receive it too.
    virtual std::vector<PersonId> teamOf(PersonId player) const = 0;

    /// Handles any request that the host does not handle itself.
    virtual void act(const Participant &who, const std::string &type, const Json &request) = 0;
    /// Validates a request for a file, and returns the function that produces the file.
    virtual FileMaker fetch(const Participant & /*who*/, const Json & /*request*/)
    {
        throw Refused(Refusal::NoSuchThing);
    }
    /// Validates and returns the place in the game that an observer pins a note to.
    virtual Json pinOf(const Json & /*pin*/) const { return {}; }
    /// Called whenever the host's clock is updated.
    virtual void tick() {}

    /// Called when a player consents to take part, or returns with a renewed invitation.
    virtual void admit(PersonId player) = 0;
    /// Called when a player's invitation is revoked. The game must no longer wait for that player.
    virtual void dismiss(PersonId player) = 0;
    /// Called after `dismiss`. Removes all of the player's data from the game's state and files.
    virtual void erase(PersonId player) = 0;
};

/// Creates the game that the context's store holds. Throws if the store is damaged or holds an unknown game.
using GameMaker = std::function<std::unique_ptr<HostedGame>(HostContext &)>;

} // namespace acies::playtest
