// Finds and reads files, shipped ones included.
#pragma once

#include "sim/files/shipped.h"
#include "sim/files/yaml/node.h"

#include <filesystem>
#include <optional>

namespace acies {

using Path = std::filesystem::path;

Path shippedPath(std::string_view name);
bool isShipped(const Path &path);

/// The file that a symbolic link leads to, whether or not that exists. Any other path stays as it is.
Path followLinks(Path path);
/// True if both lead to one place, however they are spelt. The file need not exist.
bool isSameFile(const Path &one, const Path &other);
/// A path written in `file`, which is relative to the folder in which that file really lies.
Path pathFrom(const Path &file, std::string written);
/// The reverse: what to write in `file` to name `path`.
std::string pathSeenFrom(const Path &file, const Path &path);

struct FolderListing {
    std::vector<Path> yamlFiles; ///< By name.
    std::vector<Path> folders;
};

/// Of a folder and its subfolders, without those whose names start with a dot. The subfolders of shipped ones hold no
/// config, and are left out.
FolderListing listFolder(const Path &folder, Diagnostics &diagnostics);

/// False, after giving the system's reason, if the file is missing or the user may not read it.
bool isReadable(const Path &path, Diagnostics &diagnostics);
/// False, after saying so, for a pipe or a device, which gives its bytes only once.
bool isRereadable(const Path &path, Diagnostics &diagnostics);
/// Fewer if the file is shorter, and none unless it is an ordinary file.
std::string firstBytesOf(const Path &path, std::size_t count);

/// `namedAt` is where to report a file that cannot be read, if another file names it.
std::optional<std::string> readText(const Path &path, Diagnostics &diagnostics,
                                    const std::optional<Place> &namedAt = {});
std::optional<Node> readYaml(const Path &path, Diagnostics &diagnostics, const std::optional<Place> &namedAt = {});

/// What a text file held at one moment, to tell later whether another program has changed it.
class FileVersion {
public:
    /// Of a file that has not been looked at. It equals the version of no file, whether that exists or not.
    FileVersion() = default;
    static FileVersion of(const Path &path);

    bool operator==(const FileVersion &) const = default;
    /// Empty if it was missing, or not text.
    std::string text() const;
    bool hasWindowsLineEnds() const { return m_bytes.find("\r\n") != npos; }

private:
    std::optional<bool> m_existed;
    std::string m_bytes;
};

} // namespace acies
