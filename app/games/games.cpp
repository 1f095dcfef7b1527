#include "app/games/games.h"

#include "sim/playtest/playtest_game.h"
#include "sim/tabletop/go/go_game.h"
#include "sim/tabletop/go/setup_file.h"

namespace acies {

std::unique_ptr<HostedGame> makeHostedGame(Hall &hall)
{
    const std::string &game = hall.ledger->documents().at("game");
    if (game == playtestGameName)
        return std::make_unique<PlaytestGame>(hall);
    if (game == goGameName)
        return std::make_unique<GoGame>(hall);
    throw std::out_of_range(game);
}

std::optional<Documents> loadGame(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    if (!isRereadable(path, diagnostics))
        return std::nullopt;
    if (isGoSetupFile(path)) {
        const std::optional<GoSetup> setup = loadGoSetup(path, diagnostics);
        return setup ? std::optional(documentsOf(*setup)) : std::nullopt;
    }
    const std::optional<LoadedPlaytest> loaded = loadPlaytest(path, mods, diagnostics);
    if (!loaded || !deploy(*loaded->config, loaded->battle, loaded->sidePlaces, diagnostics))
        return std::nullopt;
    return documentsOf(*loaded);
}

int usualPlayersOf(const Documents &documents)
{
    Diagnostics ignored;
    return documents.at("game") == goGameName ? readGoSetup(documents.at("setup"), ignored).value().players()
                                              : usualPlayers;
}

void checkRecord(const Path &path, Diagnostics &diagnostics)
{
    try {
        if (std::unique_ptr<Ledger> ledger = Ledger::snapshotOf(path, diagnostics)) {
            ledger->journal();
            const Host host(std::move(ledger), makeHostedGame, {}, 0);
        }
    } catch (const std::exception &fault) {
        reportReadingFault(path, fault, Problem::DamagedRecord, diagnostics);
    }
}

} // namespace acies
