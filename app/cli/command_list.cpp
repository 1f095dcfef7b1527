#include "app/cli/command_list.h"

#include "app/features.h"

namespace acies::app {

using namespace viewer;

// Each of these functions is defined in its own file in commands/.
void addCheckCommand(CommandLine &line);
void addPlaceCommand(CommandLine &line);
void addShippedCommand(CommandLine &line);
void addReferenceCommand(CommandLine &line);
void addSimulateCommand(CommandLine &line);
void addOddsCommand(CommandLine &line);
void addCompareCommand(CommandLine &line);
void addTournamentCommand(CommandLine &line);
void addMergeCommand(CommandLine &line);
void addSuggestCommand(CommandLine &line);
void addDraftCommand(CommandLine &line);
void addGenerateCommand(CommandLine &line);
void addVerifyCommand(CommandLine &line);
void addScorecardCommand(CommandLine &line);
void addFramesCommand(CommandLine &line);
void addEventsCommand(CommandLine &line);
void addStoryCommand(CommandLine &line);
void addDebriefCommand(CommandLine &line);
void addExplainCommand(CommandLine &line);
void addNewModCommand(CommandLine &line);
void addPackCommands(CommandLine &line);
void addChangesCommand(CommandLine &line);
void addSchemaCommand(CommandLine &line);
void addRulebookCommand(CommandLine &line);
void addLossesCommand(CommandLine &line);
void addBalanceCommand(CommandLine &line);
void addManualCommand(CommandLine &line);

void addCommands(CommandLine &line)
{
    addCheckCommand(line);
    addPlaceCommand(line);
    addShippedCommand(line);
    addReferenceCommand(line);
    addSimulateCommand(line);
    addOddsCommand(line);
    addCompareCommand(line);
    addTournamentCommand(line);
    addMergeCommand(line);
    addSuggestCommand(line);
    addDraftCommand(line);
    addGenerateCommand(line);
    addVerifyCommand(line);
    addScorecardCommand(line);
    addFramesCommand(line);
    addEventsCommand(line);
    addStoryCommand(line);
    addDebriefCommand(line);
    addExplainCommand(line);
    addNewModCommand(line);
    addPackCommands(line);
    addChangesCommand(line);
    addSchemaCommand(line);
    addRulebookCommand(line);
    addLossesCommand(line);
    addBalanceCommand(line);
    forEachFeature([&line](auto feature) { feature.addCommands(line); });
    addManualCommand(line);
}

} // namespace acies::app
