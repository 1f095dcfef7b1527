// Wraps a file descriptor, for what the standard library lacks: file locks and syncing to disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace acies {

using Path = std::filesystem::path;

/// Returns the reason why the last system call failed.
inline std::error_code lastSystemError() { return {errno, std::generic_category()}; }

/// An open file or folder. Its locks are released when it is closed or the process dies, so a crash leaves no stale
/// lock.
class FileHandle {
public:
    enum class LockKind : std::uint8_t { Shared, Exclusive, None };

    /// `Create` fails if the file exists.
    enum class Use : std::uint8_t { Read, Folder, Update, UpdateOrCreate, Create };

    FileHandle() = default;
    /// After a failure the handle is false, and `lastSystemError` says why.
    FileHandle(const Path &path, Use use, std::filesystem::perms ifCreated = std::filesystem::perms(0666));
    /// Opens a file or pipe for reading. A pipe that has no writer after a short wait reads as empty.
    static FileHandle openSource(const Path &path);
    /// Opens a pipe or device for writing. It waits a short time for a pipe to get a reader, then fails with ENXIO.
    static FileHandle openStream(const Path &path);
    /// Opens a file or folder of this user's, unless a running program has locked it.
    static FileHandle claimIfAbandoned(const Path &path);

    FileHandle(FileHandle &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    FileHandle &operator=(FileHandle &&other) noexcept;
    ~FileHandle();

    explicit operator bool() const { return m_descriptor >= 0; }
    int descriptor() const { return m_descriptor; }
    /// Returns false once the open file has been deleted, renamed or replaced.
    bool isAt(const Path &path) const;
    bool sync() const;

    /// Locks the whole file. `tryLock` and `tryLockBytes` return false only if someone else holds the lock, so they
    /// return true on a file system that has no locks.
    bool tryLock() const;
    /// Locks a byte range with a lock that SQLite respects. Unlike SQLite's own locks, this one survives when another
    /// part of the program closes the same file.
    bool tryLockBytes(LockKind kind, std::int64_t first, std::int64_t count) const;

private:
    explicit FileHandle(int descriptor) : m_descriptor(descriptor) {}
    int m_descriptor = -1;
};

/// Returns false if some of the bytes could not be written.
bool writeAll(int descriptor, std::string_view bytes);

/// Deletes this user's unlocked files and folders directly in `folder` whose names have this start and ending. A
/// program locks such a file while using it, so an unlocked one was left by a program that died.
void removeAbandoned(const Path &folder, std::string_view start, std::string_view ending);

} // namespace acies
