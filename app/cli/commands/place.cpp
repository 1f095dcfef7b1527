// The `place` command shows where a tactic puts an army's blocks.
#include "sim/base/limits.h"
#include "sim/deploy/formation.h"
#include "sim/formats/config_files.h"
#include "sim/formats/game_files.h"
#include "viewer/console/command_line.h"
#include "viewer/text/json.h"
#include "viewer/text/terms.h"
#include "viewer/text/words.h"

namespace acies::app {

using namespace viewer;

namespace {

struct PlaceOptions : SharedOptions {
    Path army;
    Path tactic;
    std::optional<int> blockSize;
};

ExitStatus runPlace(const PlaceOptions &options)
{
    Diagnostics diagnostics;
    const ConfigPtr config = loadConfig(options.mods, diagnostics);
    const std::optional<Army> army = loadArmy(options.army, config.get(), diagnostics);
    const std::optional<Tactic> tactic = loadTactic(options.tactic, config.get(), diagnostics);
    std::optional<PlacedBlocks> formation;
    if (config && army && tactic)
        formation = formBlocks(*config, *army, *tactic, options.blockSize, {options.tactic.string()}, diagnostics);
    const ExitStatus status = report(diagnostics);
    if (!formation)
        return status;
    alignBlocks(*formation, *tactic);
    if (options.json) {
        printRaw(placementJson(*army, *formation));
        return status;
    }
    std::vector<QStringList> rows{{Words::tr("Line"), Words::tr("Slot"), Words::tr("Troops"), Words::tr("Soldiers"),
                                   Words::tr("Column"), Words::tr("Row")}};
    for (const PlacedBlock &block : *formation)
        rows.push_back({lineName(*tactic, block.line), countText(block.slot + 1),
                        troopsName(*config, army->contingents[block.contingent]), countText(block.soldiers),
                        QString::number(block.column), QString::number(block.row())});
    printTable(rows);
    return status;
}

} // namespace

void addPlaceCommand(CommandLine &line)
{
    const auto [command, options] = line.add("place", "Show where a tactic puts an army's blocks", runPlace);
    command.addFile("army", options.army, "An army").required();
    command.addFile("tactic", options.tactic, "A tactic").required();
    command.addNumber("--block-size", options.blockSize, 1, limits::soldiersPerSide,
                      "The most infantry or cavalry soldiers in one block");
}

} // namespace acies::app
