// A package is one file that holds a mod, with the battles, army lists and plans that it carries. It may come from a
// stranger, so it names no file: what it holds is checked, and then written afresh under names that Acies chooses.
#pragma once

#include "sim/formats/game_files.h"
#include "sim/io/output.h"
#include "sim/model/game.h"

namespace acies {

struct Package {
    /// A mod stays open when another battle is opened. A battle's mod belongs to that battle alone.
    enum class Kind : std::uint8_t { Mod, Battle };

    Kind kind = Kind::Mod;
    std::string mod; ///< The text of a mod that turns the shipped config into this one.
    std::vector<Battle> battles;
    std::vector<Army> armies;
    std::vector<Tactic> plans;
    std::vector<Period> periods;
    std::vector<Campaign> campaigns;
};
constexpr auto namesOf(Package::Kind /*tag*/) { return names("mod", "battle"); }

const Codec<Package> &packageCodec();

/// `config` is what the mods make. Returns nullopt if a file that they carry has errors.
std::optional<Package> packageOfMods(const std::vector<Path> &mods, const GameConfig &config, Diagnostics &diagnostics);
Package packageOfBattle(const Battle &battle, const GameConfig &config);

/// Refuses a package that could not be opened again.
bool savePackage(const Path &path, const Package &package, Diagnostics &diagnostics);
std::optional<Package> readPackage(const Node &root, Diagnostics &diagnostics);
std::optional<Package> loadPackage(const Path &path, Diagnostics &diagnostics);

/// Returns a name for the package's folder, which differs for packages that differ.
std::string folderNameOf(const Package &package);
/// Writes the package as a mod's folder. Refuses to replace any file.
bool unpack(const Package &package, const Path &folder, Diagnostics &diagnostics);

} // namespace acies
