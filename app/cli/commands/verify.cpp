// The `verify` command checks the score of an answer to a challenge.
#include "planner/text/game_words.h"
#include "sim/game/challenge.h"
#include "sim/model/rating.h"
#include "viewer/console/command_line.h"
#include "viewer/text/json.h"
#include "viewer/text/words.h"

#include <nlohmann/json.hpp>

namespace acies::app {

using namespace viewer;

namespace {

struct VerifyOptions : SharedOptions {
    Path file;
    int jobs = 1;
};

ExitStatus runVerify(const VerifyOptions &options)
{
    Diagnostics diagnostics;
    const std::optional<LoadedGame> loaded = loadGame(options.file, diagnostics);
    if (!loaded)
        return report(diagnostics);
    const auto &[game, config] = *loaded;
    if (game.mode != SoloGame::Mode::Challenge)
        return reportUsageError(Words::tr("this file is a saved game, and not a challenge or an answer to one"));
    Progress progress;
    const auto show = [&](double) { return progress.update([] { return Words::tr("Fighting…"); }); };
    const bool isTrue = verifyAttempts(game, {config, options.jobs, show}, {options.file.string()}, diagnostics);
    progress.clear();
    if (!isTrue)
        return wasInterrupted() ? reportCancelled() : report(diagnostics);
    const std::string code = challengeCode(*config, game);
    if (!options.json) {
        print(Words::tr("Challenge %1").arg(toQt(code)));
        print(planner::challengeScoreText(*config, game));
        return Done;
    }
    OrderedJson attempts = OrderedJson::array();
    for (const Round &round : game.rounds)
        attempts.push_back(
            {{"wins", round.wins}, {"points", std::llround(cost(*config, round.army))}, {"lost", round.lost}});
    printRaw(jsonLine({{"challenge", code},
                       {"battles", challengeSeeds.count},
                       {"attempts", attempts},
                       {"best", game.rounds.empty() ? OrderedJson() : OrderedJson(bestAttemptOf(*config, game) + 1)}}));
    return Done;
}

} // namespace

void addVerifyCommand(CommandLine &line)
{
    const auto [command, options] =
        line.add("verify", "Fight an answer to a challenge again, and print its true score", runVerify);
    command.addFile("file", options.file, "A challenge, or an answer to one").required();
    command.addJobs(options.jobs);
}

} // namespace acies::app
