// Writes a new replay file, frame by frame.
#pragma once

#include "sim/files/storage.h"
#include "sim/replay/chunk.h"
#include "sim/replay/tables.h"

#include <functional>

namespace acies {

class ReplayWriter {
public:
    explicit ReplayWriter(SQLite::Database &database) : m_database(database) {}

    /// True if the frame completes a chunk.
    bool add(const Frame &frame);
    /// The events, samples and fallen since the last call.
    void addCourse(const Chronicle &chronicle) { writeCourse(m_database, chronicle); }
    /// After the last frame. It adds the rest of the course too.
    void finish(const Chronicle &chronicle, const std::vector<Note> &notes = {});

private:
    void writeChunk();

    SQLite::Database &m_database;
    ChunkWriter m_chunk;
    int m_chunks = 0;
};

/// The file appears whole or not at all. `fill` returns false to cancel.
bool writeReplay(const Path &path, Diagnostics &diagnostics, const std::function<bool(ReplayWriter &)> &fill);

} // namespace acies
