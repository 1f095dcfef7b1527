// The `generate` command makes up a battle.
#include "planner/text/game_words.h"
#include "sim/formats/file_kind.h"
#include "sim/formats/mod_reading.h"
#include "sim/formats/saving.h"
#include "sim/game/fresh_battle.h"
#include "sim/io/output.h"
#include "viewer/console/command_line.h"
#include "viewer/text/json.h"
#include "viewer/text/terms.h"

#include <nlohmann/json.hpp>

namespace acies::app {

using namespace viewer;

namespace {

struct GenerateOptions : SharedOptions {
    Seed seed = 1;
    int points = usualBattlePoints;
    std::vector<Path> periods;
    std::optional<Path> output;
};

ExitStatus runGenerate(const GenerateOptions &options)
{
    Diagnostics diagnostics;
    const ConfigPtr config = loadConfig(options.mods, diagnostics);
    const std::vector<Period> periods = config
        ? loadPeriods(options.periods.empty() ? filesCarriedBy(options.mods, periodFile) : options.periods, *config,
                      diagnostics)
        : std::vector<Period>();
    const Path output = options.output.value_or(Path());
    mayReplace(output, [](const Path &path) { return isOfKind(path, battleFile); }, diagnostics);
    if (diagnostics.hasErrors())
        return report(diagnostics);

    Battle battle = freshBattle(*config, periods, options.seed, options.points).battle;
    battle.briefing = planner::objectiveText(battle).toStdString();
    if (!saveBytes(output, editedBattleText({}, output, battle, {{}, {}, options.mods}), diagnostics))
        return report(diagnostics);
    if (options.json)
        printRaw(jsonLine({{"name", battle.name},
                           {"sides", {battle.sides[0].shownName(), battle.sides[1].shownName()}},
                           {"held_by", orNull(battle.field.landmarks.front().heldBy)}}));
    else
        print(toQt(battle.briefing));
    return report(diagnostics);
}

} // namespace

void addGenerateCommand(CommandLine &line)
{
    const auto [command, options] = line.add("generate", "Make up a field and two armies of one period", runGenerate);
    command.addOutput(options.output, "The battle file to write").required();
    command.addSeed(options.seed,
                    "The same seed gives the same battle; the window's daily one is the date, as in 20270102 (1)");
    command.addNumber("--points", options.points, 100, 3000, "What each army may cost (800)");
    command.addFiles("--periods", options.periods, "Periods with army lists; the shipped ones if left out");
}

} // namespace acies::app
