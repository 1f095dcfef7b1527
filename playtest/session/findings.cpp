#include "playtest/session/findings.h"

#include "playtest/session/temp_file.h"
#include "sim/io/output.h"
#include "sim/replay/replay.h"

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

/// Follows one player through the journal.
struct Progress {
    Whereabouts now;
    Millis stepBegan = 0;
    std::optional<Millis> awaySince{};
    std::vector<std::pair<Millis, Millis>> absences{};

    /// An action that was made during an absence may arrive after it, so absences are cut to the step only at its end.
    StepTime leaveStep(Millis time)
    {
        time = std::max(time, stepBegan);
        const auto overlap = [&](Millis from, Millis to) {
            return std::max(0.0,
                            static_cast<double>(std::min(to, time)) - static_cast<double>(std::max(from, stepBegan)))
                / 1000;
        };
        StepTime spent{overlap(stepBegan, time), overlap(awaySince.value_or(time), time)};
        for (const auto &[from, to] : absences)
            spent.secondsAway += overlap(from, to);
        stepBegan = time;
        return spent;
    }
};

void followPlayers(PlaytestFindings &findings)
{
    std::map<PersonId, Progress> all;
    for (const JournalEntry &entry : findings.journal) {
        const PersonId id = findings.players.contains(entry.who) ? entry.who : entry.about;
        if (entry.type == "outage")
            for (auto &[each, progress] : all)
                progress.awaySince = progress.awaySince.value_or(fieldOf<Millis>(entry.details, "since"));
        if (!findings.players.contains(id)) {
            findings.whereabouts.emplace_back();
            continue;
        }
        Progress &progress = all.try_emplace(id, Progress{{{}, 0}, entry.time}).first->second;
        // The first step begins once the player has both joined and been given a group.
        if (entry.type == "join" || (entry.type == "assign" && !progress.now.group))
            progress.stepBegan = entry.time;
        if (entry.type == "assign")
            progress.now.group = fieldOf<int>(entry.details, "group");
        else if (entry.type == "disconnect")
            progress.awaySince = entry.time;
        else if (entry.type == "connect" && progress.awaySince)
            progress.absences.emplace_back(*std::exchange(progress.awaySince, std::nullopt), entry.time);
        else if (entry.type == "step")
            findings.players.at(id).times[*std::exchange(progress.now.step, fieldOf<int>(entry.details, "step"))] =
                progress.leaveStep(entry.time);
        else if (entry.type == "aid")
            ++findings.players.at(id).aidsUsed[fieldOf<Aid>(entry.details, "aid")];
        findings.whereabouts.push_back(progress.now);
    }
}

Result resultOf(const std::string &replayBytes, const ScratchFolder &scratch)
{
    Diagnostics diagnostics;
    const TempFile file(scratch.path());
    const std::shared_ptr<Replay> replay =
        scratch.isUsable(diagnostics) && saveBytes(file.path(), replayBytes, diagnostics)
        ? Replay::open(file.path(), diagnostics)
        : nullptr;
    expectValid(replay != nullptr);
    return replay->summary().result;
}

PlaytestFindings readFindings(std::shared_ptr<const SessionStore> store)
{
    PlaytestFindings findings;
    findings.state = readPlaytestState(*store);
    findings.people = store->all<Participant>("person");
    findings.journal = store->journal();
    for (const auto &[id, submission] : findings.state.submissions)
        findings.plans[id] = planIn(submission.plan, *findings.state.loaded.configOf(submission.rules));
    for (const auto &[id, tester] : findings.state.testers)
        if (findings.people.at(id).hasJoined())
            findings.players[id] = {};
    const ScratchFolder scratch;
    for (const auto &[id, fight] : findings.state.fights)
        if (fight.done)
            findings.results[id] = resultOf(store->file(id), scratch);
    followPlayers(findings);
    findings.store = std::move(store);
    return findings;
}

bool scorePlans(PlaytestFindings &findings, int jobs, const std::function<bool(double)> &keepGoing)
{
    const LoadedPlaytest &loaded = findings.state.loaded;
    std::map<std::tuple<std::optional<int>, Side, std::string>, Odds> known;
    double plansDone = 0;
    bool wanted = true;
    const auto score = [&](std::optional<int> rules, Side us, const Tactic &plan) {
        const auto [found, isNew] = known.try_emplace({rules, us, tacticText(plan)});
        Battle battle = loaded.battle;
        battle.sides[us].tactic = plan;
        Diagnostics ignored;
        double fought = 0;
        if (const ScenarioPtr scenario =
                isNew && wanted ? prepareScenario(loaded.configOf(rules), battle, {}, ignored) : nullptr)
            found->second = oddsOf(scenario, scoringSeeds, jobs, [&] {
                wanted = keepGoing((plansDone + ++fought / scoringSeeds.count)
                                   / static_cast<double>(loaded.playtest.groups.size() + findings.plans.size()));
                return wanted;
            });
        ++plansDone;
        return found->second;
    };
    for (int group = 0; group < std::ssize(loaded.playtest.groups); ++group)
        findings.startingScores[loaded.rulesOf(group)] =
            score(loaded.rulesOf(group), 0, findings.state.startingPlan(0));
    for (const auto &[id, plan] : findings.plans)
        findings.scores[id] =
            score(findings.state.submissions.at(id).rules, findings.state.submissions.at(id).side, plan);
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
        step.improved = findings.scores.at(number).interval(us).low
            > findings.startingScores.at(submission.rules).interval(us).high;
    }
    player.won = findings.state.testers.at(id).won;
}

} // namespace

std::optional<PlaytestFindings> analyseRecord(std::shared_ptr<const SessionStore> store, int jobs,
                                              const std::function<bool(double)> &keepGoing)
{
    PlaytestFindings findings = readFindings(std::move(store));
    if (!scorePlans(findings, jobs, keepGoing))
        return std::nullopt;
    for (auto &[id, player] : findings.players)
        measurePlayer(findings, id, player);
    return findings;
}

} // namespace acies::playtest
