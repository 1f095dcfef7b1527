#include "sim/hosting/record_lock.h"

#include "sim/files/storage.h"

#include <fcntl.h>

namespace acies {
namespace {

// SQLite locks these bytes of a database, and this one of the log's index. The host's byte lies just past them.
constexpr std::int64_t firstSharedByte = 0x40000002;
constexpr std::int64_t sharedBytes = 510;
constexpr std::int64_t indexInUseByte = 128;
constexpr std::int64_t hostByte = firstSharedByte + sharedBytes;

} // namespace

bool RecordLock::take() const { return m_record.tryLockBytes(FileHandle::LockKind::Exclusive, hostByte, 1); }

void RecordLock::guardLog(const Path &record)
{
    m_logIndex = FileHandle(followLinks(record).string() + "-shm", O_RDONLY);
    if (!m_logIndex) // The file system does not allow a log.
        return;
    m_logIndex.tryLockBytes(FileHandle::LockKind::Shared, indexInUseByte, 1);
    m_record.tryLockBytes(FileHandle::LockKind::Shared, firstSharedByte, sharedBytes);
}

void RecordLock::releaseLog() { m_record.tryLockBytes(FileHandle::LockKind::None, firstSharedByte, sharedBytes); }

} // namespace acies
