// A playtest on a host: players go through its steps, and the host fights their plans.
#pragma once

#include "playtest/host/hosted_game.h"
#include "playtest/session/audience.h"
#include "playtest/session/views.h"

namespace acies::playtest {

class PlaytestGame : public HostedGame {
public:
    explicit PlaytestGame(HostContext &context);

    std::string title() const override { return playtest().name; }
    std::string consent() const override { return playtest().consent; }
    Json setting(const Participant &who) const override;
    int settingNumberOf(PersonId person) const override;
    Json playerView(PersonId player) const override;
    Json staffView() const override;
    std::vector<PersonId> teamOf(PersonId player) const override;
    void act(const Participant &who, const std::string &type, const Json &request) override;
    FileMaker fetch(const Participant &who, const Json &request) override;
    Json pinOf(const Json &pin) const override;
    void tick() override;
    void admit(PersonId player) override;
    void dismiss(PersonId player) override;
    void erase(PersonId player) override;

private:
    const Playtest &playtest() const { return m_state.loaded.playtest; }
    const GameConfig &configOf(std::optional<int> group) const { return *m_state.loaded.configOf(group); }
    std::optional<int> rulesOf(const Tester &tester) const { return m_state.loaded.rulesOf(tester.group); }
    void saveTester(PersonId player) { m_context.store->put("tester", player, m_state.testers.at(player)); }
    void saveMatch(int id) { m_context.store->put("match", id, m_state.matches.at(id)); }

    // In playtest_game.cpp: groups and steps.
    void actAsPlayer(PersonId player, const std::string &type, const Json &request);
    void actAsHost(PersonId host, const std::string &type, const Json &request);
    /// Returns the player that the request names or, if it names none, all players who have joined and are not revoked.
    std::vector<PersonId> playersIn(const Json &request) const;
    void assign(PersonId player, int group, PersonId by);
    bool hasPlayedByOtherRules(PersonId player, int group) const;
    int smallestGroup();
    bool mayAdvance(const Tester &tester) const;
    void advance(PersonId player, PersonId by);
    void answer(PersonId player, const Json &request);
    void useAid(PersonId player, const Json &request);

    // In matches.cpp.
    void placeInMatch(PersonId player);
    std::optional<Side> teamFor(const Match &match, const Tester &tester) const;
    int openMatchFor(const Tester &tester);
    std::optional<Tactic> lastPlanMadeAlone(PersonId player) const;
    void importSoloPlans(int matchId, Side us);
    void beginMatch(int matchId);
    bool rejoinMatch(PersonId player);
    void leaveMatch(PersonId player, bool mayReturn = false);
    /// Returns the id of the player's match. Throws `Refused` unless that match has begun and is not over.
    int matchInPlay(PersonId player) const;
    void edit(PersonId player, const Json &request);
    void submit(PersonId player);
    void eraseFromMatches(PersonId player);

    // In fights.cpp.
    void fightIfDue(int matchId);
    int addFight(const Fight &fight);
    void startFight(int id);
    void finishFight(int id, const std::optional<Result> &result, const std::string &replay);

    // In watching.cpp.
    Playhead playheadIn(const Json &request) const;
    bool mayWatch(PersonId player, int fight) const;
    void watch(PersonId player, const Json &request);
    void lead(PersonId guide, const Json &request);
    const Tour *tourUnderWay() const;
    Audience audienceOf(const Participant &who, int fight, bool onTour) const;

    // In views.cpp: what each participant may know.
    TesterView viewOf(PersonId player, bool forStaff) const;
    MatchView matchViewOf(PersonId player, const Match &match, bool forStaff) const;

    HostContext &m_context;
    PlaytestState m_state;
    PerSide<SectorTexts> m_startingSectors;
    PerSide<std::string> m_startingPlans;
};

} // namespace acies::playtest
