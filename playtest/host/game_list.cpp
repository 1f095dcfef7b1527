#include "playtest/host/game_list.h"

#include "playtest/host/host.h"
#include "playtest/host/problems.h"

namespace acies::playtest {

const HostableGame &gameOf(const Documents &documents)
{
    const std::string &name = documents.at("game");
    const auto found = std::ranges::find(hostableGames(), name, &HostableGame::name);
    if (found == hostableGames().end())
        throw std::out_of_range(name);
    return *found;
}

std::unique_ptr<HostedGame> makeHostedGame(HostContext &context)
{
    return gameOf(context.store->documents()).make(context);
}

std::optional<Documents> loadGame(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    if (!isRereadable(path, diagnostics))
        return std::nullopt;
    Diagnostics ignored;
    const auto found = std::ranges::find(hostableGames(), kindOfFile(path, ignored), &HostableGame::file);
    return (found != hostableGames().end() ? *found : hostableGames().front()).load(path, mods, diagnostics);
}

int playersToInvite(const Documents &documents) { return gameOf(documents).playersToInvite(documents); }

std::string checkGameFile(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    loadGame(path, mods, diagnostics);
    return {};
}

std::string checkRecord(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    try {
        if (std::unique_ptr<SessionStore> store = SessionStore::snapshotOf(path, diagnostics)) {
            store->journal();
            const Host host(std::move(store), makeHostedGame, {}, 0);
        }
    } catch (const std::exception &error) {
        reportReadError(path, error, problems::damagedRecord, diagnostics);
    }
    return {};
}

} // namespace acies::playtest
