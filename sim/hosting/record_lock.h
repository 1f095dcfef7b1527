// What a host holds on its record for as long as it runs.
#pragma once

#include "sim/files/file_handle.h"

namespace acies {

/// The lock is on the record itself, so it needs no file of its own, and ends with the host however that stops.
class RecordLock {
public:
    /// `file` is the record, open for writing.
    explicit RecordLock(FileHandle file) : m_record(std::move(file)) {}

    /// False if another host has it.
    bool take() const;
    bool isAt(const Path &path) const { return m_record.isAt(path); }

    /// Doubles the locks by which SQLite tells readers that a write-ahead log is in use. The system drops SQLite's own
    /// as soon as any part of this program closes the file, as a file dialog may, and a reader would then delete the
    /// log under the host.
    void guardLog(const Path &record);
    /// Before the database is closed, so that SQLite can remove the log.
    void releaseLog();

private:
    FileHandle m_record;
    FileHandle m_logIndex;
};

} // namespace acies
