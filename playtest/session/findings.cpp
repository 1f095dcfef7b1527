#include "playtest/session/findings.h"

#include "playtest/host/problems.h"

#include <set>

namespace acies::playtest {
namespace {

/// True if, in one of `sectors`, `gather` finds something in `plan` that it does not find in that sector of `start`.
bool hasAnythingNew(const Tactic &plan, const Tactic &start, const Sectors &sectors, const auto &gather)
{
    for (const Sector sector : valuesOf<Sector>()) {
        const auto before = gather(start.sectors[sector]);
        for (const auto &found : gather(plan.sectors[sector]))
            if (sectors[sector] && std::find(before.begin(), before.end(), found) == before.end())
                return true;
    }
    return false;
}

/// True if, in one of `sectors`, a slot has a non-default rank that no slot of its category had there in `start`.
bool usesRanks(const Tactic &plan, const Tactic &start, const Sectors &sectors)
{
    return hasAnythingNew(plan, start, sectors, [](const std::vector<Line> &lines) {
        std::set<std::pair<std::string, int>> ranked;
        for (const Line &line : lines)
            for (const Slot &slot : line.slots)
                if (slot.kind == Slot::Kind::Troops && slot.rank != Slot().rank)
                    ranked.emplace(slot.category, slot.rank);
        return ranked;
    });
}

/// True if one of `sectors` has a rule whose trigger is not the battle's start, and which that sector of `start` lacks.
/// Priorities are ignored in the comparison.
bool usesTriggers(const Tactic &plan, const Tactic &start, const Sectors &sectors)
{
    return hasAnythingNew(plan, start, sectors, [](const std::vector<Line> &lines) {
        std::vector<Rule> waiting;
        for (const Line &line : lines)
            for (const Rule &rule : line.rules)
                if (rule.when != Trigger::BattleStart)
                    waiting.emplace_back(rule).priority = 0;
        return waiting;
    });
}

std::optional<PlaytestFindings> readFindings(const Path &path, Diagnostics &diagnostics)
{
    const std::unique_ptr<SessionStore> store = SessionStore::snapshotOf(path, diagnostics);
    if (!store)
        return std::nullopt;
    PlaytestFindings findings;
    try {
        if (store->documents().at("game") != playtestGameName) {
            diagnostics.error({path.string()}, problems::notARecord);
            return std::nullopt;
        }
        findings.state = readPlaytestState(*store);
        findings.people = store->all<Participant>("person");
        findings.journal = store->journal();
        for (const auto &[id, submission] : findings.state.submissions)
            findings.plans[id] = planIn(submission.plan, *findings.state.loaded.config);
        for (const auto &[id, tester] : findings.state.testers)
            if (findings.people.at(id).hasJoined())
                findings.players[id] = {};
        for (const JournalEntry &entry : findings.journal)
            if (entry.type == "aid")
                ++findings.players.at(entry.who).aidsUsed[fieldOf<Aid>(entry.details, "aid")];
    } catch (const std::exception &fault) {
        reportReadError(path, fault, problems::damagedRecord, diagnostics);
        return std::nullopt;
    }
    return findings;
}

bool scorePlans(PlaytestFindings &findings, int jobs, const std::function<bool(double)> &keepGoing)
{
    const LoadedPlaytest &loaded = findings.state.loaded;
    std::map<std::pair<Side, std::string>, Odds> known;
    double plansDone = 0;
    bool wanted = true;
    const auto score = [&](Side us, const Tactic &plan) {
        const auto [found, isNew] = known.try_emplace({us, tacticText(plan)});
        Battle battle = loaded.battle;
        battle.sides[us].tactic = plan;
        Diagnostics ignored;
        double fought = 0;
        if (const ScenarioPtr scenario =
                isNew && wanted ? prepareScenario(loaded.config, battle, {}, ignored) : nullptr)
            found->second = oddsOf(scenario, scoringSeeds, jobs, [&] {
                wanted = keepGoing((plansDone + ++fought / scoringSeeds.count) / (1.0 + std::ssize(findings.plans)));
                return wanted;
            });
        ++plansDone;
        return found->second;
    };
    findings.startingScore = score(0, findings.state.startingPlan(0));
    for (const auto &[id, plan] : findings.plans)
        findings.scores[id] = score(findings.state.submissions.at(id).side, plan);
    return wanted;
}

void measurePlayer(PlaytestFindings &findings, PersonId id, PlayerFindings &player)
{
    for (const auto &[number, submission] : findings.state.submissions) {
        if (!isAmong(submission.commanders, id))
            continue;
        const Side us = submission.side;
        const Tactic &plan = findings.plans.at(number);
        const Sectors written = sectorsOf(submission.authors, id);
        player.submissions.push_back(number);
        StepFindings &step = player.steps[{submission.step, us}];
        step.submissions.push_back(number);
        step.usedRanks = step.usedRanks || usesRanks(plan, findings.state.startingPlan(us), written);
        step.usedTriggers = step.usedTriggers || usesTriggers(plan, findings.state.startingPlan(us), written);
        step.improved = findings.scores.at(number).interval(us).low > findings.startingScore.interval(us).high;
    }
    player.won = findings.state.testers.at(id).won;
}

} // namespace

std::optional<PlaytestFindings> analyseRecord(const Path &path, int jobs, const std::function<bool(double)> &keepGoing,
                                              Diagnostics &diagnostics)
{
    std::optional<PlaytestFindings> findings = readFindings(path, diagnostics);
    if (!findings || !scorePlans(*findings, jobs, keepGoing))
        return std::nullopt;
    for (auto &[id, player] : findings->players)
        measurePlayer(*findings, id, player);
    return findings;
}

} // namespace acies::playtest
