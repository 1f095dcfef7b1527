// A part of a study as a file, and the whole study from its parts.
#pragma once

#include "sim/files/storage.h"
#include "sim/study/study.h"

namespace acies {

inline constexpr int shardFormat = 1;

struct Finished {
    Outline outline;
    Tally tally;
};

/// One line of JSON. `program` is the version that fought it, since another may fight differently.
std::string shardText(const Finished &part, Shard shard, const std::string &program);

/// Nothing unless the files are all the shards of one study, each once. Every fault is reported.
std::optional<Finished> mergeShards(const std::vector<Path> &paths, Diagnostics &diagnostics);

} // namespace acies
