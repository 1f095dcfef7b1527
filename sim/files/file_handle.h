// An open file or folder of the operating system, for what the standard library lacks: locks, and syncing to the disk.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace acies {

using Path = std::filesystem::path;

/// Why the last call to the system failed.
inline std::error_code lastSystemError() { return {errno, std::generic_category()}; }

/// Its locks end when it is closed, or when the process dies, so a dead program never leaves one behind.
class FileHandle {
public:
    enum class LockKind : std::uint8_t { Shared, Exclusive, None };

    FileHandle() = default;
    /// `flags` are those of open(2). After a failure the handle is false, and `lastSystemError` says why.
    FileHandle(const Path &path, int flags, std::filesystem::perms ifCreated = std::filesystem::perms(0666));
    FileHandle(FileHandle &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    FileHandle &operator=(FileHandle &&other) noexcept;
    ~FileHandle();

    explicit operator bool() const { return m_descriptor >= 0; }
    int descriptor() const { return m_descriptor; }
    /// False once the file has been deleted, renamed or replaced.
    bool isAt(const Path &path) const;
    bool sync() const;

    /// Locks the whole file. Both locks are false only if someone else holds them, and so are true on a file system
    /// that has no locks.
    bool tryLock() const;
    /// Locks some bytes in the way that SQLite sees. Unlike SQLite's own locks, this one survives when another part of
    /// the program closes the same file.
    bool tryLockBytes(LockKind kind, std::int64_t first, std::int64_t count) const;

private:
    int m_descriptor = -1;
};

/// False if not all could be written.
bool writeAll(int descriptor, std::string_view bytes);

/// Deletes those files and folders of this user, directly in `folder`, whose names have this start and ending and whose
/// lock is free. Whoever makes such a file holds its lock, so these were left by a program that died.
void removeAbandoned(const Path &folder, std::string_view start, std::string_view ending);

} // namespace acies
