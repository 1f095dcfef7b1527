#include "planner/desk/opening.h"

#include "sim/files/keys.h"
#include "sim/hosting/record_format.h"

namespace acies {

Opened openAnyFile(const Path &path, const std::vector<Path> &mods, const ConfigPtr &config)
{
    Opened opened{path, {}, {}};
    Diagnostics &diagnostics = opened.diagnostics;
    const auto keep = [&](const auto &content) {
        if (content)
            opened.content = *content;
    };
    if (isLedger(path)) {
        opened.content = Hostable{true};
        return opened;
    }
    if (isMeantAsReplay(path)) {
        if (const RecordingPtr recording = Recording::open(path, diagnostics))
            opened.content = recording;
        return opened;
    }
    const std::optional<FileKind> kind = kindOfFile(path, diagnostics);
    if (kind == FileKind::Battle) {
        keep(loadBattle(path, mods, diagnostics));
    } else if (kind == FileKind::Tactic) {
        keep(loadTactic(path, config.get(), diagnostics));
    } else if (kind == FileKind::Army) {
        keep(loadArmy(path, config.get(), diagnostics));
    } else if (kind == FileKind::Config) {
        std::vector<Path> all = mods;
        all.push_back(path);
        if (loadConfig(all, diagnostics))
            opened.content = Mod{path};
    } else if (kind == FileKind::Playtest) {
        opened.content = Hostable{false};
    } else if (kind) {
        diagnostics.error({path.string()}, Problem::WrongFileKind, {"battle", std::string(idOf(*kind))});
    }
    if (diagnostics.hasErrors())
        opened.content = {};
    return opened;
}

} // namespace acies
