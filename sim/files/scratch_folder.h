// A private folder for files that last no longer than the program.
#pragma once

#include "sim/files/file_handle.h"
#include "sim/model/diagnostic.h"

namespace acies {

/// It lies in the system's temporary folder. Making one clears away those that killed programs have left.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder &) = delete;
    ScratchFolder &operator=(const ScratchFolder &) = delete;
    ~ScratchFolder();

    /// False, after saying why, if the folder could not be made. Nothing can be written under `path` then.
    bool isUsable(Diagnostics &diagnostics) const;
    const Path &path() const { return m_path; }

private:
    Path m_path;
    FileHandle m_lock;
    std::error_code m_error;
};

} // namespace acies
