// Fights the battles of a playtest, and keeps their replays and results.
#include "playtest/host/limits.h"
#include "playtest/session/playtest_game.h"
#include "playtest/session/temp_file.h"
#include "sim/replay/recorder.h"

namespace acies::playtest {

void PlaytestGame::fightIfDue(int matchId)
{
    Match &match = m_state.matches.at(matchId);
    const auto isAwaited = [](const MatchTeam &team) { return !team.submission && !team.members.empty(); };
    if (!match.hasNewPlan || match.fighting || match.turnState.order.empty() || m_state.isOver(match)
        || std::any_of(match.teams.begin(), match.teams.end(), isAwaited))
        return;
    Fight fight;
    fight.match = matchId;
    fight.rules = match.rules;
    fight.seed = playtest().steps[match.step].kind == StepKind::Match ? secretNumber() : playtest().seed;
    for (const Side us : bothSides)
        if (const std::optional<int> submission = match.teams[us].submission) {
            fight.submissions[us] = submission;
            fight.commanders[us] = m_state.submissions.at(*submission).commanders;
        }
    match.hasNewPlan = false;
    match.fighting = addFight(fight);
    saveMatch(matchId);
}

int PlaytestGame::addFight(const Fight &fight)
{
    const int id = m_context.store->nextId("fight");
    m_context.store->put("fight", id, m_state.fights[id] = fight);
    startFight(id);
    return id;
}

void PlaytestGame::startFight(int id)
{
    const Fight &fight = m_state.fights.at(id);
    Battle battle = m_state.loaded.battle;
    for (const Side us : bothSides)
        if (fight.submissions[us])
            battle.sides[us].tactic =
                planIn(m_state.submissions.at(*fight.submissions[us]).plan, configOf(fight.rules));
    m_context.jobs.emplace_back(
        [this, id, battle, rules = m_state.loaded.configOf(fight.rules), seed = fight.seed,
         folder = m_context.scratchFolder](const std::stop_token &stop) -> std::function<void()> {
            Diagnostics diagnostics;
            const ScenarioPtr scenario = prepareScenario(rules, battle, {}, diagnostics);
            if (!scenario)
                return [this, id] { finishFight(id, {}, {}); };
            const TempFile file(folder);
            const std::optional<Result> result =
                recordBattle(scenario, seed, file.path(), diagnostics, [&](Seconds) { return !stop.stop_requested(); });
            if (!result)
                throw std::runtime_error("cannot write a replay in " + folder.string());
            return [this, id, result, bytes = file.bytes()] { finishFight(id, result, bytes); };
        });
}

void PlaytestGame::finishFight(int id, const std::optional<Result> &result, const std::string &replay)
{
    if (!m_state.fights.contains(id))
        return;
    Fight &fight = m_state.fights.at(id);
    const std::optional<int> matchId = fight.match;
    const bool kept = result && replay.size() <= limits::answerBytes;
    if (kept) {
        fight.done = true;
        fight.winner = result->winner;
        m_context.store->put("fight", id, fight);
        m_context.store->putFile(id, replay);
        m_context.log(nobody, "fight", {{"fight", id}, {"match", toJson(matchId)}, {"winner", toJson(fight.winner)}});
    } else if (matchId) {
        m_state.fights.erase(id);
        m_context.store->remove("fight", id);
    } else {
        throw std::runtime_error("the playtest's battle cannot be deployed, or its replay is too large to send");
    }
    if (!matchId)
        return;
    Match &match = m_state.matches.at(*matchId);
    match.fighting.reset();
    match.failed = !kept;
    match.fought += kept ? 1 : 0;
    saveMatch(*matchId);
    if (!kept)
        return;

    // The battle's commanders may have been advanced out of the match meanwhile, so every player is checked.
    for (auto &[player, tester] : m_state.testers)
        if (const std::optional<Side> side = sideCommandedIn(m_state.fights.at(id), player);
            side && tester.fight < id) {
            tester.fight = id;
            tester.won = result->winner == side;
            saveTester(player);
        }

    const std::vector<PlaytestStep> &steps = playtest().steps;
    if (!m_state.isOver(match) || match.step + 1 == std::ssize(steps) || steps[match.step + 1].kind != StepKind::Watch)
        return;
    const PerSide<MatchTeam> teams = match.teams; // A copy, since `advance` removes players from their teams.
    for (const MatchTeam &team : teams)
        for (const PersonId player : team.members)
            advance(player, nobody);
}

} // namespace acies::playtest
