#include "sim/study/shards.h"

#include "sim/base/limits.h"
#include "sim/io/json.h"
#include "sim/io/json_depth.h"
#include "sim/study/runs.h"

#include <nlohmann/json.hpp>

namespace acies {
namespace {

struct StoredShard {
    StudyResult result;
    Shard shard;
    ShardOrigin origin;
    std::string firstHash;
};

/// Returns the hash of the study's first battle. It distinguishes builds that simulate differently, even if their
/// versions are the same.
std::string firstHashOf(const Study &study)
{
    return Fighter(study.scenarios.front()).fight(study.outline.seeds.first, {}).result.hash;
}

void require(bool holds)
{
    if (!holds)
        throw std::invalid_argument("shard");
}

template <class Whole = int> Whole wholeIn(const Json &value, std::int64_t least, std::int64_t most)
{
    require(value.is_number_integer() && value.get<std::int64_t>() >= least && value.get<std::int64_t>() <= most);
    return value.get<Whole>();
}

BattleTally readBattle(const Json &stored, int runs, Seeds seeds)
{
    BattleTally tally;
    tally.odds.runs = runs;
    std::array<std::int64_t, 3> outcomes{};
    for (const Json &entry : stored.at("standings")) {
        const int outcomeRank = wholeIn(entry.at(0), 0, 2999);
        const BattleTally::Runs some{wholeIn(entry.at(1), 1, runs), wholeIn(entry.at(2), 0, seeds.count - 1)};
        require(tally.byOutcomeRank.emplace(outcomeRank, some).second);
        outcomes[outcomeRank / 1000] += some.count;
    }
    require(outcomes[0] + outcomes[1] + outcomes[2] == runs);
    tally.odds.wins = {static_cast<int>(outcomes[2]), static_cast<int>(outcomes[0])};
    for (const Side us : bothSides) {
        int left = runs;
        for (const Json &entry : stored.at("losses").at(us)) {
            const int some = wholeIn(entry.at(1), 1, left);
            tally.losses[us][wholeIn(entry.at(0), 0, 1000)] += some;
            left -= some;
        }
        require(left == 0);
    }
    return tally;
}

StoredShard readPart(const Json &stored, const Path &path)
{
    StoredShard part;
    Outline &outline = part.result.outline;
    part.shard.count = wholeIn(stored.at("of"), 1, limits::shards);
    part.shard.index = wholeIn(stored.at("shard"), 1, part.shard.count);
    stored.at("program").get_to(part.origin.program);
    part.firstHash = stored.value("first_hash", "");
    // Paths are tried from the shard's folder and then from the working folder, because a shard that was printed has
    // paths relative to the folder in which it was run.
    for (const Path &from : {path, Path("shard")}) {
        bool findsAny = false;
        StudyFiles::forEachList(part.origin.files, [&](const char *key, std::vector<Path> &paths) {
            paths.clear();
            for (const Json &name : stored.value(Json::json_pointer("/files") / key, Json::array())) {
                std::error_code ignored;
                paths.push_back(resolvePath(from, name.get<std::string>()));
                findsAny = findsAny || std::filesystem::exists(paths.back(), ignored);
            }
        });
        if (findsAny)
            break;
    }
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
    Tally &tally = part.result.tally;
    for (int battle = 0; battle < outline.battles(); ++battle)
        tally.battles.push_back(
            readBattle(stored.at("battles").at(battle), runsIn(outline, battle, part.shard), outline.seeds));
    tally.soleWins[0] = wholeIn(stored.at("sole_wins").at(0), 0, tally.battles[0].odds.runs);
    tally.soleWins[1] = wholeIn(stored.at("sole_wins").at(1), 0, tally.battles[0].odds.runs - tally.soleWins[0]);
    if (outline.kind == StudyKind::Compare && stored.contains("margins")) {
        constexpr std::int64_t widest = std::int64_t{2} * Outcome::widestMargin;
        const int runs = tally.battles[0].odds.runs;
        tally.margins = {runs, wholeIn<std::int64_t>(stored.at("margins").at(0), -widest * runs, widest * runs),
                         wholeIn<std::int64_t>(stored.at("margins").at(1), 0, widest * widest * runs)};
    }
    return part;
}

std::optional<StoredShard> loadPart(const Path &path, Diagnostics &diagnostics)
{
    const std::optional<std::string> text = readText(path, diagnostics);
    if (!text)
        return std::nullopt;
    try {
        // A parsed map takes far more memory than its two bytes of text.
        constexpr std::ptrdiff_t mostMaps = 2 * limits::tournamentBattles;
        require(isJsonNestedWithin(*text, limits::yamlDepth) && std::ranges::count(*text, '{') <= mostMaps);
        const Json stored = Json::parse(*text);
        const int format = wholeIn(stored.at("shard_format"), 1, std::numeric_limits<int>::max());
        if (format <= shardFormat)
            return readPart(stored, path);
        diagnostics.error({path.string()}, Problem::FutureFormat,
                          {std::to_string(format), std::to_string(shardFormat)});
    } catch (const std::exception &) {
        diagnostics.error({path.string()}, Problem::BadShard);
    }
    return std::nullopt;
}

/// Returns the name of the JSON field in which two shards differ, or an empty string.
std::string mismatchOf(const StoredShard &one, const StoredShard &other)
{
    const Outline &a = one.result.outline;
    const Outline &b = other.result.outline;
    for (const auto &[differs, field] : {std::pair(a.kind != b.kind, "study"),
                                         {one.shard.count != other.shard.count, "of"},
                                         {a.seeds.first != b.seeds.first, "seed"},
                                         {a.seeds.count != b.seeds.count, "runs"},
                                         {one.origin.program != other.origin.program, "program"},
                                         {a != b, "fingerprint"},
                                         {one.firstHash != other.firstHash, "first_hash"}})
        if (differs)
            return field;
    return {};
}

/// Reports an error if the shard's input files now give a different study. If none of the files exists, as on another
/// computer, nothing is checked.
void checkAgainstItsFiles(const StoredShard &part, const std::string &shardFile, Diagnostics &diagnostics)
{
    const Outline &outline = part.result.outline;
    std::vector<std::string> present;
    bool hasPipe = false;
    StudyFiles::forEachList(part.origin.files, [&](const char * /*key*/, const std::vector<Path> &paths) {
        for (const Path &path : paths) {
            std::error_code ignored;
            hasPipe = hasPipe || std::filesystem::is_other(path, ignored);
            if (std::filesystem::exists(path, ignored))
                present.push_back(path.string());
        }
    });
    if (present.empty() || hasPipe || (outline.kind != StudyKind::Tournament && part.origin.files.battle.empty()))
        return;
    Diagnostics ignored;
    const std::optional<Study> now = loadStudy(outline.kind, part.origin.files, outline.side, outline.seeds, ignored);
    if (!now || now->outline.fingerprint != outline.fingerprint)
        diagnostics.error({shardFile}, Problem::StaleShard, {joined(present)});
}

} // namespace

std::string shardText(const Study &study, Shard shard, const Tally &whole, const ShardOrigin &origin,
                      const Path &destination)
{
    Json files = Json::object();
    StudyFiles::forEachList(origin.files, [&](const char *key, const std::vector<Path> &paths) {
        for (const Path &path : paths)
            files[key].push_back(relativePathFrom(destination, path));
    });
    Json battles = Json::array();
    for (const BattleTally &tally : whole.battles) {
        Json ranks = Json::array();
        for (const auto &[outcomeRank, runs] : tally.byOutcomeRank)
            ranks.push_back({outcomeRank, runs.count, runs.first});
        battles.push_back({{"standings", ranks}, {"losses", tally.losses}});
    }
    const Outline &outline = study.outline;
    const Json stored{{"shard_format", shardFormat},
                      {"shard", shard.index},
                      {"of", shard.count},
                      {"program", origin.program},
                      {"first_hash", firstHashOf(study)},
                      {"files", files},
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
                      {"sole_wins", whole.soleWins},
                      {"margins", {whole.margins.sum, whole.margins.sumOfSquares}}};
    return jsonLine(stored) + '\n';
}

bool isShardFile(const Path &path)
{
    const std::string text = FileVersion::of(path).text();
    return text.starts_with('{') && text.find("\"shard_format\"") != npos;
}

bool holdsShard(const Path &path, const Study &study, Shard shard, const ShardOrigin &origin)
{
    Diagnostics ignored;
    const std::optional<StoredShard> stored = isShardFile(path) ? loadPart(path, ignored) : std::nullopt;
    return stored && stored->shard.index == shard.index
        && mismatchOf(*stored, {{study.outline, {}}, shard, origin, firstHashOf(study)}).empty();
}

std::optional<StudyResult> mergeShards(const std::vector<Path> &paths, Diagnostics &diagnostics, bool skipFileCheck)
{
    const int errors = diagnostics.errorCount();
    std::optional<StoredShard> first;
    std::string firstFile;
    std::map<int, std::string> files;
    Tally tally;
    for (const Path &path : paths) {
        const std::optional<StoredShard> part = loadPart(path, diagnostics);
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
            tally.add(part->result.tally);
    }
    std::vector<std::string> missing;
    for (int index = 1; first && index <= first->shard.count; ++index)
        if (!files.contains(index))
            missing.push_back(std::to_string(index) + '/' + std::to_string(first->shard.count));
    if (!missing.empty())
        diagnostics.error({firstFile}, Problem::MissingShards, {joined(missing)});
    if (first && !skipFileCheck && diagnostics.errorCount() == errors)
        checkAgainstItsFiles(*first, firstFile, diagnostics);
    return first && diagnostics.errorCount() == errors ? std::optional(StudyResult{first->result.outline, tally})
                                                       : std::nullopt;
}

} // namespace acies
