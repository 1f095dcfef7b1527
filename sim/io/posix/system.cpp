// Defines system.h, and the rest of FileHandle, for Linux.
#include "sim/io/system.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace acies {

FileHandle::FileHandle(const Path &path, Use use, std::filesystem::perms ifCreated)
{
    constexpr std::array flags{O_RDONLY, O_RDONLY | O_DIRECTORY, O_RDWR, O_RDWR | O_CREAT, O_WRONLY | O_CREAT | O_EXCL};
    m_descriptor = open(path.c_str(), flags.at(static_cast<int>(use)) | O_CLOEXEC, static_cast<mode_t>(ifCreated));
}

FileHandle FileHandle::openSource(const Path &path)
{
    // A blocking open of a pipe would wait for ever for a writer.
    FileHandle source(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (source) {
        constexpr int writerTimeoutMs = 1500;
        pollfd awaited{source.m_descriptor, POLLIN, 0};
        poll(&awaited, 1, writerTimeoutMs);
        fcntl(source.m_descriptor, F_SETFL, 0);
    }
    return source;
}

FileHandle FileHandle::openStream(const Path &path)
{
    constexpr int tries = 35;
    const auto tryOpening = [&] { return FileHandle(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)); };
    FileHandle stream = tryOpening();
    for (int i = 0; i < tries && !stream && errno == ENXIO; ++i) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        stream = tryOpening();
    }
    if (stream)
        fcntl(stream.m_descriptor, F_SETFL, 0);
    return stream;
}

FileHandle FileHandle::claimIfAbandoned(const Path &path)
{
    FileHandle file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    // If locks do not work here, the file may still be in use.
    const bool isAbandoned = file && fstat(file.m_descriptor, &status) == 0 && status.st_uid == geteuid()
        && flock(file.m_descriptor, LOCK_EX | LOCK_NB) == 0;
    return isAbandoned ? std::move(file) : FileHandle();
}

// EINVAL comes from file systems that have nothing to sync.
bool FileHandle::sync() const { return fsync(m_descriptor) == 0 || errno == EINVAL; }

bool FileHandle::tryLock() const { return flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

bool FileHandle::tryLockBytes(LockKind kind, std::int64_t first, std::int64_t count) const
{
    struct flock lock{};
    lock.l_type = kind == LockKind::Shared ? F_RDLCK : kind == LockKind::Exclusive ? F_WRLCK : F_UNLCK;
    lock.l_whence = SEEK_SET;
    lock.l_start = first;
    lock.l_len = count;
    return fcntl(m_descriptor, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

void keepStandardStreamsExact() {}

bool leadsTo(const Path &path, int descriptor)
{
    struct stat named{};
    struct stat opened{};
    return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev
        && named.st_ino == opened.st_ino;
}

bool mayRead(const Path &path) { return faccessat(AT_FDCWD, path.c_str(), R_OK, AT_EACCESS) == 0; }
bool mayWrite(const Path &path) { return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0; }

Path temporaryFolder()
{
    const char *chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

bool createPrivateFolder(const Path &path) { return mkdir(path.c_str(), S_IRWXU) == 0; }

const char *sqliteWithoutLocks() { return "unix-none"; }

int usableProcessors()
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

} // namespace acies
