#include "sim/replay/writer.h"

#include "sim/files/database.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace acies {

bool ReplayWriter::add(const Frame &frame)
{
    m_chunk.add(frame);
    if (m_chunk.ticks() < ticksPerChunk(frame.blocks.size()))
        return false;
    writeChunk();
    return true;
}

void ReplayWriter::writeChunk()
{
    const Bytes bytes = m_chunk.finish();
    SQLite::Statement insert(m_database, "INSERT INTO chunks VALUES (?, ?)");
    insert.bind(1, m_chunks++);
    insert.bind(2, bytes.data(), static_cast<int>(bytes.size()));
    insert.exec();
}

void ReplayWriter::finish(const Chronicle &chronicle, const std::vector<Note> &notes)
{
    if (m_chunk.ticks() > 0)
        writeChunk();
    addCourse(chronicle);
    writeOutcome(m_database, chronicle);
    for (const Note &note : notes) {
        SQLite::Statement insert(m_database, insertNoteSql);
        SQLite::bind(insert, note.tick, note.block, note.author, note.text);
        insert.exec();
    }
}

bool writeReplay(const Path &path, Diagnostics &diagnostics, const std::function<bool(ReplayWriter &)> &fill)
{
    PendingFile pending(path);
    // The system says why a file cannot be made more exactly than SQLite does.
    if (!pending.write({}, diagnostics))
        return false;
    try {
        SQLite::Database database(databaseName(pending.path()), SQLite::OPEN_READWRITE);
        // Nobody sees the file before it is whole, so it needs no journal.
        database.exec("PRAGMA page_size = 1024; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
        createTables(database);
        ReplayWriter writer(database);
        if (!fill(writer))
            return false;
        database.exec("COMMIT");
    } catch (const SQLite::Exception &fault) {
        diagnostics.error({path.string()}, Problem::CannotWrite, {fault.what()});
        return false;
    }
    return pending.commit(diagnostics);
}

} // namespace acies
