#include "sim/study/shards.h"

#include "sim/files/codec.h"
#include "sim/model/limits.h"

#include <nlohmann/json.hpp>

namespace acies {
namespace {

using nlohmann::json;

struct Part {
    Finished finished;
    Shard shard;
    std::string program;
};

void require(bool holds)
{
    if (!holds)
        throw std::invalid_argument("shard");
}

int wholeIn(const json &value, std::int64_t least, std::int64_t most)
{
    require(value.is_number_integer() && value.get<std::int64_t>() >= least && value.get<std::int64_t>() <= most);
    return value.get<int>();
}

BattleTally readBattle(const json &stored, int runs, Seeds seeds)
{
    BattleTally tally;
    tally.odds.runs = runs;
    std::array<std::int64_t, 3> outcomes{};
    for (const json &entry : stored.at("standings")) {
        const int standing = wholeIn(entry.at(0), 0, 2999);
        const BattleTally::Runs some{wholeIn(entry.at(1), 1, runs), wholeIn(entry.at(2), 0, seeds.count - 1)};
        require(tally.standings.emplace(standing, some).second);
        outcomes[standing / 1000] += some.count;
    }
    require(outcomes[0] + outcomes[1] + outcomes[2] == runs);
    tally.odds.wins = {static_cast<int>(outcomes[2]), static_cast<int>(outcomes[0])};
    for (const Side us : bothSides) {
        int left = runs;
        for (const json &entry : stored.at("losses").at(us)) {
            const int some = wholeIn(entry.at(1), 1, left);
            tally.losses[us][wholeIn(entry.at(0), 0, 1000)] += some;
            left -= some;
        }
        require(left == 0);
    }
    return tally;
}

Part readPart(const json &stored)
{
    Part part;
    Outline &outline = part.finished.outline;
    part.shard.count = wholeIn(stored.at("of"), 1, limits::shards);
    part.shard.index = wholeIn(stored.at("shard"), 1, part.shard.count);
    stored.at("program").get_to(part.program);
    outline.kind = fromId<StudyKind>(stored.at("study").get<std::string>()).value();
    outline.seeds = {stored.at("seed").get<Seed>(), wholeIn(stored.at("runs"), 1, limits::runs)};
    outline.side = wholeIn(stored.at("side"), 0, 1);
    stored.at("sides").get_to(outline.sides);
    stored.at("entrants").get_to(outline.entrants);
    stored.at("armies").get_to(outline.armies);
    stored.at("fields").get_to(outline.fields);
    stored.at("fingerprint").get_to(outline.fingerprint);
    const double size =
        std::pow(std::ssize(outline.entrants), 2) * static_cast<double>(outline.armies.size() * outline.fields.size());
    require(size <= 2.0 * limits::tournamentBattles
            && (outline.kind == StudyKind::Odds || outline.entrants.size() >= 2));
    require(outline.battles() > 0 && std::ssize(stored.at("battles")) == outline.battles());
    Tally &tally = part.finished.tally;
    for (int battle = 0; battle < outline.battles(); ++battle)
        tally.battles.push_back(
            readBattle(stored.at("battles").at(battle), runsIn(outline, battle, part.shard), outline.seeds));
    tally.soleWins[0] = wholeIn(stored.at("sole_wins").at(0), 0, tally.battles[0].odds.runs);
    tally.soleWins[1] = wholeIn(stored.at("sole_wins").at(1), 0, tally.battles[0].odds.runs - tally.soleWins[0]);
    return part;
}

std::optional<Part> loadPart(const Path &path, Diagnostics &diagnostics)
{
    const std::optional<std::string> text = readText(path, diagnostics);
    if (!text)
        return std::nullopt;
    try {
        const json stored = json::parse(*text, [](int depth, json::parse_event_t /*event*/, const json & /*parsed*/) {
            require(depth <= limits::yamlDepth);
            return true;
        });
        const int format = wholeIn(stored.at("shard_format"), 1, std::numeric_limits<int>::max());
        if (format <= shardFormat)
            return readPart(stored);
        diagnostics.error({path.string()}, Problem::FutureFormat,
                          {std::to_string(format), std::to_string(shardFormat)});
    } catch (const std::exception &) {
        diagnostics.error({path.string()}, Problem::BadShard);
    }
    return std::nullopt;
}

/// The field in which two parts differ, or nothing.
std::string mismatchOf(const Part &one, const Part &other)
{
    const Outline &a = one.finished.outline;
    const Outline &b = other.finished.outline;
    for (const auto &[differs, field] : {std::pair(a.kind != b.kind, "study"),
                                         {one.shard.count != other.shard.count, "of"},
                                         {a.seeds.first != b.seeds.first, "seed"},
                                         {a.seeds.count != b.seeds.count, "runs"},
                                         {one.program != other.program, "program"},
                                         {a != b, "fingerprint"}})
        if (differs)
            return field;
    return {};
}

} // namespace

std::string shardText(const Finished &part, Shard shard, const std::string &program)
{
    json battles = json::array();
    for (const BattleTally &tally : part.tally.battles) {
        json standings = json::array();
        for (const auto &[standing, runs] : tally.standings)
            standings.push_back({standing, runs.count, runs.first});
        battles.push_back({{"standings", standings}, {"losses", tally.losses}});
    }
    const Outline &outline = part.outline;
    const json stored{{"shard_format", shardFormat},
                      {"shard", shard.index},
                      {"of", shard.count},
                      {"program", program},
                      {"study", idOf(outline.kind)},
                      {"seed", outline.seeds.first},
                      {"runs", outline.seeds.count},
                      {"side", outline.side},
                      {"sides", outline.sides},
                      {"entrants", outline.entrants},
                      {"armies", outline.armies},
                      {"fields", outline.fields},
                      {"fingerprint", outline.fingerprint},
                      {"battles", battles},
                      {"sole_wins", part.tally.soleWins}};
    return stored.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

std::optional<Finished> mergeShards(const std::vector<Path> &paths, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    std::optional<Part> first;
    std::string firstFile;
    std::map<int, std::string> files;
    Tally tally;
    for (const Path &path : paths) {
        const std::optional<Part> part = loadPart(path, diagnostics);
        if (part && !first) {
            first = part;
            firstFile = path.string();
        }
        if (!part)
            continue;
        if (const std::string field = mismatchOf(*first, *part); !field.empty())
            diagnostics.error({path.string()}, Problem::OtherStudy, {firstFile, field});
        else if (const auto [earlier, isNew] = files.emplace(part->shard.index, path.string()); !isNew)
            diagnostics.error({path.string()}, Problem::RepeatedShard,
                              {std::to_string(part->shard.index), earlier->second});
        else
            tally.add(part->finished.tally);
    }
    std::vector<std::string> missing;
    for (int index = 1; first && index <= first->shard.count; ++index)
        if (!files.contains(index))
            missing.push_back(std::to_string(index) + '/' + std::to_string(first->shard.count));
    if (!missing.empty())
        diagnostics.error({firstFile}, Problem::MissingShards, {joined(missing)});
    return first && diagnostics.errorCount() == errors ? std::optional(Finished{first->finished.outline, tally})
                                                       : std::nullopt;
}

} // namespace acies
