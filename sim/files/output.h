// Writes files so that each appears whole or not at all, and is on the disk when the call returns.
#pragma once

#include "sim/files/scratch_folder.h"
#include "sim/files/storage.h"

#include <list>

namespace acies {

/// A new file beside its destination. It takes the destination's place on `commit`, and is removed otherwise. If the
/// program is killed first, the next save into that folder removes it. A destination that is a pipe, a device or the
/// program's own output is written into on `commit`, and never replaced.
class PendingFile {
public:
    explicit PendingFile(Path destination) : m_destination(std::move(destination)) {}
    PendingFile(const PendingFile &) = delete;
    PendingFile &operator=(const PendingFile &) = delete;
    ~PendingFile();

    const Path &destination() const { return m_destination; }
    /// Makes the file, with these bytes.
    bool write(std::string_view bytes, Diagnostics &diagnostics);
    /// After `write`, others may add to the file by this path.
    const Path &path() const { return m_path; }
    bool commit(Diagnostics &diagnostics);

private:
    friend class FileBatch;

    bool create(Diagnostics &diagnostics);
    bool fail(const std::error_code &error, Diagnostics &diagnostics) const;
    bool sync(Diagnostics &diagnostics) const;
    bool replace(Diagnostics &diagnostics);
    bool pourIntoStream(Diagnostics &diagnostics) const;
    bool syncFolder(Diagnostics &diagnostics) const;

    Path m_destination; ///< As the user named it.
    Path m_target; ///< Where any links lead.
    Path m_path;
    FileHandle m_file;
    std::optional<ScratchFolder> m_scratch; ///< Holds the file if the destination is a stream.
};

/// Files that belong together. After a failure, all of them are as they were.
class FileBatch {
public:
    PendingFile &add(const Path &destination) { return m_files.emplace_back(destination); }
    /// The text gets Windows' line ends if the file that it replaces has them.
    bool addText(const Path &destination, std::string_view text, Diagnostics &diagnostics);
    bool commit(Diagnostics &diagnostics);

private:
    std::list<PendingFile> m_files;
};

bool saveBytes(const Path &path, std::string_view bytes, Diagnostics &diagnostics);

/// True if the path leads to where the program's standard output goes, as /dev/stdout does.
bool isStandardOutput(const Path &path);

/// A mistyped name must not cost the user a file of another kind. False, after saying so, if `path` is a file with
/// something in it that `isOfTheKind` does not accept.
bool mayReplace(const Path &path, const std::function<bool(const Path &)> &isOfTheKind, Diagnostics &diagnostics);
/// The same for a kind of file that always starts with these bytes.
bool mayReplace(const Path &path, std::string_view signature, Diagnostics &diagnostics);

} // namespace acies
