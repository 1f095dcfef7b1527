#include "sim/files/storage.h"

#include "sim/files/yaml/encoding.h"
#include "sim/files/yaml/parse.h"
#include "sim/model/limits.h"
#include "sim/model/names.h"

#include <cerrno>
#include <cstdio>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace acies {
namespace {

constexpr std::string_view shippedRoot = "shipped:/";

struct FileCloser {
    void operator()(std::FILE *file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::error_code lastError() { return {errno, std::generic_category()}; }

bool syncToDisk(const Path &path)
{
    const File file(std::fopen(path.string().c_str(), "r+b"));
#ifdef _WIN32
    return file && _commit(_fileno(file.get())) == 0;
#else
    return file && fsync(fileno(file.get())) == 0;
#endif
}

/// Reads no further than just past the size limit.
std::string readBytes(const Path &path, std::error_code &error)
{
    if (isShipped(path)) {
        for (const ShippedFile &file : shippedFiles())
            if (shippedPath(file.name) == path)
                return std::string(file.bytes);
        error = std::make_error_code(std::errc::no_such_file_or_directory);
        return {};
    }
    const File file(std::fopen(path.string().c_str(), "rb"));
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (file && bytes.size() <= limits::fileBytes && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0)
        bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0)
        error = lastError();
    return bytes;
}

bool failToWrite(const Path &path, const std::error_code &error, Diagnostics &diagnostics)
{
    diagnostics.error({path.string()}, Problem::CannotWrite, {error.message()});
    return false;
}

} // namespace

Path shippedPath(std::string_view name) { return std::string(shippedRoot) += name; }
bool isShipped(const Path &path) { return path.generic_string().starts_with(shippedRoot); }

Path pathFrom(const Path &file, std::string written)
{
    std::replace(written.begin(), written.end(), '\\', '/');
    if (isShipped(written))
        return written;
    const Path path = file.parent_path() / written;
    return isShipped(file) ? path.lexically_normal() : path;
}

std::vector<Path> yamlFilesIn(const Path &folder, Diagnostics &diagnostics)
{
    std::vector<Path> files;
    if (isShipped(folder)) {
        for (const ShippedFile &file : shippedFiles())
            if (shippedPath(file.name).parent_path() / "" == folder / "")
                files.push_back(shippedPath(file.name));
    } else {
        std::error_code error;
        for (const auto &file : std::filesystem::directory_iterator(folder, error)) {
            const std::string ending = normalId(file.path().extension().string());
            if ((ending == ".yaml" || ending == ".yml") && !file.path().filename().string().starts_with('.'))
                files.push_back(file.path());
        }
        if (error)
            diagnostics.error({folder.string()}, Problem::CannotRead, {folder.string(), error.message()});
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::string> readText(const Path &path, Diagnostics &diagnostics, const std::optional<Place> &namedAt)
{
    const Place place{path.string()};
    std::error_code error;
    const std::string bytes = readBytes(path, error);
    if (error) {
        diagnostics.error(namedAt.value_or(place), Problem::CannotRead, {place.file, error.message()});
        return std::nullopt;
    }
    if (bytes.size() > limits::fileBytes) {
        diagnostics.error(place, Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20)});
        return std::nullopt;
    }
    std::optional<DecodedText> decoded = decodeText(bytes);
    if (!decoded) {
        diagnostics.error(place, Problem::NotText);
        return std::nullopt;
    }
    if (decoded->isGuess)
        diagnostics.warning(place, Problem::NotUnicode);
    return std::move(decoded->text);
}

std::optional<Node> readYaml(const Path &path, Diagnostics &diagnostics, const std::optional<Place> &namedAt)
{
    const std::optional<std::string> text = readText(path, diagnostics, namedAt);
    return text ? parseYaml(*text, path.string(), diagnostics) : std::nullopt;
}

PendingFile::PendingFile(const Path &destination) : m_destination(destination)
{
    // A link keeps pointing at the file that it named.
    std::error_code error;
    if (const Path target = std::filesystem::canonical(destination, error); !error)
        m_destination = target;
    m_path = m_destination.parent_path() / (".acies-" + std::to_string(std::random_device()()) + ".part");
}

PendingFile::~PendingFile()
{
    std::error_code ignored;
    std::filesystem::remove(m_path, ignored);
}

bool PendingFile::write(std::string_view bytes, Diagnostics &diagnostics)
{
    const File file(std::fopen(m_path.string().c_str(), "wbx"));
    const bool written =
        file && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    return (written && std::fflush(file.get()) == 0) || failToWrite(m_destination, lastError(), diagnostics);
}

bool PendingFile::commit(Diagnostics &diagnostics)
{
    if (!syncToDisk(m_path))
        return failToWrite(m_destination, lastError(), diagnostics);
    std::error_code error;
    if (const auto old = std::filesystem::status(m_destination, error); std::filesystem::exists(old)) {
        if (!std::filesystem::is_regular_file(old))
            return failToWrite(m_destination, std::make_error_code(std::errc::operation_not_supported), diagnostics);
        if (!File(std::fopen(m_destination.string().c_str(), "r+b")))
            return failToWrite(m_destination, lastError(), diagnostics);
        std::filesystem::permissions(m_path, old.permissions(), error);
    }
    std::filesystem::rename(m_path, m_destination, error);
    return !error || failToWrite(m_destination, error, diagnostics);
}

std::string withLineEndsOf(const Path &path, const std::string &text)
{
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error) || readBytes(path, error).find("\r\n") == std::string::npos)
        return text;
    std::string converted;
    for (const char letter : text)
        converted += letter == '\n' ? "\r\n" : std::string(1, letter);
    return converted;
}

bool saveText(const Path &path, std::string_view text, Diagnostics &diagnostics)
{
    PendingFile pending(path);
    return pending.write(text, diagnostics) && pending.commit(diagnostics);
}

bool saveCopy(const Path &from, const Path &to, Diagnostics &diagnostics)
{
    PendingFile pending(to);
    std::error_code error;
    std::filesystem::copy_file(from, pending.path(), error);
    if (!error)
        std::filesystem::permissions(pending.path(), std::filesystem::perms::owner_write,
                                     std::filesystem::perm_options::add, error);
    return error ? failToWrite(to, error, diagnostics) : pending.commit(diagnostics);
}

} // namespace acies
