#include "playtest/text/playtest_report.h"
#include "sim/study/estimates.h"
#include "tests/playtest/playtests.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::playtest;
using namespace acies::scenes;

class TestReports : public QObject {
    Q_OBJECT

    Text groupsWithAMod() const
    {
        return "groups: [{name: Plain}, {name: Modded, config: "
            + m_folder.write("m.yaml", "weapons: {bow: {range_m: 777}}").string() + "}]";
    }

    static TestClient &admitTo(TestPlaytestHost &session, int group, const Text &name)
    {
        TestClient &client = session.admit(name);
        session.ask(session.hostClient(), {{"type", "assign"}, {"person", client.id}, {"group", group}});
        return client;
    }

    Text reportFile(const std::vector<Path> &records, const Text &name) const
    {
        Diagnostics diagnostics;
        writePlaytestReport(records, m_folder / "out", 2, [](double) { return true; }, diagnostics);
        return messages(diagnostics) + bytesOf(m_folder / ("out/" + name));
    }

    TempFolder m_folder;

private Q_SLOTS:
    void intervalsAgreeWithPublishedExamples()
    {
        // Newcombe, Statistics in Medicine 17 (1998), example (a), method 10.
        const Interval difference = differenceBetween(shareEstimate(48, 80), shareEstimate(56, 70)).interval.value();
        QVERIFY(std::abs(difference.low - 0.0524) < 1e-4 && std::abs(difference.high - 0.3339) < 1e-4);
        QCOMPARE_LT(std::abs(meanEstimate(std::array{1.0, 2.0, 3.0}).interval.value().high - 4.484), 1e-3);
        QVERIFY(!meanEstimate(std::array{1.0}).interval && !meanEstimate(std::array{1.0, 1.0}).interval);
    }

    void aGroupGetsOnlyItsOwnModAndMeetsOnlyItsLike()
    {
        TestPlaytestHost session(matchStep("{}"), groupsWithAMod());
        TestClient &plain = admitTo(session, 0, "Ash");
        TestClient &modded = admitTo(session, 1, "Birch");
        QCOMPARE(matchViewOf(plain).missingPlayers + matchViewOf(modded).missingPlayers, 2);
        VERIFY_LACKS(plain.received, "range_m: 777");
        VERIFY_CONTAINS(modded.parts.at("setting")["config"].get<Text>(), "range_m: 777");
        QVERIFY(!session.fetch(plain, viewOf(modded).tester.fight) && !session.fetch(modded, openingFight));
        session.restart();
        session.submit(admitTo(session, 1, "Cedar"));
        session.submit(modded);
        QCOMPARE(entry(session.fetch(modded, viewOf(modded).tester.fight)->orderOfBattle().config->weapons, "bow")
                     .rangeMetres,
                 777.0F);
        QCOMPARE(session.ask(session.hostClient(), {{"type", "assign"}, {"person", modded.id}, {"group", 0}}),
                 "not_now");

        Diagnostics diagnostics;
        loadPlaytest(
            m_folder.write("p.yaml",
                           playtestYaml(matchStep("{teams: [{group: Plain}, {group: Modded}]}"), groupsWithAMod())),
            {}, diagnostics);
        VERIFY_CONTAINS(messages(diagnostics), "only groups with other mods");
    }

    void anObserverCanFetchExactlyWhatAPlayerGets()
    {
        TestPlaytestHost session(matchStep("{local_views: true, " + threeASide + "}"));
        const auto teams = session.fillTeams();
        TestClient &player = *teams[0][0];
        QCOMPARE(session.hostClient().part<TesterView>("player", player.id).match->planAsSeen,
                 matchViewOf(player).plan);
        for (const auto &team : teams)
            for (TestClient *member : team)
                session.submit(*member);
        session.fetch(player, 2);
        QCOMPARE(session.ask(session.hostClient(), {{"type", "fetch"}, {"fight", 2}, {"person", player.id}}), "file");
        QVERIFY(session.hostClient().file == player.file);
        session.ask(*teams[1][0], {{"type", "fetch"}, {"fight", 2}, {"person", player.id}});
        QVERIFY(teams[1][0]->file != player.file);
    }

    void theLogShowsAnOutageAndTheTrueTimeOfAQueuedAction()
    {
        TestPlaytestHost session("{do: read, name: Read}, " + planStep);
        session.messageMillis = 0;
        TestClient &player = session.admit("Ash");
        session.wait(20'000);
        session.restart(60'000);
        session.ask(player, {{"type", "next"}, {"step", 0}, {"waited_ms", 45'000}});
        session.submit(player);
        VERIFY_CONTAINS(reportFile({session.record}, "times.csv"), "2,Ash,0,All,Read,35,15\r");
        VERIFY_CONTAINS(bytesOf(m_folder / "out/actions.csv"), "It had last run 1:00 earlier");
        VERIFY_CONTAINS(bytesOf(m_folder / "out/battles.csv"), "2,2,Ash,0,All,Plan,0,");
        Diagnostics diagnostics;
        QVERIFY(Replay::open(m_folder / "out/replays/1-2.replay", diagnostics));
        session.askAsHost("erase", player);
        reportFile({session.record}, "times.csv");
        QVERIFY(!std::filesystem::exists(m_folder / "out/replays/1-2.replay"));
    }

    void severalRecordsPoolTheGroupsThatPlayedAlike()
    {
        TestPlaytestHost one(planStep, groupsWithAMod());
        TestPlaytestHost two(planStep, "groups: [{name: Plain}, {name: Modded}]");
        for (TestPlaytestHost *session : {&one, &two})
            for (const int group : {0, 1})
                admitTo(*session, group, "Player " + std::to_string(group));
        const Text groups = reportFile({one.record, two.record}, "groups.csv");
        VERIFY_CONTAINS(groups, "Plain,players,,,2");
        VERIFY_CONTAINS(groups, "\nModded,players,,,1");
        VERIFY_CONTAINS(groups, "Modded (" + two.record.string() + "),players,,,1");
    }
};

ACIES_TEST(TestReports)
#include "test_reports.moc"
