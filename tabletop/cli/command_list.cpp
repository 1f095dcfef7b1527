// The list of the tabletop's commands, in the order of the help.
#include "tabletop/feature.h"
#include "viewer/console/command_line.h"

namespace acies::tabletop {

using namespace viewer;

// Each of these functions is defined in its own file in duel/cli/ or board/cli/.
void addDuelBookCommand(CommandLine &line);
void addListCommand(CommandLine &line);
void addCheckCommand(CommandLine &line);
void addGraphCommand(CommandLine &line);
void addActionsCommand(CommandLine &line);
void addOddsCommand(CommandLine &line);
void addPlayCommand(CommandLine &line);
void addSeriesCommand(CommandLine &line);
void addHistoryCommand(CommandLine &line);

void Feature::addCommands(CommandLine &line)
{
    addDuelBookCommand(line);
    line.addGroup("tabletop", "Check, study and play board games whose rules are data");
    addListCommand(line);
    addCheckCommand(line);
    addGraphCommand(line);
    addActionsCommand(line);
    addOddsCommand(line);
    addPlayCommand(line);
    addSeriesCommand(line);
    addHistoryCommand(line);
}

} // namespace acies::tabletop
