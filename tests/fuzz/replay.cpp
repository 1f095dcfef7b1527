// Fuzzes the replay reader. Random bytes seldom pass SQLite's checks or zstd's checksum, so most inputs are read as
// changes to the values in a valid file.
#include "sim/replay/replay.h"
#include "tests/fuzz/targets.h"
#include "tests/support/temp_folder.h"
#include "viewer/explain/debrief.h"
#include "viewer/explain/reasons.h"
#include "viewer/text/csv.h"
#include "viewer/text/json.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <zstd.h>

#include "viewer/explain/replay_csv.h"
#include "viewer/explain/replay_json.h"
#include "viewer/explain/story.h"
#include <cstring>

namespace acies::fuzz {

using namespace viewer;

namespace {

/// One change to the file, decoded from ten bytes of the input.
struct Change {
    std::uint8_t column = 0;
    std::uint8_t how = 0;
    std::uint16_t row = 0;
    std::uint16_t offset = 0;
    std::int16_t value = 0;
    std::uint16_t scale = 0;
};

std::string withByteChanged(std::string bytes, const Change &change)
{
    const std::size_t at = change.offset % (bytes.size() + 1);
    return bytes.replace(at, change.how % 3, change.how % 2 + 1, static_cast<char>(change.value));
}

std::string withPackedByteChanged(const std::string &packed, const Change &change)
{
    std::string plain(ZSTD_getFrameContentSize(packed.data(), packed.size()), '\0');
    ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size());
    plain = withByteChanged(plain, change);
    std::string again(ZSTD_compressBound(plain.size()), '\0');
    again.resize(ZSTD_compress(again.data(), again.size(), plain.data(), plain.size(), 1));
    return again;
}

void applyChange(const Change &change, SQLite::Database &database, const std::string &table, const std::string &column)
{
    const std::string row = " WHERE rowid = (SELECT rowid FROM " + table + " LIMIT 1 OFFSET "
        + std::to_string(change.row) + " % max(1, (SELECT count(*) FROM " + table + ")))";
    SQLite::Statement read(database, "SELECT " + column + " FROM " + table + row);
    if (!read.executeStep())
        return;
    const SQLite::Column old = read.getColumn(0);
    const double scaled = std::ldexp(change.value, change.scale % 140);
    SQLite::Statement write(database, "UPDATE OR IGNORE " + table + " SET " + column + " = ?" + row);
    if (change.how == 255) {
        database.exec("DELETE FROM " + table + row);
        return;
    }
    if (change.how == 254) {
        write.bind(1);
    } else if (old.isBlob()) {
        const std::string packed = withPackedByteChanged(old.getString(), change);
        write.bind(1, packed.data(), static_cast<int>(packed.size()));
    } else if (old.isText()) {
        write.bind(1, withByteChanged(old.getString(), change));
    } else {
        write.bind(1,
                   std::array<double, 3>{old.getDouble() + change.value, 1.0 * change.value, scaled}[change.how % 3]);
    }
    write.tryExecuteStep();
}

void applyChanges(const Path &path, std::string_view bytes)
{
    SQLite::Database database(path.string(), SQLite::OPEN_READWRITE);
    database.exec("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
    std::vector<std::pair<std::string, std::string>> columns;
    for (SQLite::Statement all(database, "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c");
         all.executeStep();)
        columns.emplace_back(all.getColumn(0).getString(), all.getColumn(1).getString());
    for (Change change; bytes.size() >= sizeof change; bytes.remove_prefix(sizeof change)) {
        std::memcpy(&change, bytes.data(), sizeof change);
        // Half of all column values select the frames, since those make up most of a replay.
        if (change.column > 127)
            applyChange(change, database, "chunks", "frames");
        else
            applyChange(change, database, columns[change.column % columns.size()].first,
                        columns[change.column % columns.size()].second);
    }
}

void describeFrame(const BattleSummary &summary, const Frame &frame)
{
    frameJson(summary, frame);
    frameCsv(summary.orderOfBattle, frame);
    for (BlockId id = 0; id < std::ssize(frame.blocks); ++id)
        ruleInForceText(summary, frame, id);
}

void describeBattle(const BattleSummary &summary, const Frame &last)
{
    resultJson(summary.orderOfBattle.battle, summary.result);
    for (const BattleEvent &event : summary.events)
        require(!eventText(summary.orderOfBattle, event).isEmpty(), "each event has its words");
    require(!storyOf(summary, turningPointsOf(summary), last).empty(), "each battle has a story");
    for (const LineReport &line : debriefOf(summary, last)) {
        troopsText(summary.orderOfBattle, line.blocks);
        outcomeText(summary.orderOfBattle, line);
        lineJson(line, last.tick);
    }
}

} // namespace

bool tryReplay(const std::string &bytes)
{
    static const std::string released = scenes::bytesOf(ACIES_SOURCE "/tests/released/replay-1.replay");
    const scenes::TempFolder folder;
    const bool isWhole = bytes.starts_with("SQLite format 3");
    const Path path = folder.write("fuzzed.replay", isWhole ? bytes : released);
    if (!isWhole)
        applyChanges(path, bytes);
    Diagnostics diagnostics;
    const std::shared_ptr<Replay> replay = Replay::open(path, diagnostics);
    require(replay || diagnostics.hasErrors(), "a refusal says why");
    if (!replay)
        return false;
    constexpr int moments = 12;
    for (int moment = 0; moment <= moments; ++moment) {
        const std::optional<Frame> frame = replay->frame(replay->lastTick() * moment / moments, diagnostics);
        require(frame || diagnostics.hasErrors(), "a missing frame says why");
        if (frame)
            describeFrame(replay->summary(), *frame);
        if (frame && moment == moments)
            describeBattle(replay->summary(), *frame);
    }
    return true;
}

} // namespace acies::fuzz
