// Reading files, shipped ones included, and replacing files without ever leaving half of one.
#pragma once

#include "sim/files/shipped.h"
#include "sim/files/yaml/node.h"

#include <filesystem>
#include <optional>

namespace acies {

using Path = std::filesystem::path;

Path shippedPath(std::string_view name);
bool isShipped(const Path &path);

/// A path written in `file`, which is relative to that file's folder.
Path pathFrom(const Path &file, std::string written);

/// The YAML files directly in a folder, by name.
std::vector<Path> yamlFilesIn(const Path &folder, Diagnostics &diagnostics);

/// `namedAt` is where to report a file that cannot be read, if another file names it.
std::optional<std::string> readText(const Path &path, Diagnostics &diagnostics,
                                    const std::optional<Place> &namedAt = {});
std::optional<Node> readYaml(const Path &path, Diagnostics &diagnostics, const std::optional<Place> &namedAt = {});

/// A new file beside its destination. It takes the destination's place on `commit`, and is removed otherwise.
class PendingFile {
public:
    explicit PendingFile(const Path &destination);
    PendingFile(const PendingFile &) = delete;
    PendingFile &operator=(const PendingFile &) = delete;
    ~PendingFile();

    const Path &path() const { return m_path; }
    /// Makes the file, with these bytes.
    bool write(std::string_view bytes, Diagnostics &diagnostics);
    bool commit(Diagnostics &diagnostics);

private:
    Path m_destination;
    Path m_path;
};

/// The text with Windows' line ends, if the file that it is to replace has them.
std::string withLineEndsOf(const Path &path, const std::string &text);

bool saveText(const Path &path, std::string_view text, Diagnostics &diagnostics);
bool saveCopy(const Path &from, const Path &to, Diagnostics &diagnostics);

} // namespace acies
