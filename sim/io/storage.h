// Finds and reads files, shipped ones included.
#pragma once

#include "sim/io/shipped.h"
#include "sim/io/yaml/node.h"

#include <filesystem>
#include <optional>

namespace acies {

using Path = std::filesystem::path;

Path shippedPath(std::string_view name);
bool isShipped(const Path &path);

/// Returns the file that a symbolic link leads to, even if that file does not exist. Other paths are returned
/// unchanged.
Path followLinks(Path path);
/// Returns true if both paths lead to the same file, however they are spelt. The file need not exist.
bool isSameFile(const Path &one, const Path &other);
/// Resolves a path written in `file`. The path is relative to the folder that holds `file`, after following links.
Path resolvePath(const Path &file, std::string written);
/// Returns what to write in `file` to refer to `path`. This is the inverse of `resolvePath`.
std::string relativePathFrom(const Path &file, const Path &path);

struct FolderListing {
    std::vector<Path> yamlFiles; ///< Sorted by path.
    std::vector<Path> svgFiles; ///< Sorted by path.
    std::vector<Path> folders;
};

/// Lists a folder and its subfolders, skipping names that start with a dot. The subfolders of a shipped folder hold no
/// config, and are left out.
FolderListing listFolder(const Path &folder, Diagnostics &diagnostics);

/// Reports the system's reason and returns false if the file is missing or the user may not read it.
bool isReadable(const Path &path, Diagnostics &diagnostics);
/// Reports an error and returns false for a pipe or a device, which can be read only once.
bool isRereadable(const Path &path, Diagnostics &diagnostics);
/// Returns up to `count` bytes from the start of a regular or shipped file, and no bytes for any other path.
std::string firstBytesOf(const Path &path, std::size_t count);

/// If another file refers to this one, `namedAt` is that reference, and a failure to read is reported there.
std::optional<std::string> readText(const Path &path, Diagnostics &diagnostics,
                                    const std::optional<SourceLocation> &namedAt = {});
std::optional<Node> readYaml(const Path &path, Diagnostics &diagnostics,
                             const std::optional<SourceLocation> &namedAt = {});

/// A snapshot of a text file's contents, used to tell later whether another program has changed the file.
class FileVersion {
public:
    /// A default version stands for a file that has not been read. It never equals a result of `of`, even for a missing
    /// file.
    FileVersion() = default;
    static FileVersion of(const Path &path);

    bool operator==(const FileVersion &) const = default;
    /// Returns the decoded contents, or an empty string if the file was missing or was not text.
    std::string text() const;
    bool hasWindowsLineEnds() const { return m_bytes.find("\r\n") != npos; }

private:
    std::optional<bool> m_existed;
    std::string m_bytes;
};

} // namespace acies
