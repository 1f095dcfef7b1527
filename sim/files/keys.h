// The keys of every kind of YAML file.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"
#include "sim/model/battle.h"
#include "sim/model/expectation.h"
#include "sim/model/playtest.h"

namespace acies {

enum class FileKind : std::uint8_t { Tactic, Army, Battle, Config, Expectations, Playtest };
constexpr auto namesOf(FileKind /*tag*/)
{
    return names("tactic", "army", "battle", "config", "expectations", "playtest");
}

/// The newest format of the YAML files. A file that states none is format 1.
inline constexpr int yamlFormat = 1;
inline constexpr const char *formatHelp = "The version of the file format; 1 if left out.";

const Codec<Tactic> &tacticCodec();
const Codec<Army> &armyCodec();
const Codec<Battle> &battleCodec();
const Codec<GameConfig> &configCodec();
const Codec<Expectations> &expectationsCodec();
const Codec<Playtest> &playtestCodec();
/// A battle's `config`: one path, or a list of them.
Codec<std::vector<std::string>> modPathsCodec();
Codec<Pacing> pacingCodec();
Codec<CombatConstants> combatCodec();
Codec<History> historyCodec();

const Shape &shapeOf(FileKind kind);
/// A key of the record with this title, in any kind of file. Throws std::out_of_range if there is none.
const Shape &shapeOfKey(std::string_view record, std::string_view key);
/// With the newest format stated first.
Node withFormat(Node root);

/// The kind whose keys the file has most of, allowing for slips of spelling.
std::optional<FileKind> kindOf(const Node &root);
/// The same for a file, saying why if there is none. A folder is a mod.
std::optional<FileKind> kindOfFile(const Path &path, Diagnostics &diagnostics);
/// The same for a file that has been parsed already.
std::optional<FileKind> kindOfFile(const Node &root, Diagnostics &diagnostics);

/// False, after saying why, if `root` states a format that this program does not know.
bool hasKnownFormat(const Node &root, Diagnostics &diagnostics);
/// False, after saying why, if `root` is plainly of another kind or of a format that this program does not know.
bool isReadableAs(FileKind kind, const Node &root, Diagnostics &diagnostics);

} // namespace acies
