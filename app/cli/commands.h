// The commands of acies-cli, and what the user has asked of them.
#pragma once

#include "app/cli/console.h"
#include "sim/files/storage.h"
#include "sim/model/units.h"

namespace acies {

struct Options {
    std::vector<Path> files; ///< The command's arguments, in order.
    std::vector<Path> mods;
    bool json = false;
    bool csv = false;
    Seed seed = 1;
    std::optional<int> blockSize;
    std::optional<int> runs;
    int jobs = 1;
    bool each = false;
    std::optional<Path> output;
    std::optional<double> atSeconds;
    std::optional<double> everySeconds;
};

ExitStatus checkCommand(const Options &options);
ExitStatus placeCommand(const Options &options);
ExitStatus shippedCommand(const Options &options);
ExitStatus referenceCommand(const Options &options);
ExitStatus simulateCommand(const Options &options);
ExitStatus oddsCommand(const Options &options);
ExitStatus scorecardCommand(const Options &options);
ExitStatus framesCommand(const Options &options);
ExitStatus eventsCommand(const Options &options);
ExitStatus storyCommand(const Options &options);
ExitStatus debriefCommand(const Options &options);

} // namespace acies
