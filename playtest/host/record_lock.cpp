#include "playtest/host/record_lock.h"

#include "sim/io/storage.h"

namespace acies::playtest {
namespace {

// SQLite locks the shared bytes of a database, and `indexInUseByte` of the write-ahead log's index. The byte that a
// host locks lies just past the shared bytes.
constexpr std::int64_t firstSharedByte = 0x40000002;
constexpr std::int64_t sharedBytes = 510;
constexpr std::int64_t indexInUseByte = 128;
constexpr std::int64_t hostByte = firstSharedByte + sharedBytes;

} // namespace

bool RecordLock::take() const { return m_record.tryLockBytes(FileHandle::LockKind::Exclusive, hostByte, 1); }

void RecordLock::guardLog(const Path &record)
{
    m_logIndex = FileHandle(followLinks(record).string() + "-shm", FileHandle::Use::Read);
    if (!m_logIndex) // The file system does not support a write-ahead log.
        return;
    m_logIndex.tryLockBytes(FileHandle::LockKind::Shared, indexInUseByte, 1);
    m_record.tryLockBytes(FileHandle::LockKind::Shared, firstSharedByte, sharedBytes);
}

void RecordLock::releaseLog() { m_record.tryLockBytes(FileHandle::LockKind::None, firstSharedByte, sharedBytes); }

} // namespace acies::playtest
