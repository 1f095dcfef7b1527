#include "sim/files/game_files.h"
#include "sim/replay/rows.h"

#include <charconv>

namespace acies {
namespace {

Muster readMuster(const SQLite::Database &database)
{
    Muster muster;
    Diagnostics ignored;
    muster.config =
        readConfigText(Rows(database, "SELECT yaml FROM documents WHERE name = 'config'").first().text(), ignored);
    Rows::require(muster.config != nullptr);
    const std::optional<Battle> battle = readBattleText(
        Rows(database, "SELECT yaml FROM documents WHERE name = 'battle'").first().text(), *muster.config, ignored);
    Rows::require(battle && battle->field.columns > 0 && battle->field.rows > 0);
    muster.battle = *battle;

    for (Rows row(database,
                  "SELECT id, side, sector, line, slot, contingent, soldiers, commander FROM blocks ORDER BY id");
         row.next();) {
        Rows::require(row.whole(0, 2 * limits::blocksPerSide - 1) == std::ssize(muster.blocks));
        const Side side = row.whole(0, 1);
        const int contingents = static_cast<int>(battle->sides[side].army.contingents.size());
        muster.blocks.push_back({side, row.line(), row.whole(0, limits::contingentsPerSide),
                                 row.whole(0, contingents - 1), row.whole(1, limits::soldiersPerSide), row.flag()});
    }
    Rows::require(!muster.blocks.empty());
    return muster;
}

void readResult(const SQLite::Database &database, Chronicle &chronicle)
{
    Result &result = chronicle.result;
    Rows row(database, "SELECT winner, reason, seed, ticks, block_steps, hash FROM result");
    if (!row.first().skipsNull())
        result.winner = row.whole(0, 1);
    result.reason = row.code<Ending>();
    chronicle.knowsSeed = !row.skipsNull();
    if (chronicle.knowsSeed) {
        const std::string seed = row.text();
        Rows::require(std::from_chars(seed.data(), seed.data() + seed.size(), result.seed).ec == std::errc());
    }
    result.ticks = row.whole(1, ticksIn(limits::duration));
    result.blockSteps = row.whole<std::int64_t>(0, std::numeric_limits<std::int64_t>::max());
    result.hash = row.text();

    Rows side(database, "SELECT knows_plan, soldiers, lost, lost_in_rout, fled, standing FROM sides ORDER BY side");
    for (const Side us : bothSides) {
        chronicle.knowsPlan[us] = side.first().flag();
        result.sides[us] = {side.whole(1, limits::soldiersPerSide), side.soldiers(), side.soldiers(), side.soldiers(),
                            side.soldiers()};
    }
}

} // namespace

Chronicle readChronicle(const SQLite::Database &database)
{
    Chronicle chronicle;
    chronicle.muster = readMuster(database);
    readResult(database, chronicle);
    const BlockId lastBlock = static_cast<BlockId>(chronicle.muster.blocks.size()) - 1;
    const Tick lastTick = chronicle.result.ticks;
    const auto nextTick = [lastTick](Rows &row, const auto &before) {
        return row.whole(before.empty() ? 0 : before.back().tick, lastTick);
    };

    for (Rows row(database,
                  "SELECT tick, kind, block, other, x, y, face, given, priority, by_order FROM events ORDER BY rowid");
         row.next();) {
        BattleEvent event;
        event.tick = nextTick(row, chronicle.events);
        event.kind = row.code<EventKind>();
        event.block = row.whole(0, lastBlock);
        event.side = chronicle.muster.blocks[event.block].side;
        event.other =
            row.whole(event.kind == EventKind::Shock || event.kind == EventKind::FirstVolley ? 0 : noBlock, lastBlock);
        event.position = row.position();
        event.face = row.code<Face>();
        event.order = row.code<Order>();
        if (!row.skipsNull())
            event.priority = row.whole(0, std::numeric_limits<int>::max());
        event.byOrder = row.flag();
        chronicle.events.push_back(event);
    }
    for (Rows row(
             database,
             "SELECT tick, fighting_0, lost_0, cohesion_0, fighting_1, lost_1, cohesion_1 FROM samples ORDER BY tick");
         row.next();) {
        Sample sample{nextTick(row, chronicle.samples), {}};
        for (Standing &standing : sample.sides)
            standing = {row.soldiers(), row.soldiers(), row.number(0, 1)};
        chronicle.samples.push_back(sample);
    }
    Rows::require(!chronicle.samples.empty() && chronicle.samples.front().tick == 0);
    for (Rows row(database, "SELECT tick, block, x, y, soldiers FROM fallen ORDER BY rowid"); row.next();)
        chronicle.fallen.push_back(
            {nextTick(row, chronicle.fallen), row.whole(0, lastBlock), row.position(), row.soldiers()});
    for (Rows row(database, "SELECT side, sector, line, rule, tick FROM firings ORDER BY rowid"); row.next();)
        chronicle.firings.push_back(
            {row.whole(0, 1), row.line(), row.whole(0, limits::rulesPerLine - 1), row.whole(0, lastTick)});
    return chronicle;
}

} // namespace acies
