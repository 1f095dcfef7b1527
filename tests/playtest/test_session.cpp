// How a playtest runs: its file, groups, steps, matches and restarts.
#include "playtest/text/playtest_report.h"
#include "tests/playtest/playtests.h"
#include "tests/support/test.h"
#include "viewer/text/words.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::playtest;
using namespace acies::scenes;

namespace {

Text faultsOf(const Text &yaml)
{
    const TempFolder folder;
    Diagnostics diagnostics;
    loadPlaytest(folder.write("a.yaml", yaml), {}, diagnostics);
    return messages(diagnostics);
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePapersPlaytestHasThreeGroupsNoAidsAndStartsWithADefeat()
    {
        Diagnostics diagnostics;
        const LoadedPlaytest loaded =
            loadPlaytest(shippedPath("playtests/paper.playtest.yaml"), {}, diagnostics).value();
        QCOMPARE(loaded.playtest.groups.size(), 3U);
        for (const PlaytestGroup &group : loaded.playtest.groups)
            QVERIFY(group.aids.empty());
        QCOMPARE(fight(loaded.battle, loaded.playtest.seed).result().winner, 1);
        QCOMPARE_EQ(readPlaytestText(playtestText(loaded.playtest), diagnostics), loaded.playtest);
    }

    void faultsInAPlaytestAreNamed()
    {
        const std::vector<std::pair<Text, Text>> cases{
            {playtestYaml("{do: survey, name: A}"), "needs the key 'questions'"},
            {playtestYaml("{do: read, name: A, rounds: 2}"), "'rounds' goes only with"},
            {playtestYaml(matchStep("{pacing: {scheme: paced}}")), "needs the key 'period_s'"},
            {playtestYaml(matchStep("{teams: [{period_s: 3}, {}]}")), "'period_s' goes only"},
            {playtestYaml(matchStep("{teams: [{group: Al}, {}]}")), "cannot be 'Al'"},
            {playtestYaml(matchStep("{teams: [{group: A}, {group: A}]}"), "groups: [{name: A}, {name: B}]"),
             "takes the group 'B'"},
            {playtestYaml(planStep, "groups: [{name: A}, {name: A}]"), "4:28: error: two groups"},
            {playtestYaml("{do: survey, name: A, questions: [{text: Why?}]}"), "question mark needs quotes"},
            {replaced(playtestYaml(planStep), "shipped:/battles/", ""), "a.yaml:3:9: error: cannot read"}};
        for (const auto &[yaml, fault] : cases)
            QVERIFY2(has(faultsOf(yaml), fault), faultsOf(yaml).c_str());
    }

    void groupsAreAssignedByHandOrBalancedAtRandom()
    {
        TestPlaytestHost session(planStep,
                                 "groups: [{name: A, briefing: Psst, aids: [library]}, {name: B}, {name: C}]");
        std::vector<TestClient *> players;
        for (const char *name : {"a", "b", "c", "d", "e", "f"})
            players.push_back(&session.admit(name));
        QCOMPARE(session.submit(*players[0]), "not_now");
        QCOMPARE(session.ask(session.hostClient(), {{"type", "assign"}, {"person", players[0]->id}, {"group", 0}}),
                 "done");
        QCOMPARE(session.ask(session.hostClient(), {{"type", "assign"}}), "done");
        std::array<int, 3> sizes{};
        for (TestClient *player : players) {
            const int group = viewOf(*player).tester.group.value();
            ++sizes.at(group);
            QCOMPARE(has(player->received, "Psst"), group == 0);
            QCOMPARE(session.ask(*player, {{"type", "aid"}, {"aid", "library"}}), group == 0 ? "done" : "not_allowed");
        }
        QCOMPARE(sizes, (std::array{2, 2, 2}));
        QCOMPARE(viewOf(*players[0]).tester.group, 0);
    }

    void theHostPausesAndAdvancesAnyone()
    {
        TestPlaytestHost session(planStep + ", {do: read, name: End}");
        TestClient &ash = session.admit("Ash");
        TestClient &birch = session.admit("Birch");
        QCOMPARE(session.ask(ash, {{"type", "next"}, {"step", 0}}), "not_now");
        session.ask(session.hostClient(), {{"type", "pause"}, {"person", ash.id}, {"paused", true}});
        QCOMPARE(session.edit(ash, markedPlan(1)), "paused");
        QCOMPARE(session.edit(birch, markedPlan(1)), "done");
        session.ask(session.hostClient(), {{"type", "pause"}, {"paused", false}});
        QCOMPARE(session.edit(ash, markedPlan(1)), "done");
        session.askAsHost("advance", ash);
        QCOMPARE(viewOf(ash).tester.step, 1);
        QCOMPARE(viewOf(birch).tester.step, 0);
    }

    void anInvitationCanBeRevokedAndReplaced()
    {
        TestPlaytestHost session(planStep);
        TestClient &ash = session.admit("Ash");
        const Text key = session.host().keyOf(ash.id);
        session.askAsHost("revoke", ash);
        QVERIFY(ash.disconnected);
        QCOMPARE_EQ(session.connect(ash.id).answer["reason"], "revoked");
        session.askAsHost("renew", ash);
        QCOMPARE_EQ(session.connect(ash.id, key).answer["reason"], "bad_key");
        QCOMPARE_EQ(session.connect(ash.id).answer["type"], "welcome");
        QCOMPARE(session.submit(ash), "done");
        QCOMPARE_EQ(session.connect(99, "").answer["reason"], "bad_key");
    }

    void aRevokedPlayerComesBackToTheirMatchAndDraft()
    {
        TestPlaytestHost session(matchStep("{pacing: {scheme: turn_based}}"));
        TestClient &ash = session.admit("Ash");
        TestClient &birch = session.admit("Birch");
        session.edit(ash, markedPlan(7001));
        session.askAsHost("revoke", ash);
        session.restart();
        session.askAsHost("renew", ash);
        session.connect(ash.id);
        QCOMPARE(viewOf(ash).tester.match, viewOf(birch).tester.match);
        QVERIFY(holdsMark(matchViewOf(ash).plan[0], 7001));
        QCOMPARE(session.submit(birch), "done");
        QCOMPARE(session.submit(ash), "done");
        QCOMPARE(matchViewOf(birch).fought, 1);
    }

    void aPlanCannotBeBlownUpByAliases()
    {
        TestPlaytestHost session(planStep);
        TestClient &ash = session.admit("Ash");
        const Text first = "left: [&l {slots: [&s {category: melee_cavalry, prefer: " + Text(20'000, 'x') + "}, *s]}";
        QCOMPARE(session.edit(ash, "left: [{slots: [&s {category: melee_cavalry}, *s]}]"), "done");
        QCOMPARE(session.edit(ash, first + ", *l, *l, *l]"), "bad_plan");
    }

    void anAdvancedPlayerKeepsTheirBattleAndLateAnswer()
    {
        TestPlaytestHost session(planStep + ", {do: survey, name: S, questions: [{text: Why}]}");
        TestClient &ash = session.admit("Ash");
        session.edit(ash, winningPlan());
        session.runsJobs = false;
        session.submit(ash);
        session.askAsHost("advance", ash);
        session.runsJobs = true;
        session.askAsHost("advance", ash);
        QCOMPARE_EQ(viewOf(ash).tester.fight, 2);
        QVERIFY(viewOf(ash).tester.won);
        QCOMPARE(session.ask(ash, {{"type", "answer"}, {"step", 1}, {"question", 0}, {"text", "Late"}}), "done");
    }

    void reportedEditsStartEachStepFromWhatWasSubmitted()
    {
        TestPlaytestHost session(planStep + ", " + planStep);
        TestClient &ash = session.admit("Ash");
        for (int step = 0; step < 2; ++step) {
            session.edit(ash, markedPlan(7200));
            session.askAsHost("advance", ash);
        }
        Diagnostics diagnostics;
        writePlaytestReport({session.record}, session.folder / "out", 2, [](double) { return true; }, diagnostics);
        QCOMPARE(
            QString::fromStdString(bytesOf(session.folder / "out/actions.csv")).count(",edit,\"Left flank, line 1"), 2);
    }

    void aMatchStartsFromThePlayersOwnPlanAndIsMeasuredApart()
    {
        TestPlaytestHost session("{do: plan, name: Alone}, " + matchStep("{}"));
        TestClient &ash = session.admit("Ash");
        TestClient &elm = session.admit("Elm");
        session.edit(ash, winningPlan());
        session.edit(elm, markedPlan(7300));
        for (TestClient *player : {&ash, &elm}) {
            QCOMPARE(session.submit(*player), "done");
            session.askAsHost("advance", *player);
        }
        QCOMPARE(matchViewOf(ash).plan, sectorTexts(planIn(winningPlan(), *config())));
        QVERIFY(holdsMark(matchViewOf(elm).plan[1], 7300) && !holdsMark(ash.received, 7300));

        session.edit(ash, "center: [" + line(foot, "retreat") + "]");
        session.submit(ash);
        Diagnostics diagnostics;
        writePlaytestReport({session.record}, session.folder / "out", 2, [](double) { return true; }, diagnostics);
        const auto rowsOf = [&](const char *sheet, const char *pattern) {
            return toQt(bytesOf(session.folder / "out" / sheet)).count(QRegularExpression(pattern));
        };
        QCOMPARE(rowsOf("players.csv", "Ash,0,All,Fight,2,0,.,.,1,"), 1);
        QCOMPARE(rowsOf("steps.csv", "Ash,0,All,Alone,0,1,[.0-9]+,.,.,1\r"), 1);
        QCOMPARE(rowsOf("steps.csv", "Ash,0,All,Fight,0,1,0,.,.,0\r"), 1);
        QCOMPARE(rowsOf("groups.csv", "step_improved,Fight: Blue,,0\r"), 1);
    }

    void aNumericAnswerReachesASpreadsheetAsANumber()
    {
        TestPlaytestHost session("{do: survey, name: Ask, questions: [{text: How good, choices: [4, -1, 007, 1-2]}]}");
        for (int choice = 0; choice < 4; ++choice)
            session.ask(session.admit("Player " + std::to_string(choice)),
                        {{"type", "answer"}, {"step", 0}, {"question", 0}, {"choice", choice}});
        Diagnostics diagnostics;
        writePlaytestReport({session.record}, session.folder / "out", 1, [](double) { return true; }, diagnostics);
        for (const Text cell : {"4", "-1", "'007", "'1-2"}) {
            QVERIFY2(has(bytesOf(session.folder / "out/answers.csv"), "How good,0," + cell + '\r'), cell.c_str());
            QVERIFY2(has(bytesOf(session.folder / "out/groups.csv"), "How good," + cell + ",1\r"), cell.c_str());
        }
    }

    void theReportOfOneGroupHasNoColumnOfTotals()
    {
        TestPlaytestHost session(planStep);
        session.admit("Ash");
        Diagnostics diagnostics;
        writePlaytestReport({session.record}, session.folder / "out", 1, [](double) { return true; }, diagnostics);
        VERIFY_CONTAINS(bytesOf(session.folder / "out/report.html"), "<tr><td>Players</td><td>1</td></tr>");
    }

    void aRequestSentAgainAfterARestartIsDoneOnce()
    {
        TestPlaytestHost session("{do: read, name: A}");
        TestClient &ash = session.admit("Ash");
        const Json line{{"type", "say"}, {"text", "Once"}, {"id", 1000}};
        session.ask(ash, line);
        session.restart();
        QCOMPARE(session.ask(ash, line), "done");
        QCOMPARE(std::count_if(ash.parts.begin(), ash.parts.end(),
                               [](const auto &part) { return part.first.starts_with("talk/"); }),
                 1);
    }

    void aBattleThatWasCutShortIsFoughtAfterARestart()
    {
        TestPlaytestHost session(planStep);
        TestClient &ash = session.admit("Ash");
        session.edit(ash, winningPlan());
        session.runsJobs = false;
        session.submit(ash);
        QVERIFY(matchViewOf(ash).fighting);
        QCOMPARE(session.submit(ash), "busy");
        session.runsJobs = true;
        session.restart();
        QCOMPARE(ash.part<FightView>("fight", 2).winner, 0);
    }

    void aSlowClientGetsOnlyTheLatestView()
    {
        TestPlaytestHost session(planStep);
        TestClient &ash = session.admit("Ash");
        TestClient &owl = session.admit("Owl", Role::Observer);
        owl.behind = true;
        session.edit(ash, markedPlan(7001));
        session.edit(ash, markedPlan(7002));
        QVERIFY(holdsMark(session.hostClient().received, 7001));
        owl.behind = false;
        session.wait(1);
        QVERIFY(!holdsMark(owl.received, 7001) && holdsMark(owl.received, 7002));
    }

    void matchesRunSideBySideEachWithItsOwnPacing()
    {
        TestPlaytestHost session(
            matchStep("{rounds: 9, pacing: {scheme: turn_based}}, "
                      "{rounds: 9, pacing: {scheme: paced, period_s: 60}, teams: [{period_s: 10}, {}]}, "
                      "{rounds: 9, pacing: {scheme: forced_delay, wait_s: 20, move_s: 30}}"));
        std::vector<TestClient *> players;
        for (const char *name : {"a", "b", "c", "d", "e", "f"})
            players.push_back(&session.admit(name));
        const auto opener = [&](int first) { return matchViewOf(*players[first]).window.open ? first : first + 1; };
        const int turns = opener(0);
        QCOMPARE(session.submit(*players[turns ^ 1]), "not_your_turn");
        QCOMPARE(session.submit(*players[turns]), "done");
        QCOMPARE(session.submit(*players[turns]), "not_your_turn");
        QCOMPARE(session.submit(*players[turns ^ 1]), "done");
        QCOMPARE(matchViewOf(*players[0]).fought, 1);

        const int delayed = opener(4);
        for (const int player : {2, 3, delayed})
            QCOMPARE(session.submit(*players[player]), "done");
        session.wait(10'000);
        session.restart();
        QCOMPARE(session.submit(*players[2]), "done");
        QCOMPARE(session.submit(*players[3]), "not_yet");
        QCOMPARE(matchViewOf(*players[3]).fought, 2);
        QCOMPARE(session.submit(*players[delayed ^ 1]), "not_yet");
        session.wait(40'000);
        QCOMPARE(session.submit(*players[delayed ^ 1]), "not_your_turn");
        QCOMPARE(session.submit(*players[delayed]), "done");
    }

    void aMatchThatDoesNotFillCanBeBegun()
    {
        TestPlaytestHost session(matchStep("{}") + ", {do: watch, name: Look}");
        TestClient &ash = session.admit("Ash");
        QCOMPARE(matchViewOf(ash).missingPlayers, 1);
        QCOMPARE(session.submit(ash), "not_now");
        session.askAsHost("begin", ash);
        session.submit(ash);
        QCOMPARE(viewOf(ash).tester.step, 1);
        QCOMPARE(viewOf(ash).tester.fight, 2);
    }

    void aDamagedOrFutureRecordIsRefused()
    {
        TestPlaytestHost session(planStep);
        session.admit("Ash");
        const Text bytes = bytesOf(session.record);
        const auto faultOf = [&](const Text &copy) {
            Diagnostics diagnostics;
            writePlaytestReport(
                {session.folder.write("b.playtest", copy)}, session.folder / "out", 1, [](double) { return true; },
                diagnostics);
            return messages(diagnostics);
        };
        VERIFY_CONTAINS(faultOf("picture"), "not the record");
        VERIFY_CONTAINS(faultOf(bytes.substr(0, bytes.size() / 2)), "damaged");
        QVERIFY(has(faultOf(replaced(bytes, R"("group":0)", R"("group":7)"))
                        + faultOf(replaced(bytes, R"("rules":0)", R"("rules":7)")),
                    "damaged"));
        VERIFY_CONTAINS(faultOf(Text(bytes).replace(63, 1, "\x09")), "format 9, and this Acies reads up to format 1");
        QVERIFY(!std::filesystem::exists(session.folder / "out"));
    }
};

ACIES_TEST(TestSession)
#include "test_session.moc"
