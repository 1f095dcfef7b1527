#include "sim/replay/replay.h"

#include "sim/files/database.h"
#include "sim/replay/rows.h"

#include <SQLiteCpp/VariadicBind.h>

#include <fstream>

namespace acies {
namespace {

std::vector<Note> readNotes(const SQLite::Database &database, const Chronicle &chronicle)
{
    std::vector<Note> notes;
    const BlockId lastBlock = static_cast<BlockId>(chronicle.muster.blocks.size()) - 1;
    for (Rows row(database, "SELECT id, tick, block, author, text FROM notes ORDER BY tick, id"); row.next();)
        notes.push_back({row.whole<std::int64_t>(1, std::int64_t{1} << 62), row.whole(0, chronicle.result.ticks),
                         row.whole(noBlock, lastBlock), row.text(), row.text()});
    return notes;
}

/// Runs `read`, and reports the file as damaged if it throws.
bool isSound(const Path &path, Diagnostics &diagnostics, const auto &read)
{
    try {
        read();
        return true;
    } catch (const SQLite::Exception &) {
    } catch (const Damage &) {
    }
    diagnostics.error({path.string()}, Problem::DamagedReplay);
    return false;
}

} // namespace

bool isMeantAsReplay(const Path &path) { return path.extension() == ".replay" || applicationIdOf(path); }

Replay::Replay(Path path) : m_path(std::move(path)) {}
Replay::~Replay() = default;

std::shared_ptr<Replay> Replay::open(const Path &path, Diagnostics &diagnostics)
{
    const Place place{path.string()};
    if (!std::ifstream(path)) {
        diagnostics.error(place, Problem::CannotRead, {place.file, std::generic_category().message(errno)});
        return nullptr;
    }
    std::shared_ptr<Replay> replay(new Replay(path));
    int application = 0;
    int format = 0;
    const auto readHeader = [&] {
        replay->m_database = openDefensively(path);
        application = replay->m_database->execAndGet("PRAGMA application_id").getInt();
        format = replay->m_database->execAndGet("PRAGMA user_version").getInt();
    };
    if (applicationIdOf(path) && !isSound(path, diagnostics, readHeader))
        return nullptr;
    if (application != replayApplicationId || format < 1) {
        diagnostics.error(place, Problem::NotAReplay);
        return nullptr;
    }
    if (format > replayFormat) {
        diagnostics.error(place, Problem::FutureFormat, {std::to_string(format), std::to_string(replayFormat)});
        return nullptr;
    }
    const auto readTables = [&] {
        replay->m_chronicle = readChronicle(*replay->m_database);
        replay->m_notes = readNotes(*replay->m_database, replay->m_chronicle);
        replay->chunkWith(0);
    };
    return isSound(path, diagnostics, readTables) ? replay : nullptr;
}

const Chunk &Replay::chunkWith(Tick tick)
{
    for (const Chunk &chunk : m_chunks)
        if (chunk.holds(tick))
            return chunk;
    const int blocks = static_cast<int>(muster().blocks.size());
    const int ticks = ticksPerChunk(blocks);
    const Tick first = tick - tick % ticks;
    SQLite::Statement query(*m_database, "SELECT frames FROM chunks WHERE number = ?");
    query.bind(1, tick / ticks);
    Rows::require(query.executeStep());
    const SQLite::Column column = query.getColumn(0);
    const auto *bytes = static_cast<const std::uint8_t *>(column.getBlob());
    std::optional<Chunk> chunk = Chunk::unpack({bytes, static_cast<std::size_t>(column.getBytes())}, first,
                                               std::min(ticks, lastTick() + 1 - first), blocks);
    Rows::require(chunk.has_value());
    ++m_chunksRead;
    constexpr std::size_t kept = 4;
    if (m_chunks.size() == kept)
        m_chunks.pop_front();
    return m_chunks.emplace_back(std::move(*chunk));
}

std::optional<Frame> Replay::frame(Tick tick, Diagnostics &diagnostics)
{
    std::optional<Frame> frame;
    isSound(m_path, diagnostics, [&] { frame = chunkWith(tick).frame(tick); });
    return frame;
}

template <class... Values> bool Replay::changeNotes(const char *sql, Diagnostics &diagnostics, const Values &...values)
{
    try {
        const std::unique_ptr<SQLite::Database> writable = openDefensively(m_path, true);
        SQLite::Statement statement(*writable, sql);
        SQLite::bind(statement, values...);
        statement.exec();
        return isSound(m_path, diagnostics, [&] { m_notes = readNotes(*writable, m_chronicle); });
    } catch (const SQLite::Exception &fault) {
        diagnostics.error({m_path.string()}, Problem::CannotWrite, {fault.what()});
        return false;
    }
}

bool Replay::addNote(const Note &note, Diagnostics &diagnostics)
{
    return changeNotes(insertNoteSql, diagnostics, note.tick, note.block, note.author, note.text);
}

bool Replay::removeNote(std::int64_t id, Diagnostics &diagnostics)
{
    return changeNotes("DELETE FROM notes WHERE id = ?", diagnostics, id);
}

bool Replay::saveAs(const Path &path, Diagnostics &diagnostics)
{
    return saveCopy(m_path, path, diagnostics) && isSound(path, diagnostics, [&] {
               m_database = openDefensively(path);
               m_path = path;
           });
}

} // namespace acies
