#include "sim/io/storage.h"

#include "sim/base/limits.h"
#include "sim/base/names.h"
#include "sim/io/system.h"
#include "sim/io/yaml/encoding.h"
#include "sim/io/yaml/parse.h"

#include <set>

#include <unistd.h>

namespace acies {
namespace {

constexpr std::string_view shippedRoot = "shipped:/";

std::string readBytes(const Path &path, std::size_t most, std::error_code &error)
{
    if (isShipped(path)) {
        for (const ShippedFile &file : shippedFiles())
            if (shippedPath(file.name) == path)
                return std::string(file.bytes.substr(0, most));
        error = std::make_error_code(std::errc::no_such_file_or_directory);
        return {};
    }
    const FileHandle file = FileHandle::openSource(path);
    if (!file) {
        error = lastSystemError();
        return {};
    }
    std::string bytes;
    std::array<char, 65536> buffer{};
    for (ssize_t count = 1; count > 0 && bytes.size() < most;) {
        count = read(file.descriptor(), buffer.data(), std::min(buffer.size(), most - bytes.size()));
        if (count < 0)
            error = lastSystemError();
        else
            bytes.append(buffer.data(), count);
    }
    return bytes;
}

Path resolved(const Path &path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(followLinks(path), ignored), ignored);
}

} // namespace

Path shippedPath(std::string_view name) { return std::string(shippedRoot) += name; }
bool isShipped(const Path &path) { return path.generic_string().starts_with(shippedRoot); }

Path followLinks(Path path)
{
    constexpr int longestChain = 40;
    std::error_code error;
    for (int i = 0; i < longestChain && std::filesystem::is_symlink(path, error); ++i)
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    return path;
}

bool isSameFile(const Path &one, const Path &other)
{
    if (one == other || isShipped(one) || isShipped(other))
        return one / "" == other / "";
    std::error_code ignored;
    return std::filesystem::equivalent(one, other, ignored)
        || (resolved(one) == resolved(other) && resolved(one) != "");
}

Path resolvePath(const Path &file, std::string written)
{
    std::replace(written.begin(), written.end(), '\\', '/');
    if (isShipped(written))
        return written;
    return isShipped(file) ? (file.parent_path() / written).lexically_normal()
                           : followLinks(file).parent_path() / written;
}

std::string relativePathFrom(const Path &file, const Path &path)
{
    if (isShipped(path))
        return path.generic_string();
    // A link keeps its own name, since the user may point it elsewhere later.
    const Path named = resolved(path.parent_path() / ".") / path.filename();
    const Path relative = named.lexically_normal().lexically_relative(resolved(file).parent_path());
    return (relative.empty() ? path : relative).generic_string();
}

FolderListing listFolder(const Path &folder, Diagnostics &diagnostics)
{
    FolderListing listing;
    if (isShipped(folder)) {
        for (const ShippedFile &file : shippedFiles())
            if (shippedPath(file.name).parent_path() / "" == folder / "")
                listing.yamlFiles.push_back(shippedPath(file.name));
    } else {
        listing.folders = {folder};
    }
    std::set<Path> visited{resolved(folder) / ""}; // Symbolic links may form a cycle.
    int entries = 0;
    for (std::size_t i = 0; i < listing.folders.size(); ++i) {
        const Path current = listing.folders[i];
        std::error_code error;
        for (std::filesystem::directory_iterator entry(current, error), end; entry != end; entry.increment(error)) {
            if (++entries > limits::entriesInAMod) {
                diagnostics.error({folder.string()}, Problem::TooManyFiles, {std::to_string(limits::entriesInAMod)});
                return {};
            }
            if (entry->path().filename().string().starts_with('.'))
                continue;
            const std::string ending = normalId(entry->path().extension().string());
            std::error_code ignored;
            if (entry->is_directory(ignored) && visited.insert(resolved(entry->path()) / "").second)
                listing.folders.push_back(entry->path());
            else if (!entry->is_directory(ignored) && (ending == ".yaml" || ending == ".yml"))
                listing.yamlFiles.push_back(entry->path());
            else if (entry->is_regular_file(ignored) && ending == ".svg")
                listing.svgFiles.push_back(entry->path());
        }
        if (error)
            diagnostics.error({current.string()}, Problem::CannotRead, {current.string(), error.message()});
    }
    std::ranges::sort(listing.yamlFiles);
    std::ranges::sort(listing.svgFiles);
    return listing;
}

bool isReadable(const Path &path, Diagnostics &diagnostics)
{
    if (mayRead(path))
        return true;
    const std::string reason = lastSystemError().message();
    diagnostics.error({path.string()}, Problem::CannotRead, {path.string(), reason});
    return false;
}

bool isRereadable(const Path &path, Diagnostics &diagnostics)
{
    std::error_code ignored;
    const bool isStream = std::filesystem::is_other(path, ignored);
    if (isStream)
        diagnostics.error({path.string()}, Problem::NotAFile);
    return !isStream;
}

std::string firstBytesOf(const Path &path, std::size_t count)
{
    std::error_code error;
    return isShipped(path) || std::filesystem::is_regular_file(path, error) ? readBytes(path, count, error) : "";
}

std::optional<std::string> readText(const Path &path, Diagnostics &diagnostics,
                                    const std::optional<SourceLocation> &namedAt)
{
    const SourceLocation place{path.string()};
    std::error_code error;
    const std::string bytes = readBytes(path, limits::fileBytes + 1, error);
    if (error) {
        diagnostics.error(namedAt.value_or(place), Problem::CannotRead, {place.file, error.message()});
        return std::nullopt;
    }
    if (bytes.size() > limits::fileBytes) {
        diagnostics.error(place, Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20)});
        return std::nullopt;
    }
    DecodedText decoded = decodeText(bytes);
    if (!decoded.isComplete) {
        const std::string &before = decoded.text;
        diagnostics.error({place.file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                           static_cast<int>(before.size() - before.rfind('\n'))},
                          Problem::NotText);
        return std::nullopt;
    }
    return std::move(decoded.text);
}

std::optional<Node> readYaml(const Path &path, Diagnostics &diagnostics, const std::optional<SourceLocation> &namedAt)
{
    const std::optional<std::string> text = readText(path, diagnostics, namedAt);
    return text ? parseYaml(*text, path.string(), diagnostics) : std::nullopt;
}

FileVersion FileVersion::of(const Path &path)
{
    FileVersion version;
    std::error_code ignored;
    version.m_existed = std::filesystem::exists(path, ignored);
    version.m_bytes = firstBytesOf(path, limits::fileBytes + 1);
    return version;
}

std::string FileVersion::text() const
{
    const DecodedText decoded = decodeText(m_bytes);
    return decoded.isComplete ? decoded.text : "";
}

} // namespace acies
