#include "playtest/session/playtest_game.h"

#include "playtest/host/limits.h"

namespace acies::playtest {

PlaytestGame::PlaytestGame(HostContext &context) : m_context(context), m_state(readPlaytestState(*context.store))
{
    for (const Side us : bothSides) {
        m_startingSectors[us] = sectorTexts(m_state.startingPlan(us));
        m_startingPlans[us] = tacticText(m_state.startingPlan(us));
    }
    context.checkPlayers(m_state.testers);
    for (const auto &[id, fight] : m_state.fights)
        if (!fight.done)
            startFight(id);
    if (m_state.fights.empty()) {
        Fight opening;
        opening.seed = playtest().seed;
        addFight(opening);
        for (const auto &[group, config] : m_state.loaded.groupConfigs) {
            opening.rules = m_state.loaded.rulesOf(group);
            if (opening.rules == group)
                addFight(opening);
        }
    }
}

void PlaytestGame::act(const Participant &who, const std::string &type, const Json &request)
{
    if (who.role == Role::Player)
        return actAsPlayer(who.id, type, request);
    if (type == "lead")
        return lead(who.id, request);
    refuseUnless(who.role == Role::Host, Refusal::NotAllowed, type);
    actAsHost(who.id, type, request);
}

void PlaytestGame::actAsPlayer(PersonId player, const std::string &type, const Json &request)
{
    if (type == "next") {
        const Tester &tester = m_state.testers.at(player);
        refuseUnless(fieldOf<int>(request, "step") == tester.step && mayAdvance(tester), Refusal::NotNow);
        advance(player, player);
    } else if (type == "edit") {
        edit(player, request);
    } else if (type == "submit") {
        submit(player);
    } else if (type == "watch") {
        watch(player, request);
    } else if (type == "answer") {
        answer(player, request);
    } else if (type == "aid") {
        useAid(player, request);
    } else {
        throw Refused(Refusal::NotAllowed, type);
    }
}

void PlaytestGame::actAsHost(PersonId host, const std::string &type, const Json &request)
{
    if (type == "assign" && request.contains("group")) {
        // A group can be assigned before the player joins, so that an invitation can be reserved for one group.
        const auto player = m_context.people.find(fieldOf<PersonId>(request, "person"));
        refuseUnless(player != m_context.people.end() && player->second.role == Role::Player, Refusal::NoSuchThing,
                     "person");
        const int group = indexIn(request, "group", playtest().groups.size());
        refuseUnless(!hasPlayedByOtherRules(player->first, group), Refusal::NotNow, "group");
        assign(player->first, group, host);
    } else if (type == "assign") {
        std::vector<PersonId> players = playersIn(request);
        std::shuffle(players.begin(), players.end(), m_context.rng);
        for (const PersonId player : players)
            if (!m_state.testers.at(player).group)
                assign(player, smallestGroup(), host);
    } else if (type == "advance") {
        // Advancing one player can advance others too. Noting the steps first ensures that nobody advances twice.
        std::vector<std::pair<PersonId, int>> due;
        for (const PersonId player : playersIn(request))
            due.emplace_back(player, m_state.testers.at(player).step);
        for (const auto &[player, step] : due)
            if (const Tester &tester = m_state.testers.at(player); tester.step == step && m_state.stepOf(tester))
                advance(player, host);
    } else if (type == "begin") {
        for (const PersonId player : playersIn(request))
            if (const std::optional<int> match = m_state.testers.at(player).match;
                match && !m_state.matches.at(*match).begun) {
                m_context.log(host, type, {{"match", *match}});
                beginMatch(*match);
            }
    } else {
        throw Refused(Refusal::NotAllowed, type);
    }
}

std::vector<PersonId> PlaytestGame::playersIn(const Json &request) const
{
    const auto only = fieldOf<std::optional<PersonId>>(request, "person");
    std::vector<PersonId> players;
    for (const auto &[id, tester] : m_state.testers)
        if (const Participant &person = m_context.people.at(id);
            person.hasJoined() && !person.revoked && only.value_or(id) == id)
            players.push_back(id);
    refuseUnless(!only || !players.empty(), Refusal::NoSuchThing, "person");
    return players;
}

void PlaytestGame::admit(PersonId player)
{
    const Tester &tester = m_state.testers[player];
    saveTester(player);
    if (!tester.group && (playtest().grouping == Grouping::AtRandom || playtest().groups.size() == 1))
        assign(player, smallestGroup(), nobody);
    placeInMatch(player);
}

void PlaytestGame::dismiss(PersonId player) { leaveMatch(player, true); }

void PlaytestGame::erase(PersonId player)
{
    m_state.testers.erase(player);
    m_context.store->remove("tester", player);
    eraseFromMatches(player);
}

void PlaytestGame::assign(PersonId player, int group, PersonId by)
{
    Tester &tester = m_state.testers[player];
    const bool changesRules = rulesOf(tester) != m_state.loaded.rulesOf(group);
    tester.group = group;
    if (changesRules) {
        tester.fight = m_state.openingFightOf(group);
        tester.watching.reset();
    }
    saveTester(player);
    m_context.log(by, "assign", {{"group", group}}, player);
    if (tester.match && (changesRules || !m_state.matches.at(*tester.match).begun))
        leaveMatch(player);
    placeInMatch(player);
}

/// Such a player cannot join the group, since their plans would count as made under its mods.
bool PlaytestGame::hasPlayedByOtherRules(PersonId player, int group) const
{
    const std::optional<int> rules = m_state.loaded.rulesOf(group);
    const auto isInOtherMatch = [&](const auto &each) {
        const Match &match = each.second;
        return match.rules != rules && match.begun && playtest().steps[match.step].kind == StepKind::Match
            && std::ranges::any_of(match.teams, [&](const MatchTeam &team) {
                   return isAmong(team.members, player) || isAmong(team.absent, player);
               });
    };
    const auto isOtherPlan = [&](const auto &each) {
        return each.second.rules != rules && isAmong(each.second.commanders, player);
    };
    return std::ranges::any_of(m_state.matches, isInOtherMatch)
        || std::ranges::any_of(m_state.submissions, isOtherPlan);
}

/// Picks at random among the groups with the fewest players, so that the groups stay balanced.
int PlaytestGame::smallestGroup()
{
    std::vector<int> sizes(playtest().groups.size());
    for (const auto &[id, tester] : m_state.testers)
        if (tester.group && !m_context.people.at(id).revoked)
            ++sizes[*tester.group];
    const int fewest = *std::min_element(sizes.begin(), sizes.end());
    std::vector<int> smallest;
    for (int group = 0; group < std::ssize(sizes); ++group)
        if (sizes[group] == fewest)
            smallest.push_back(group);
    return smallest[m_context.rng() % smallest.size()];
}

/// In a plan step, a player may advance after any battle. A match must end first, or the others would be left waiting.
bool PlaytestGame::mayAdvance(const Tester &tester) const
{
    const PlaytestStep *step = m_state.stepOf(tester);
    if (step == nullptr || !tester.match)
        return step != nullptr;
    const Match &match = m_state.matches.at(*tester.match);
    return m_state.isOver(match) || (step->kind == StepKind::Plan && match.fought > 0 && !match.fighting);
}

void PlaytestGame::advance(PersonId player, PersonId by)
{
    leaveMatch(player);
    Tester &tester = m_state.testers.at(player);
    ++tester.step;
    tester.watching.reset();
    saveTester(player);
    m_context.log(by, "step", {{"step", tester.step}}, player);
    placeInMatch(player);
}

void PlaytestGame::answer(PersonId player, const Json &request)
{
    Tester &tester = m_state.testers.at(player);
    // The previous step is accepted too, since the host may have advanced the player while they were typing.
    const int step = indexIn(request, "step", playtest().steps.size());
    refuseUnless(tester.group && (step == tester.step || step == tester.step - 1), Refusal::NotNow);
    const std::vector<SurveyQuestion> &questions = playtest().steps[step].questions;
    SurveyAnswer given{step, indexIn(request, "question", questions.size()), {}, {}};
    if (const SurveyQuestion &question = questions[given.question]; question.choices.empty())
        given.text = textIn(request, "text", limits::textLetters);
    else
        given.choice = indexIn(request, "choice", question.choices.size());
    std::erase_if(tester.answers,
                  [&](const SurveyAnswer &old) { return old.step == given.step && old.question == given.question; });
    tester.answers.push_back(given);
    saveTester(player);
    m_context.log(player, "answer", toJson(given));
}

void PlaytestGame::useAid(PersonId player, const Json &request)
{
    const auto aid = fieldOf<Aid>(request, "aid");
    const std::optional<int> group = m_state.testers.at(player).group;
    refuseUnless(group && std::count(playtest().groups[*group].aids.begin(), playtest().groups[*group].aids.end(), aid),
                 Refusal::NotAllowed, idOf(aid));
    m_context.log(player, "aid", {{"aid", idOf(aid)}, {"what", optionalTextIn(request, "what", limits::textLetters)}});
}

} // namespace acies::playtest
