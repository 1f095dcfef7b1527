#include "sim/replay/recorder.h"

#include "sim/replay/capture.h"
#include "sim/replay/chunk.h"
#include "sim/replay/tables.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace acies {
namespace {

std::optional<Result> fightInto(SQLite::Database &database, const ScenarioPtr &scenario, Seed seed,
                                const KeepFighting &keepFighting)
{
    // Nobody sees the file before it is whole, so it needs no journal.
    database.exec("PRAGMA page_size = 1024; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
    createTables(database);
    SQLite::Statement insert(database, "INSERT INTO chunks VALUES (?, ?)");
    Simulation simulation(scenario, Simulation::Reasons::Kept);
    Capture capture(*scenario);
    ChunkWriter chunk;
    int chunks = 0;
    for (simulation.start(seed);; simulation.step()) {
        chunk.add(capture.note(simulation));
        if (chunk.ticks() == ticksPerChunk(scenario->blocks.size()) || simulation.isOver()) {
            const Bytes bytes = chunk.finish();
            insert.bind(1, chunks++);
            insert.bind(2, bytes.data(), static_cast<int>(bytes.size()));
            insert.exec();
            insert.reset();
            writeCourse(database, capture.chronicle());
            capture.forgetCourse();
        }
        if (simulation.isOver())
            break;
        if (keepFighting && !keepFighting(simulation.world().tick * tickSeconds))
            return std::nullopt;
    }
    writeOutcome(database, capture.chronicle());
    database.exec("COMMIT");
    return simulation.result();
}

} // namespace

std::optional<Result> recordBattle(const ScenarioPtr &scenario, Seed seed, const Path &path, Diagnostics &diagnostics,
                                   const KeepFighting &keepFighting)
{
    PendingFile pending(path);
    // The system says why a file cannot be made more exactly than SQLite does.
    if (!pending.write({}, diagnostics))
        return std::nullopt;
    std::optional<Result> result;
    try {
        SQLite::Database database(databaseName(pending.path()), SQLite::OPEN_READWRITE);
        result = fightInto(database, scenario, seed, keepFighting);
    } catch (const SQLite::Exception &fault) {
        diagnostics.error({path.string()}, Problem::CannotWrite, {fault.what()});
    }
    return result && pending.commit(diagnostics) ? result : std::nullopt;
}

} // namespace acies
