// The `debrief` command reports on each line and rule of a replay's plans.
#include "viewer/explain/debrief.h"
#include "app/cli/replays.h"
#include "viewer/console/command_line.h"
#include "viewer/explain/replay_json.h"
#include "viewer/text/terms.h"

namespace acies::app {

using namespace viewer;

namespace {

ExitStatus runDebrief(const ReplayOptions &options)
{
    return withReplay(options, [&](const BattleSummary &summary, const Frame &last) {
        const OrderOfBattle &orderOfBattle = summary.orderOfBattle;
        for (const LineReport &line : debriefOf(summary, last)) {
            if (options.json) {
                printRaw(lineJson(line, last.tick));
                continue;
            }
            print(QString("%1 · %2: %3")
                      .arg(sideName(orderOfBattle.battle, line.side),
                           lineName(orderOfBattle.battle.sides[line.side].tactic, line.place),
                           troopsText(orderOfBattle, line.blocks)));
            print("  " + outcomeText(summary.orderOfBattle, line));
            for (const RuleReport &rule : line.rules)
                print("  " + headingText(*orderOfBattle.config, rule) + ' ' + ruleOutcomeText(rule, last.tick));
            print({});
        }
    });
}

} // namespace

void addDebriefCommand(CommandLine &line)
{
    const auto [command, options] =
        line.add("debrief", "Report what happened to each line and rule of a replay's plans", runDebrief);
    addReplayArgument(command, options);
}

} // namespace acies::app
