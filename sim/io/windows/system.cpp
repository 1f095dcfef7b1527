// Defines system.h, and the rest of FileHandle, for Windows. `tryLockBytes` is missing: only a playtest's host needs
// it.
#include "sim/io/system.h"

#include <algorithm>
#include <array>
#include <thread>

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace acies {
namespace {

/// Without all three, an open file could not be read by SQLite, renamed or replaced.
constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE nativeHandle(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// Returns a descriptor for a file or folder, or -1 with the reason in `errno`.
int openDescriptor(const Path &path, DWORD access, DWORD disposition = OPEN_EXISTING, DWORD sharing = sharedWithAll)
{
    HANDLE handle =
        CreateFileW(path.c_str(), access, sharing, nullptr, disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY | _O_NOINHERIT);
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_FILE_EXISTS: errno = EEXIST; break;
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EIO;
    }
    return -1;
}

} // namespace

// A new file takes the permissions of its folder.
FileHandle::FileHandle(const Path &path, Use use, std::filesystem::perms /*ifCreated*/)
{
    const bool onlyReads = use == Use::Read || use == Use::Folder;
    m_descriptor = openDescriptor(path, onlyReads ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE,
                                  use == Use::Create               ? CREATE_NEW
                                      : use == Use::UpdateOrCreate ? OPEN_ALWAYS
                                                                   : OPEN_EXISTING);
}

FileHandle FileHandle::openSource(const Path &path) { return {path, Use::Read}; }
FileHandle FileHandle::openStream(const Path &path) { return FileHandle(openDescriptor(path, GENERIC_WRITE)); }

// A folder cannot be locked. But nothing can be opened without sharing while another program has it open.
FileHandle FileHandle::claimIfAbandoned(const Path &path)
{
    const FileHandle alone(openDescriptor(path, GENERIC_READ, OPEN_EXISTING, 0));
    return alone ? FileHandle(openDescriptor(path, 0)) : FileHandle();
}

// A folder, which is open only for reading, cannot be flushed. The file system's journal covers it.
bool FileHandle::sync() const
{
    if (FlushFileBuffers(nativeHandle(m_descriptor)) != 0 || GetLastError() == ERROR_ACCESS_DENIED)
        return true;
    errno = EIO;
    return false;
}

// Locked bytes cannot be read by others, so the lock is on a byte far beyond the end.
bool FileHandle::tryLock() const
{
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30U;
    return LockFileEx(nativeHandle(m_descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place)
        != 0
        || GetLastError() != ERROR_LOCK_VIOLATION;
}

void keepStandardStreamsExact()
{
    for (const int stream : {0, standardOutput})
        _setmode(stream, _O_BINARY);
}

bool leadsTo(const Path &path, int descriptor)
{
    const int named = descriptor < 0 ? -1 : openDescriptor(path, 0);
    if (named < 0)
        return false;
    BY_HANDLE_FILE_INFORMATION one{};
    BY_HANDLE_FILE_INFORMATION other{};
    const bool areFiles = GetFileInformationByHandle(nativeHandle(named), &one) != 0
        && GetFileInformationByHandle(nativeHandle(descriptor), &other) != 0;
    _close(named);
    return areFiles && one.dwVolumeSerialNumber == other.dwVolumeSerialNumber
        && one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

bool mayRead(const Path &path) { return _waccess(path.c_str(), R_OK) == 0; }
bool mayWrite(const Path &path) { return _waccess(path.c_str(), W_OK) == 0; }

Path temporaryFolder()
{
    std::array<wchar_t, MAX_PATH + 1> name{};
    GetTempPathW(name.size(), name.data());
    return name.data();
}

// The temporary folder is the user's own already.
bool createPrivateFolder(const Path &path) { return _wmkdir(path.c_str()) == 0; }

const char *sqliteWithoutLocks() { return "win32-none"; }

int usableProcessors() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

} // namespace acies
