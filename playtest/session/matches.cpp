// Places players in matches, and handles their edits and submissions.
#include "playtest/host/limits.h"
#include "playtest/session/playtest_game.h"

namespace acies::playtest {
namespace {

bool isFull(const Match &match, const MatchSettings &settings)
{
    return std::all_of(bothSides.begin(), bothSides.end(),
                       [&](Side us) { return std::ssize(match.teams[us].members) >= settings.teams[us].players; });
}

bool contributedTo(const Submission &submission, PersonId player)
{
    return isAmong(submission.commanders, player) || isAmong(submission.authors, player);
}

bool hasSlotsFor(const GameConfig &config, const Tactic &plan, const Army &army)
{
    Diagnostics diagnostics;
    return formBlocks(config, army, plan, std::nullopt, {}, diagnostics) && diagnostics.sorted().empty();
}

} // namespace

std::vector<PersonId> PlaytestGame::teamOf(PersonId player) const
{
    const std::optional<int> id = m_state.testers.at(player).match;
    if (!id)
        return {player};
    const Match &match = m_state.matches.at(*id);
    return match.teams[sideIn(match, player)].members;
}

/// Returns the smaller of the teams that have room for the player and accept their group.
std::optional<Side> PlaytestGame::teamFor(const Match &match, const Tester &tester) const
{
    const MatchSettings settings = m_state.settingsOf(match);
    std::optional<Side> best;
    for (const Side us : bothSides) {
        const std::size_t size = match.teams[us].members.size();
        if (settings.teams[us].accepts(playtest().groups[*tester.group])
            && std::cmp_less(size, settings.teams[us].players) && (!best || size < match.teams[*best].members.size()))
            best = us;
    }
    return match.begun || match.step != tester.step || match.rules != rulesOf(tester) ? std::nullopt : best;
}

/// Returns a match with room for the player, creating one if need be. New matches cycle through the step's match
/// settings. The loop ends because the playtest file is validated to have a team for every group.
int PlaytestGame::openMatchFor(const Tester &tester)
{
    int opened = 0;
    for (const auto &[id, match] : m_state.matches) {
        if (teamFor(match, tester))
            return id;
        opened += match.step == tester.step ? 1 : 0;
    }
    const int kinds = std::max(1, static_cast<int>(m_state.stepOf(tester)->matches.size()));
    Match match;
    match.step = tester.step;
    match.rules = rulesOf(tester);
    for (match.settingsIndex = opened % kinds; !teamFor(match, tester);)
        match.settingsIndex = (match.settingsIndex + 1) % kinds;
    return m_state.matches.emplace(m_context.store->nextId("match"), match).first->first;
}

void PlaytestGame::placeInMatch(PersonId player)
{
    Tester &tester = m_state.testers.at(player);
    const PlaytestStep *step = m_state.stepOf(tester);
    const Participant &person = m_context.people.at(player);
    if (tester.match || !person.hasJoined() || person.revoked || step == nullptr
        || (step->kind != StepKind::Plan && step->kind != StepKind::Match) || rejoinMatch(player))
        return;
    const int id = openMatchFor(tester);
    Match &match = m_state.matches.at(id);
    const Side us = teamFor(match, tester).value();
    MatchTeam &team = match.teams[us];
    team.members.push_back(player);
    tester.match = id;
    if (step->kind == StepKind::Match) {
        m_context.log(nobody, "seat", {{"match", id}, {"side", us}}, player);
    } else if (const std::optional<Tactic> plan = lastPlanMadeAlone(player)) {
        team.draft = sectorTexts(*plan);
        team.authors.fill(player);
    }
    saveTester(player);
    saveMatch(id);
    if (isFull(match, m_state.settingsOf(match)))
        beginMatch(id);
}

/// Puts a returning player back into their match, with their saved draft. Returns false if they have no such match.
bool PlaytestGame::rejoinMatch(PersonId player)
{
    Tester &tester = m_state.testers.at(player);
    for (auto &[id, match] : m_state.matches)
        for (const Side us : bothSides)
            if (MatchTeam &team = match.teams[us];
                match.step == tester.step && match.rules == rulesOf(tester) && std::erase(team.absent, player) > 0) {
                if (team.members.empty())
                    match.turnState.order.push_back({us, {}});
                team.members.push_back(player);
                team.ready.clear();
                tester.match = id;
                saveTester(player);
                saveMatch(id);
                return true;
            }
    return false;
}

std::optional<Tactic> PlaytestGame::lastPlanMadeAlone(PersonId player) const
{
    const auto last = std::find_if(m_state.submissions.rbegin(), m_state.submissions.rend(), [&](const auto &each) {
        return each.second.commanders.front() == player && playtest().steps[each.second.step].kind == StepKind::Plan;
    });
    return last != m_state.submissions.rend() ? std::optional(planIn(last->second.plan, configOf(last->second.rules)))
                                              : std::nullopt;
}

/// Each member's sectors start as they were in the last plan that the member made alone. That plan was made for the
/// first side, so the second side gets it only if it has a slot for all of that side's troops.
void PlaytestGame::importSoloPlans(int matchId, Side us)
{
    MatchTeam &team = m_state.matches.at(matchId).teams[us];
    for (const PersonId player : team.members) {
        const std::optional<Tactic> plan = lastPlanMadeAlone(player);
        if (!plan
            || (us != 0
                && !hasSlotsFor(configOf(m_state.matches.at(matchId).rules), *plan,
                                m_state.loaded.battle.sides[us].army)))
            continue;
        const SectorTexts texts = sectorTexts(*plan);
        SectorTexts brought;
        for (std::size_t i = 0; i < texts.size(); ++i)
            if (commandersOf(team)[i] == player) {
                brought[i] = team.draft[i] = texts[i];
                team.authors[i] = player;
            }
        m_context.log(player, "bring", {{"match", matchId}, {"side", us}, {"sectors", brought}});
    }
}

void PlaytestGame::beginMatch(int matchId)
{
    Match &match = m_state.matches.at(matchId);
    if (playtest().steps[match.step].kind == StepKind::Match)
        for (const Side us : bothSides)
            importSoloPlans(matchId, us);
    std::vector<int> turns;
    for (const Side us : bothSides)
        if (!match.teams[us].members.empty())
            turns.push_back(us);
    std::shuffle(turns.begin(), turns.end(), m_context.rng);
    match.turnState = initialTurnState(turns, m_context.now);
    match.begun = true;
    saveMatch(matchId);
}

/// Removes the player from their match, and their teammates take over their sectors. A team with nobody left fights on
/// with its last plan. With `mayReturn`, a match that has begun keeps the player's place.
void PlaytestGame::leaveMatch(PersonId player, bool mayReturn)
{
    const std::optional<int> id = std::exchange(m_state.testers.at(player).match, std::nullopt);
    if (!id)
        return;
    Match &match = m_state.matches.at(*id);
    const Side us = sideIn(match, player);
    MatchTeam &team = match.teams[us];
    std::erase(team.members, player);
    team.ready.clear();
    if (mayReturn && match.begun)
        team.absent.push_back(player);
    if (team.members.empty())
        dropTeam(match.turnState, us);
    if (team.members.empty() && team.absent.empty())
        team.draft = {};
    saveTester(player);
    saveMatch(*id);
    fightIfDue(*id);
}

int PlaytestGame::matchInPlay(PersonId player) const
{
    const std::optional<int> id = m_state.testers.at(player).match;
    refuseUnless(id && m_state.matches.at(*id).begun && !m_state.isOver(m_state.matches.at(*id)), Refusal::NotNow);
    return *id;
}

void PlaytestGame::edit(PersonId player, const Json &request)
{
    const int id = matchInPlay(player);
    Match &match = m_state.matches.at(id);
    const Side us = sideIn(match, player);
    MatchTeam &team = match.teams[us];
    const Sectors own = sectorsOf(commandersOf(team), player);
    const Tactic given = planIn(fieldOf<std::string>(request, "plan"), configOf(match.rules));
    for (const Sector sector : valuesOf<Sector>())
        refuseUnless(own[sector] || onlySectors(singleSector(sector), given) == Tactic(), Refusal::NotYours,
                     idOf(sector));

    const SectorTexts texts = sectorTexts(given);
    refuseUnless(texts[0].size() + texts[1].size() + texts[2].size() <= limits::requestBytes, Refusal::Full);
    SectorTexts changed;
    for (std::size_t i = 0; i < texts.size(); ++i)
        if (own.values[i] && texts[i] != (team.draft[i].empty() ? m_startingSectors[us][i] : team.draft[i])) {
            changed[i] = team.draft[i] = texts[i];
            team.authors[i] = player;
        }
    if (std::all_of(changed.begin(), changed.end(), [](const std::string &text) { return text.empty(); }))
        return;
    std::erase(team.ready, player);
    saveMatch(id);
    m_context.log(player, "edit", {{"match", id}, {"side", us}, {"sectors", changed}});
}

/// Marks the player as ready. The team's plan is submitted once every member is ready.
void PlaytestGame::submit(PersonId player)
{
    const int id = matchInPlay(player);
    Match &match = m_state.matches.at(id);
    const Side us = sideIn(match, player);
    MatchTeam &team = match.teams[us];
    refuseUnless(!match.fighting, Refusal::Busy);
    refuseUnlessOpen(m_state.windowOf(match, us, m_context.now), us);
    std::erase(team.ready, player);
    if (team.ready.size() + 1 < team.members.size()) {
        team.ready.push_back(player);
        m_context.log(player, "ready", {{"match", id}});
        return saveMatch(id);
    }
    Battle trial = m_state.loaded.battle;
    const Tactic plan = trial.sides[us].tactic =
        withSectorTexts(m_state.startingPlan(us), team.draft, configOf(match.rules));
    Diagnostics ignored;
    refuseUnless(deploy(configOf(match.rules), trial, {}, ignored).has_value(), Refusal::BadPlan);

    const int number = m_context.store->nextId("submission");
    m_context.store->put("submission", number,
                         m_state.submissions[number] = {m_context.timeOfAction(), match.step, us, commandersOf(team),
                                                        team.authors, tacticText(plan), match.rules});
    // The journal also gets the player's part of the plan, so that it counts towards their storage limit.
    m_context.log(player, "submit",
                  {{"match", id},
                   {"submission", number},
                   {"plan", tacticText(onlySectors(sectorsOf(team.authors, player), plan))}});
    team.submission = number;
    team.ready.clear();
    match.hasNewPlan = true;
    match.failed = false;
    noteMove(match.turnState, us, m_context.now);
    saveMatch(id);
    fightIfDue(id);
}

/// Deletes every submission that the player wrote part of or commanded, and every battle fought with one of those.
void PlaytestGame::eraseFromMatches(PersonId player)
{
    SessionStore &store = *m_context.store;
    const auto isGone = [this](const std::optional<int> &id) { return id && !m_state.submissions.contains(*id); };
    std::erase_if(m_state.submissions, [&](const auto &each) {
        const bool isErased = contributedTo(each.second, player);
        if (isErased)
            store.remove("submission", each.first);
        return isErased;
    });
    std::erase_if(m_state.fights, [&](const auto &each) {
        const bool isErased = isGone(each.second.submissions[0]) || isGone(each.second.submissions[1]);
        if (isErased) {
            store.remove("fight", each.first);
            store.removeFile(each.first);
        }
        return isErased;
    });
    for (auto &[id, match] : m_state.matches) {
        if (match.fighting && !m_state.fights.contains(*match.fighting))
            match.fighting.reset();
        for (MatchTeam &team : match.teams) {
            std::erase(team.absent, player);
            if (isGone(team.submission))
                team.submission.reset();
            for (std::size_t i = 0; i < team.authors.size(); ++i)
                if (team.authors[i] == player) {
                    team.authors[i] = nobody;
                    team.draft[i].clear();
                }
        }
        saveMatch(id);
    }
    for (auto &[id, tester] : m_state.testers)
        if (!m_state.fights.contains(tester.fight)) {
            tester.fight = m_state.openingFightOf(tester.group);
            tester.watching.reset();
            saveTester(id);
        }
}

} // namespace acies::playtest
