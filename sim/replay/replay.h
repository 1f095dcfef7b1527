// A recorded battle, open for watching. It never simulates, so it plays the same whatever has changed since.
#pragma once

#include "sim/replay/chunk.h"
#include "sim/replay/notes.h"

#include <deque>

namespace acies {

class PendingFile;

/// True if the file is named like a replay, or starts like one. It may still be something else, or damaged.
bool isMeantAsReplay(const Path &path);

/// True if it starts like one, whatever it is called.
bool isReplayFile(const Path &path);
/// False, after saying why, if `path` holds something that a new replay must not take the place of: a file of another
/// kind, or a replay with notes.
bool mayReplaceWithReplay(const Path &path, Diagnostics &diagnostics);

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

    /// Changes the file in one transaction. False after errors.
    bool changeNotes(const NoteChanges &changes, Diagnostics &diagnostics);
    /// Writes the file as it is at one moment, with whatever its journals hold.
    bool copyTo(PendingFile &copy, Diagnostics &diagnostics) const;
    /// Goes on with a copy at `path`, so that nothing that happens to the first file can disturb it. Faults are still
    /// reported under the first file's name.
    bool moveToCopy(const Path &path, Diagnostics &diagnostics);

private:
    explicit Replay(const Path &path);
    const Chunk &chunkWith(Tick tick);

    Path m_path;
    Path m_name; ///< For messages.
    DatabasePtr m_database;
    Chronicle m_chronicle;
    std::vector<Note> m_notes; ///< In time order.
    std::deque<Chunk> m_chunks; ///< The last few that were read.
    int m_chunksRead = 0;
};

} // namespace acies
