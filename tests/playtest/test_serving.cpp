// Tests a host and its record through a whole playtest, a crash and a full disk. Every participant is a script.
#include "tests/playtest/processes.h"

#include <sys/resource.h>

#include "playtest/host/limits.h"
#include "tests/support/test.h"
#include <QTcpSocket>

#include <csignal>

using namespace acies;
using namespace acies::viewer;
using namespace acies::playtest;
using namespace acies::scenes;

namespace {

const QString paper = "shipped:/playtests/paper.playtest.yaml";
const std::string hostile = "=1+1 <b>x</b>";

/// The fifteen players submit three kinds of plan, so that the report has differences to count.
std::string planOfPlayer(int index)
{
    const std::string start = tacticText(shipped("battles/first.battle.yaml").sides[0].tactic);
    return index % 5 < 2 ? winningPlan()
        : index % 5 == 2 ? replaced(start, "melee_infantry", "melee_infantry, rank: 5")
                         : start;
}

void answerSurvey(JoinProcess &player, int step, int questions, int choice)
{
    for (int question = 0; question < questions; ++question)
        player.send({{"type", "answer"}, {"step", step}, {"question", question}, {"choice", choice}});
    if (questions == 2)
        player.send({{"type", "answer"}, {"step", step}, {"question", 2}, {"text", hostile}});
    player.send({{"type", "next"}, {"step", step}});
}

} // namespace

class TestServing : public QObject {
    Q_OBJECT

    static void checkReport(const TempFolder &folder)
    {
        QCOMPARE(Program(folder, {"report", "paper.playtest", "-o", "report"}).errorOutput(), "");
        const std::string groups = bytesOf(folder / "report/groups.csv");
        for (const std::string group : {"New to the genre", "Experienced", "\"New, and briefed\""})
            for (const char *row : {",players,,,5", ",scripted,,,5", ",finished,,,5", ",used_ranks,,,1",
                                    ",used_events,,,2", ",improved,,,2", ",won,,,2", ",used_live_odds,,,0"})
                QVERIFY2(has(groups, group + row), row);
        VERIFY_CONTAINS(groups, "Experienced,answer,About the first battle: How did the troops behave?,Acceptably,5");
        VERIFY_CONTAINS(groups,
                        "Experienced,answer,About the first battle: How did the troops behave?,Realistically,0");
        QCOMPARE(toQt(bytesOf(folder / "report/plans.csv")).count(",200,"), 15);
        const QString actions = toQt(bytesOf(folder / "report/actions.csv"));
        for (const auto &[type, count] :
             {std::pair(",join,", 19), {",submit,", 15}, {",answer,", 135}, {",step,Went", 105}})
            QCOMPARE(actions.count(type), count);
        const std::string page = bytesOf(folder / "report/report.html");
        VERIFY_CONTAINS(page, "test data, and comes from no person");
        VERIFY_CONTAINS(page, "Right flank, line 1");
        VERIFY_CONTAINS(page, "<tr><td>Players</td><td>5</td><td>5</td><td>5</td><td>15</td></tr>");
        VERIFY_CONTAINS(page, "&lt;b&gt;x");
        VERIFY_LACKS(page, "<b>x");
        for (const std::string sheet : {"players", "answers", "notes", "actions"}) {
            const std::string cells = bytesOf(folder / ("report/" + sheet + ".csv"));
            QVERIFY2(has(cells, "'=1+1") && !has(cells, ",=1+1") && !has(cells, ",\"=1+1"), sheet.c_str());
        }
    }

private Q_SLOTS:
    void fifteenPlayersAndThreeObserversGoThroughThePapersProtocolAndAKill()
    {
        const TempFolder folder;
        std::optional<ServeProcess> server(std::in_place, folder, paper + " --observers 3");
        JoinProcess hostClient(folder, server->invitations[Role::Host].front(), "Host");
        std::deque<JoinProcess> players;
        std::deque<JoinProcess> observers;
        for (const QString &invitation : server->invitations[Role::Player])
            players.emplace_back(folder, invitation,
                                 players.empty() ? hostile : "Script " + std::to_string(players.size()));
        for (const QString &invitation : server->invitations[Role::Observer])
            observers.emplace_back(folder, invitation, "Watcher " + std::to_string(observers.size()));
        QCOMPARE(players.size(), 15U);
        for (int index = 0; JoinProcess &player : players) {
            QCOMPARE(player.answer(), "done");
            QCOMPARE(hostClient.ask({{"type", "assign"}, {"person", player.id}, {"group", index / 5}}), "done");
            await([&] { return player.parts.contains("fight/1"); });
            player.send({{"type", "next"}, {"step", 0}});
            player.send({{"type", "fetch"}, {"fight", 1}});
            QCOMPARE(player.ask({{"type", "watch"}, {"fight", 1}, {"time_s", 10 * ++index}}), "done");
        }
        for (JoinProcess &observer : observers)
            await([&] {
                return observer.answer() == "done" && observer.parts.contains("player/19")
                    && observer.viewOf(19).tester.watching;
            });
        QCOMPARE(observers[2].viewOf(players[6].id).tester.watching->seconds, 70.0);
        QCOMPARE(observers[0].ask({{"type", "note"},
                                   {"tag", "stuck"},
                                   {"text", hostile + " unseen"},
                                   {"person", players[6].id},
                                   {"pin", {{"fight", 1}, {"time_s", 70}, {"contingent", 3}}}}),
                 "done");

        for (int index = 0; JoinProcess &player : players) {
            player.send({{"type", "next"}, {"step", 1}});
            answerSurvey(player, 2, 3, index / 5);
            player.send({{"type", "edit"}, {"plan", markedPlan(7000 + index)}});
            QCOMPARE(player.answer(), "done");
            ++index;
        }
        // Some of these requests are acknowledged before the kill, some are under way, and some are not yet sent.
        for (int index = 0; index < 10; ++index) {
            players[index].send({{"type", "edit"}, {"plan", planOfPlayer(index)}});
            players[index].send({{"type", "submit"}});
        }
        QCOMPARE(players[0].answer(), "done");
        server->stop();
        players[14].stop();
        server.emplace(folder, "paper.playtest");
        players.pop_back();
        players.emplace_back(folder, server->invitations[Role::Player].back(), "");
        await([&] { return players[14].parts.contains("player/19") && observers[1].welcomes == 2; });
        VERIFY_CONTAINS(players[14].viewOf(19).match->plan[0], "after_s: 7014");
        QCOMPARE(players[14].self().answers.size(), 3U);

        for (int index = 0; JoinProcess &player : players) {
            if (index >= 10) {
                player.send({{"type", "edit"}, {"plan", planOfPlayer(index)}});
                player.send({{"type", "submit"}});
            }
            await([&] { return player.self().step == 4; });
            player.send({{"type", "fetch"}, {"fight", player.self().fight}, {"save_as", "mine.replay"}});
            player.send({{"type", "next"}, {"step", 4}});
            answerSurvey(player, 5, 2, 0);
            answerSurvey(player, 6, 2, 1);
            QCOMPARE(player.answer(), "done");
            QCOMPARE(player.refusals, 0);
            VERIFY_LACKS(player.received, "unseen");
            VERIFY_LACKS(player.received, "after_s: " + std::to_string(7000 + ++index % 15));
        }
        QCOMPARE(Program(folder, {"story", "mine.replay"}).errorOutput(), "");
        players[3].closeWriteChannel();
        QCOMPARE(players[3].status(), 0);
        checkReport(folder);
        server->terminate();
        QCOMPARE(server->status(), 0);
        QCOMPARE(Program(folder, {"check", "paper.playtest"}).errorOutput(), "");
        QCOMPARE(std::filesystem::status(folder / "paper.playtest").permissions(),
                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    }

    void theExampleClientWorksForANewAndAReturningPlayer()
    {
        const TempFolder folder;
        ServeProcess server(folder, duelServeArguments);
        for (const char *file : {"first.replay", "again.replay"}) {
            const ProgramResult ran =
                runProgram("/usr/bin/python3",
                           {ACIES_SOURCE "/docs/examples/client.py", server.invitations[Role::Player][0], "Ash", file},
                           folder.path());
            QCOMPARE(ran.err, "");
            QCOMPARE(Program(folder, {"check", file}).errorOutput(), "");
        }
    }

    void aRefusedClientGetsACloseFrame()
    {
        const TempFolder folder;
        ServeProcess server(folder, duelServeArguments);
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", static_cast<quint16>(server.invitation(Role::Host).port));
        socket.write("GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                     "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
        await([&] { return socket.bytesAvailable() > 0; });
        socket.write(QByteArray::fromHex("8181010101017a")); // A text frame that is not JSON.
        await([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
        QCOMPARE(socket.readAll().right(4).toHex(), "880203e8");
    }

    void theHostSendsItsMod()
    {
        const TempFolder folder;
        folder.write("mod/weapons.yaml", "weapons: {longbow: {range_m: 777}}");
        ServeProcess server(folder, duelServeArguments + " --config mod");
        JoinProcess ash(folder, server.invitations[Role::Player][0], "Ash");
        QCOMPARE(ash.answer(), "done");
        VERIFY_CONTAINS(fromJson<PlaytestSetting>(ash.parts.at("setting")).config, "range_m: 777");
    }

    void aRecordIsNeverReplacedOrShared()
    {
        const TempFolder folder;
        std::optional<ServeProcess> server(std::in_place, folder, paper);
        const QStringList invitations = server->invitations[Role::Player];
        VERIFY_CONTAINS(Program(folder, {"serve", "paper.playtest"}).errorOutput(), "another host is running");
        VERIFY_CONTAINS(
            Program(folder,
                    {"serve", paper, "--rehearse", "--port", QString::number(server->invitation(Role::Host).port)})
                .errorOutput(),
            "cannot listen here");
        server.reset();
        VERIFY_CONTAINS(Program(folder, {"serve", duelServeArguments.section(' ', 0, 0), "--record", "paper.playtest"})
                            .errorOutput(),
                        "record of another playtest");
        folder.write("notes.txt", "Mine");
        VERIFY_CONTAINS(Program(folder, {"serve", paper, "--record", "notes.txt"}).errorOutput(), "not the record");
        QCOMPARE(bytesOf(folder / "notes.txt"), "Mine");
        QCOMPARE(ServeProcess(folder, paper).invitations[Role::Player], invitations);
    }

    void aHostThatCannotWriteStopsWithoutAcknowledging()
    {
        const TempFolder folder;
        std::optional<ServeProcess> server(std::in_place, folder, duelServeArguments, [] {
            const rlimit small{300'000, 300'000};
            static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
            setrlimit(RLIMIT_FSIZE, &small);
        });
        JoinProcess hostClient(folder, server->invitations[Role::Host][0], "Host");
        constexpr int notes = 90;
        for (int i = 0; i < notes; ++i)
            hostClient.send({{"type", "note"}, {"text", std::string(limits::textLetters, 'x')}});
        VERIFY_CONTAINS(server->errorOutput(), "the host has stopped");
        server.emplace(folder, duelServeArguments);
        QCOMPARE(hostClient.answer(), "done");
        Diagnostics diagnostics;
        QCOMPARE(std::ssize(SessionStore::snapshotOf(folder / "duel.playtest", diagnostics)->journal("note")), notes);
    }
};

ACIES_TEST(TestServing)
#include "test_serving.moc"
