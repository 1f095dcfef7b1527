#include "sim/study/study.h"

#include "sim/formats/game_files.h"
#include "sim/study/runs.h"

namespace acies {
namespace {

Study fingerprinted(Study study)
{
    Hash hash;
    const GameConfig *hashed = nullptr;
    for (const ScenarioPtr &scenario : study.scenarios) {
        const bool newConfig = std::exchange(hashed, scenario->config.get()) != scenario->config.get();
        for (const char letter : (newConfig ? fingerprint(*scenario->config) : "") + battleText(scenario->battle))
            hash.add(static_cast<unsigned char>(letter));
    }
    study.outline.fingerprint = hash.text();
    return study;
}

Outline outlineOf(StudyKind kind, Seeds seeds, const Battle &battle)
{
    Outline outline;
    outline.kind = kind;
    outline.seeds = seeds;
    for (const Side us : bothSides)
        outline.sides[us] = battle.sides[us].shownName();
    return outline;
}

/// Ranks runs for side 0: by outcome, and within that by the difference of the shares lost, in hundredths.
int outcomeRankOf(const Result &result)
{
    const int outcome = !result.winner ? 1 : *result.winner == 0 ? 2 : 0;
    return 1000 * outcome + 500
        + static_cast<int>(std::lround(100 * (result.sides[1].lostShare() - result.sides[0].lostShare())));
}

void addRuns(BattleTally &tally, int outcomeRank, BattleTally::Runs runs)
{
    BattleTally::Runs &own = tally.byOutcomeRank[outcomeRank];
    own = {own.count + runs.count, own.count == 0 ? runs.first : std::min(own.first, runs.first)};
}

/// How many of the numbers below `end` a shard takes.
std::int64_t takenBelow(std::int64_t end, Shard shard) { return (end + shard.count - shard.index) / shard.count; }

std::int64_t piecesIn(const Outline &outline, Shard shard)
{
    return takenBelow(std::int64_t{outline.seeds.count} * (outline.kind == StudyKind::Compare ? 1 : outline.battles()),
                      shard);
}

/// Holds one thread's simulations. It keeps only the last one or two, so that a tournament's memory does not grow.
class FighterCache {
public:
    explicit FighterCache(const Study &study) : m_study(study) {}

    Run fight(int battle, Seed seed, const std::stop_token &stop)
    {
        if (const Seed run = seed - m_study.outline.seeds.first; battle == 0 && run < m_study.known.size())
            return m_study.known[run];
        auto &[held, fighter] = m_kept[battle % 2];
        if (std::exchange(held, battle) != battle || !fighter)
            fighter.emplace(m_study.scenarios[battle]);
        return fighter->fight(seed, stop);
    }

private:
    const Study &m_study;
    std::array<std::pair<int, std::optional<Fighter>>, 2> m_kept;
};

} // namespace

void addRun(BattleTally &tally, const Result &result, Seeds seeds)
{
    tally.odds.add(result.winner);
    for (const Side us : bothSides)
        ++tally.losses[us][static_cast<int>(std::lround(1000 * result.sides[us].lostShare()))];
    addRuns(tally, outcomeRankOf(result), {1, static_cast<int>(result.seed - seeds.first)});
}

int Outline::battles() const
{
    const std::size_t plans = entrants.size();
    return kind == StudyKind::Odds   ? 1
        : kind == StudyKind::Compare ? 2
                                     : static_cast<int>(armies.size() * fields.size() * plans * (plans - 1));
}

std::vector<Pairing> pairingsOf(const Outline &outline)
{
    std::vector<Pairing> pairings;
    for (int army = 0; army < std::ssize(outline.armies); ++army)
        for (int field = 0; field < std::ssize(outline.fields); ++field)
            for (int south = 0; south < std::ssize(outline.entrants); ++south)
                for (int north = 0; north < std::ssize(outline.entrants); ++north)
                    if (south != north)
                        pairings.push_back({army, field, {south, north}});
    return pairings;
}

Study oddsStudy(const ScenarioPtr &scenario, Seeds seeds)
{
    return fingerprinted({outlineOf(StudyKind::Odds, seeds, scenario->battle), {scenario}});
}

Study comparison(const std::array<ScenarioPtr, 2> &scenarios, const std::array<std::string, 2> &labels, Side side,
                 Seeds seeds)
{
    Study study{outlineOf(StudyKind::Compare, seeds, scenarios[0]->battle), {scenarios[0], scenarios[1]}};
    study.outline.entrants = {labels[0], labels[1]};
    study.outline.side = side;
    return fingerprinted(std::move(study));
}

std::optional<Study> tournament(const ConfigPtr &config, const std::vector<Tactic> &plans,
                                const std::vector<Army> &armies, const std::vector<Battle> &fields, Seeds seeds,
                                Diagnostics &diagnostics)
{
    Study study{outlineOf(StudyKind::Tournament, seeds, {}), {}};
    Outline &outline = study.outline;
    std::transform(plans.begin(), plans.end(), std::back_inserter(outline.entrants), std::mem_fn(&Tactic::name));
    std::transform(armies.begin(), armies.end(), std::back_inserter(outline.armies), std::mem_fn(&Army::name));
    std::transform(fields.begin(), fields.end(), std::back_inserter(outline.fields), std::mem_fn(&Battle::name));
    if (plans.size() < 2
        || armies.size() * fields.size() * plans.size() * (plans.size() - 1) > limits::tournamentBattles) {
        diagnostics.error({"tournament"}, Problem::TournamentSize, {std::to_string(limits::tournamentBattles)});
        return std::nullopt;
    }
    for (const Pairing &pairing : pairingsOf(outline)) {
        Battle battle;
        battle.field = fields[pairing.field].field;
        PerSide<SourceLocation> places;
        for (const Side us : bothSides) {
            battle.sides[us] = {{}, armies[pairing.army], plans[pairing.plans[us]]};
            places[us].file = outline.entrants[pairing.plans[us]] + " / " + outline.armies[pairing.army];
        }
        if (!study.scenarios.emplace_back(prepareScenario(config, battle, places, diagnostics)))
            return std::nullopt;
    }
    return fingerprinted(std::move(study));
}

void Tally::add(const Tally &other)
{
    battles.resize(other.battles.size());
    for (std::size_t i = 0; i < battles.size(); ++i) {
        const BattleTally &more = other.battles[i];
        battles[i].odds.runs += more.odds.runs;
        for (const Side us : bothSides) {
            battles[i].odds.wins[us] += more.odds.wins[us];
            for (const auto &[lost, runs] : more.losses[us])
                battles[i].losses[us][lost] += runs;
        }
        for (const auto &[outcomeRank, runs] : more.byOutcomeRank)
            addRuns(battles[i], outcomeRank, runs);
    }
    soleWins = {soleWins[0] + other.soleWins[0], soleWins[1] + other.soleWins[1]};
    margins.add(other.margins);
}

void Tally::addPair(const Outcome &first, const Outcome &second, Side us)
{
    if ((first.winner == us) != (second.winner == us))
        ++soleWins[first.winner == us ? 0 : 1];
    margins.add(second.marginFor(us) - first.marginFor(us));
}

int runsIn(const Outline &outline, int battle, Shard shard)
{
    const std::int64_t first = outline.kind == StudyKind::Compare ? 0 : std::int64_t{outline.seeds.count} * battle;
    return static_cast<int>(takenBelow(first + outline.seeds.count, shard) - takenBelow(first, shard));
}

std::optional<Tally> runStudy(const Study &study, Shard shard, int jobs, const WatchStudy &watch)
{
    const Outline &outline = study.outline;
    const bool paired = outline.kind == StudyKind::Compare;
    using Piece = std::pair<int, std::array<Run, 2>>;
    const auto makeWorker = [&] {
        return [&, fighters = FighterCache(study)](std::int64_t taken, const std::stop_token &stop) mutable {
            const std::int64_t number = taken * shard.count + shard.index - 1;
            const bool bySeed = shard.count == 1 && !paired;
            const int battle = static_cast<int>(bySeed ? number % outline.battles() : number / outline.seeds.count);
            const Seed seed =
                outline.seeds.first + (bySeed ? number / outline.battles() : number % outline.seeds.count);
            return Piece{battle, {fighters.fight(battle, seed, stop), paired ? fighters.fight(1, seed, stop) : Run()}};
        };
    };
    Tally tally;
    tally.battles.resize(study.scenarios.size());
    const std::int64_t pieces = piecesIn(outline, shard);
    double done = 0;
    const bool finished = runInOrder(pieces, jobs, makeWorker, [&](const Piece &piece) {
        const auto &[first, second] = piece.second;
        addRun(tally.battles[piece.first], first.result, outline.seeds);
        if (paired) {
            addRun(tally.battles[1], second.result, outline.seeds);
            tally.addPair(first.outcome, second.outcome, outline.side);
        }
        return !watch || watch(tally, ++done / static_cast<double>(pieces));
    });
    return finished ? std::optional(std::move(tally)) : std::nullopt;
}

} // namespace acies
