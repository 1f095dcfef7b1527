#include "sim/io/output.h"

#include "sim/io/database.h"
#include "sim/io/system.h"

#include <fstream>
#include <random>

namespace acies {
namespace {

namespace fs = std::filesystem;

constexpr const char *pendingStart = ".acies-";
constexpr const char *pendingEnding = ".part";

bool isStream(const Path &path)
{
    std::error_code ignored;
    return fs::is_other(path, ignored) || leadsTo(path, standardOutput) || leadsTo(path, standardError);
}

bool copyInto(int descriptor, const Path &from)
{
    std::ifstream source(from, std::ios::binary);
    std::array<char, 65536> buffer{};
    while (source.read(buffer.data(), buffer.size()).gcount() > 0)
        if (!writeAll(descriptor, {buffer.data(), static_cast<std::size_t>(source.gcount())}))
            return false;
    return source.eof();
}

} // namespace

PendingFile::~PendingFile()
{
    std::error_code ignored;
    if (m_file.isAt(m_path))
        fs::remove(m_path, ignored);
}

bool PendingFile::fail(const std::error_code &error, Diagnostics &diagnostics) const
{
    diagnostics.error({m_destination.string()}, Problem::CannotWrite, {error.message()});
    return false;
}

bool PendingFile::create(Diagnostics &diagnostics)
{
    if (isStream(m_destination) && !m_scratch.emplace().isUsable(diagnostics))
        return false;
    m_target = m_scratch ? m_scratch->path() / "stream" : followLinks(m_destination);
    std::error_code error;
    const fs::file_status old = fs::status(m_target, error);
    if (fs::is_directory(old))
        return fail(std::make_error_code(std::errc::is_a_directory), diagnostics);
    if (fs::exists(old) && !mayWrite(m_target))
        return fail(lastSystemError(), diagnostics);

    const Path folder = m_target.parent_path() / ".";
    removeAbandoned(folder, pendingStart, pendingEnding);
    // Until the new file is locked, another program may delete it as abandoned, so retry if that happens.
    do {
        m_path = folder / (pendingStart + std::to_string(std::random_device()()) + pendingEnding);
        m_file = FileHandle(m_path, FileHandle::Use::Create);
        if (!m_file)
            return fail(lastSystemError(), diagnostics);
    } while (!m_file.tryLock() || !m_file.isAt(m_path));
    if (fs::exists(old))
        // Some file systems have no permissions, so an error is ignored.
        fs::permissions(m_path, old.permissions(), error);
    return true;
}

bool PendingFile::write(std::string_view bytes, Diagnostics &diagnostics)
{
    return create(diagnostics) && (writeAll(m_file.descriptor(), bytes) || fail(lastSystemError(), diagnostics));
}

bool PendingFile::sync(Diagnostics &diagnostics) const
{
    return m_scratch || m_file.sync() || fail(lastSystemError(), diagnostics);
}

bool PendingFile::copyToStream(Diagnostics &diagnostics) const
{
    for (const int own : {standardOutput, standardError})
        if (leadsTo(m_destination, own))
            return copyInto(own, m_path) || fail(lastSystemError(), diagnostics);
    const FileHandle stream = FileHandle::openStream(m_destination);
    if (!stream && errno == ENXIO) {
        diagnostics.error({m_destination.string()}, Problem::BrokenPipe);
        return false;
    }
    return (stream && copyInto(stream.descriptor(), m_path)) || fail(lastSystemError(), diagnostics);
}

bool PendingFile::replace(Diagnostics &diagnostics)
{
    if (m_scratch)
        return copyToStream(diagnostics);
    if (applicationIdOf(m_path))
        removeJournalsOf(m_target);
    std::error_code error;
    fs::rename(m_path, m_target, error);
    return !error || fail(error, diagnostics);
}

/// A rename survives a power cut only after its folder has been synced too.
bool PendingFile::syncFolder(Diagnostics &diagnostics) const
{
    const FileHandle folder(m_path.parent_path(), FileHandle::Use::Folder);
    if (m_scratch || !folder || folder.sync()) // A folder without read permission cannot be synced.
        return true;
    diagnostics.error({m_destination.string()}, Problem::NotSynced, {lastSystemError().message()});
    return false;
}

bool PendingFile::commit(Diagnostics &diagnostics)
{
    return sync(diagnostics) && replace(diagnostics) && syncFolder(diagnostics);
}

bool FileBatch::addText(const Path &destination, std::string_view text, Diagnostics &diagnostics)
{
    if (isStream(destination) || !FileVersion::of(destination).hasWindowsLineEnds())
        return add(destination).write(text, diagnostics);
    std::string converted;
    for (const char letter : text)
        converted += letter == '\n' ? "\r\n" : std::string(1, letter);
    return add(destination).write(converted, diagnostics);
}

bool FileBatch::commit(Diagnostics &diagnostics)
{
    // Each destination but the last is backed up first, so that it can be restored if a later one cannot be replaced.
    std::map<const PendingFile *, PendingFile> backups;
    for (const PendingFile &file : m_files) {
        if (!file.sync(diagnostics))
            return false;
        if (std::error_code ignored; &file == &m_files.back() || !fs::exists(file.m_target, ignored))
            continue;
        PendingFile &backup = backups.try_emplace(&file, file.m_destination).first->second;
        if (!backup.create(diagnostics))
            return false;
        if (!copyInto(backup.m_file.descriptor(), file.m_target))
            return file.fail(lastSystemError(), diagnostics);
    }
    const auto failed = std::ranges::find_if(m_files, [&](PendingFile &file) { return !file.replace(diagnostics); });
    if (failed == m_files.end())
        return std::ranges::all_of(m_files, [&](const PendingFile &file) { return file.syncFolder(diagnostics); });
    for (auto file = m_files.begin(); file != failed; ++file) {
        Diagnostics unused;
        std::error_code ignored;
        if (!(backups.contains(&*file) ? backups.at(&*file).commit(unused) : fs::remove(file->m_target, ignored)))
            diagnostics.error({file->m_destination.string()}, Problem::NotRestored);
    }
    return false;
}

bool saveBytes(const Path &path, std::string_view bytes, Diagnostics &diagnostics)
{
    PendingFile pending(path);
    return pending.write(bytes, diagnostics) && pending.commit(diagnostics);
}

bool isStandardOutput(const Path &path) { return leadsTo(path, standardOutput); }

bool mayReplace(const Path &path, const std::function<bool(const Path &)> &isOfTheKind, Diagnostics &diagnostics)
{
    std::error_code ignored;
    if (isStream(path) || !fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored) || isOfTheKind(path))
        return true;
    if (isReadable(path, diagnostics))
        diagnostics.error({path.string()}, Problem::WouldOverwrite);
    return false;
}

bool mayReplace(const Path &path, std::string_view signature, Diagnostics &diagnostics)
{
    return mayReplace(
        path, [signature](const Path &old) { return firstBytesOf(old, signature.size()) == signature; }, diagnostics);
}

} // namespace acies
