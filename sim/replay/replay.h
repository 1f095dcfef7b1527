// A recorded battle, open for watching. It never simulates, so it plays the same whatever has changed since.
#pragma once

#include "sim/files/storage.h"
#include "sim/replay/chronicle.h"
#include "sim/replay/chunk.h"

#include <deque>

namespace SQLite {
class Database;
}

namespace acies {

/// True if the file is named like a replay, or starts like one. It may still be something else, or damaged.
bool isMeantAsReplay(const Path &path);

/// For one thread at a time.
class Replay {
public:
    /// Null after errors. Reads the first frame and no other.
    static std::shared_ptr<Replay> open(const Path &path, Diagnostics &diagnostics);
    Replay(const Replay &) = delete;
    Replay &operator=(const Replay &) = delete;
    ~Replay();

    const Path &path() const { return m_path; }
    const Chronicle &chronicle() const { return m_chronicle; }
    const Muster &muster() const { return m_chronicle.muster; }
    const std::vector<Note> &notes() const { return m_notes; }
    Tick lastTick() const { return m_chronicle.result.ticks; }

    /// Reads at most one chunk. Nothing if that one is damaged. `tick` is from 0 to `lastTick`.
    std::optional<Frame> frame(Tick tick, Diagnostics &diagnostics);
    int chunksRead() const { return m_chunksRead; }

    /// Each changes the file in one transaction, and is false after errors. The note's id is chosen here.
    bool addNote(const Note &note, Diagnostics &diagnostics);
    bool removeNote(std::int64_t id, Diagnostics &diagnostics);
    /// Copies the file, and goes on with the copy.
    bool saveAs(const Path &path, Diagnostics &diagnostics);

private:
    template <class... Values> bool changeNotes(const char *sql, Diagnostics &diagnostics, const Values &...values);
    explicit Replay(Path path);
    const Chunk &chunkWith(Tick tick);

    Path m_path;
    std::unique_ptr<SQLite::Database> m_database;
    Chronicle m_chronicle;
    std::vector<Note> m_notes; ///< In time order.
    std::deque<Chunk> m_chunks; ///< The last few that were read.
    int m_chunksRead = 0;
};

} // namespace acies
