// The `pack` and `unpack` commands turn a mod or a battle into one file to hand over, and back.
#include "sim/formats/file_kind.h"
#include "sim/formats/package.h"
#include "viewer/console/command_line.h"

namespace acies::app {

using namespace viewer;

namespace {

struct PackOptions : SharedOptions {
    Path source;
    std::optional<Path> output;
};

ExitStatus runPack(const PackOptions &options)
{
    Diagnostics diagnostics;
    std::optional<Package> package;
    std::vector<Path> mods = options.mods;
    mods.push_back(options.source);
    if (isOfKind(options.source, battleFile)) {
        if (const std::optional<LoadedBattle> loaded = loadBattle(options.source, options.mods, diagnostics))
            package = packageOfBattle(loaded->battle, *loaded->config);
    } else if (const ConfigPtr config = loadConfig(mods, diagnostics)) {
        package = packageOfMods(mods, *config, diagnostics);
    }
    if (package)
        savePackage(options.output.value_or(Path()), *package, diagnostics);
    return report(diagnostics);
}

struct UnpackOptions : SharedOptions {
    Path package;
    Path folder;
};

ExitStatus runUnpack(const UnpackOptions &options)
{
    Diagnostics diagnostics;
    if (const std::optional<Package> package = loadPackage(options.package, diagnostics))
        unpack(*package, options.folder, diagnostics);
    return report(diagnostics);
}

} // namespace

void addPackCommands(CommandLine &line)
{
    const auto [pack, packing] = line.add("pack", "Write a mod, or a battle with its mod, as one file", runPack);
    pack.addFile("source", packing.source, "A mod or a battle").required();
    pack.addOutput(packing.output, "The package to write, such as mine.acies").required();
    const auto [open, opening] = line.add("unpack", "Write a package out as a mod's folder", runUnpack);
    open.addFile("package", opening.package, "The package").required();
    open.addFile("folder", opening.folder, "The folder to write").required();
}

} // namespace acies::app
