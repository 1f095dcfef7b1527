// Replays are SQLite files, so they pass through the disk on their way to and from the record.
#pragma once

#include "sim/files/storage.h"

#include <fstream>
#include <sstream>

namespace acies {

class PassingFile : public PendingFile {
public:
    explicit PassingFile(const Path &folder) : PendingFile(folder / "passing") {}

    std::string bytes() const
    {
        std::ostringstream all;
        all << std::ifstream(path(), std::ios::binary).rdbuf();
        return all.str();
    }
};

} // namespace acies
