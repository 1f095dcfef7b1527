// A part of a study as a file, and the whole study from its parts.
#pragma once

#include "sim/study/study_files.h"

namespace acies {

inline constexpr int shardFormat = 1;

struct Finished {
    Outline outline;
    Tally tally;
};

/// Where a shard came from.
struct ShardOrigin {
    std::string program; ///< The version that fought it, since another may fight differently.
    StudyFiles files;
};

/// One line of JSON. It names the study's files as seen from `destination`.
std::string shardText(const Study &study, Shard shard, const Tally &whole, const ShardOrigin &origin,
                      const Path &destination);
bool isShardFile(const Path &path);
/// True if the file holds just what this program would get by fighting the shard.
bool holdsShard(const Path &path, const Study &study, Shard shard, const ShardOrigin &origin);

/// Nothing unless the files are all the shards of one study, each once. Every fault is reported. Unless `asFought`, so
/// is a study whose own files are still there and have changed since.
std::optional<Finished> mergeShards(const std::vector<Path> &paths, Diagnostics &diagnostics, bool asFought = false);

} // namespace acies
