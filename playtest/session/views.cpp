// Builds the views of a playtest's current state that each player, and the staff, may see.
#include "playtest/session/playtest_game.h"

namespace acies::playtest {

int PlaytestGame::settingNumberOf(PersonId person) const
{
    const auto tester = m_state.testers.find(person);
    return tester != m_state.testers.end() ? rulesOf(tester->second).value_or(-1) + 1 : 0;
}

Json PlaytestGame::setting(const Participant &who) const
{
    const std::optional<int> own = who.role == Role::Player ? m_state.testers.at(who.id).group : std::nullopt;
    PlaytestSetting setting{configText(configOf(own)), battleText(withoutPlans(m_state.loaded.battle)), {}, {}, {}};
    for (const PlaytestStep &step : playtest().steps) {
        setting.steps.push_back({step.kind, step.name, step.text, {}});
        for (const SurveyQuestion &question : step.questions)
            setting.steps.back().questions.push_back({question.text, question.choices});
    }
    if (who.role != Role::Player) {
        for (int index = 0; const PlaytestGroup &group : playtest().groups) {
            setting.groups.push_back(group.name);
            setting.groupConfigs.push_back(m_state.loaded.rulesOf(index) ? configText(configOf(index)) : "");
            ++index;
        }
        setting.tags = playtest().tags;
    }
    return toJson(setting);
}

MatchView PlaytestGame::matchViewOf(PersonId player, const Match &match, bool forStaff) const
{
    const MatchSettings settings = m_state.settingsOf(match);
    const Side us = sideIn(match, player);
    const MatchTeam &team = match.teams[us];
    MatchView view;
    view.name = settings.name;
    view.side = us;
    for (const PersonId member : team.members)
        view.team.push_back({member, m_context.people.at(member).name, isAmong(team.ready, member)});
    view.commanders = commandersOf(team);
    for (const Side side : bothSides)
        view.missingPlayers +=
            match.begun ? 0 : settings.teams[side].players - static_cast<int>(match.teams[side].members.size());
    view.localViews = settings.localViews;
    for (std::size_t i = 0; i < view.plan.size(); ++i) {
        const bool shows = forStaff || !settings.localViews || view.commanders[i] == player;
        view.plan[i] = shows && !team.draft[i].empty() ? team.draft[i] : m_startingSectors[us][i];
    }
    if (forStaff && settings.localViews)
        view.planAsSeen = matchViewOf(player, match, false).plan;
    view.standIn = settings.teams[enemyOf(us)].players > 0 || !playtest().reveals(Secret::Plans);
    view.enemyPlan = m_startingPlans[view.standIn ? us : enemyOf(us)];
    view.window = m_state.windowOf(match, us, m_context.now);
    view.submitted = match.hasNewPlan && team.submission;
    view.fighting = match.fighting.has_value();
    view.failed = match.failed;
    view.fought = match.fought;
    view.rounds = settings.rounds;
    return view;
}

TesterView PlaytestGame::viewOf(PersonId player, bool forStaff) const
{
    const Tester &tester = m_state.testers.at(player);
    TesterView view{tester, {}, {}, {}, mayAdvance(tester)};
    if (tester.group) {
        view.briefing = forStaff ? "" : playtest().groups[*tester.group].briefing;
        view.aids = playtest().groups[*tester.group].aids;
    }
    if (tester.match)
        view.match = matchViewOf(player, m_state.matches.at(*tester.match), forStaff);
    return view;
}

Json PlaytestGame::playerView(PersonId player) const
{
    Json view{{partName("player", player), toJson(viewOf(player, false))}};
    const int latest = m_state.testers.at(player).fight;
    if (const Fight &fight = m_state.fights.at(latest); fight.done && mayWatch(player, latest))
        view[partName("fight", latest)] = toJson(FightView{{}, fight.winner});
    if (const Tour *tour = tourUnderWay())
        view["tour"] = toJson(*tour);
    return view;
}

Json PlaytestGame::staffView() const
{
    Json view = Json::object();
    for (const auto &[id, tester] : m_state.testers)
        view[partName("player", id)] = toJson(viewOf(id, true));
    for (const auto &[id, fight] : m_state.fights)
        if (fight.done)
            view[partName("fight", id)] = toJson(FightView{fight.commanders, fight.winner});
    if (const Tour *tour = tourUnderWay())
        view["tour"] = toJson(*tour);
    return view;
}

} // namespace acies::playtest
