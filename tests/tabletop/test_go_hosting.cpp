// Go*Team on a host: who may move and when, what each player is sent, and what the record keeps.
#include "playtest/text/playtest_report.h"
#include "tabletop/go/core/go_game.h"
#include "tabletop/go/core/setup_file.h"
#include "tests/playtest/host_fixture.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <SQLiteCpp/SQLiteCpp.h>

using namespace acies;
using namespace acies::playtest;
using namespace acies::tabletop;
using namespace acies::scenes;

namespace {

const Text pairs = "teams: [{name: Black, stones: 9}, {name: White, stones: 9}]\n";
const Text singles = "teams: [{name: A, players: 1}, {name: B, players: 1}, {name: C, players: 1, stones: 1}]\n";

Documents documentsFor(const Text &yaml)
{
    Diagnostics diagnostics;
    return documentsOf(readGoSetup("name: Test\n" + yaml, diagnostics).value());
}

/// A game that `count` players have joined, filling the teams in turn, and that the host has tried to start.
struct Game : TestHost {
    explicit Game(const Text &yaml, int count)
        : TestHost(documentsFor(yaml), [](HostContext &context) { return std::make_unique<GoGame>(context); })
    {
        for (int i = 0; i < count; ++i)
            players.push_back(&admit("Player " + std::to_string(i)));
        askAsHost("start");
    }

    Text askAsHost(const char *type, Json request = Json::object())
    {
        request["type"] = type;
        return ask(hostClient(), request);
    }

    Text place(int player, int x, int y, int board = 1)
    {
        return ask(*players[player], {{"type", "place"}, {"board", board}, {"x", x}, {"y", y}});
    }

    Text pass(int player) { return ask(*players[player], {{"type", "pass"}, {"board", 1}}); }
    Text textMessage(int player, const Text &message) { return players[player]->parts.at("text/" + message); }
    GoBoardView staffBoard(int board = 1) { return hostClient().part<GoBoardView>("board", board); }
    /// The first player of the team whose turn it is.
    int next() { return staffBoard().window.whose.value() - 1; }

    std::vector<TestClient *> players;
};

} // namespace

class TestGoHosting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReportHasEachPlayersResultAndMoves()
    {
        Game game(pairs + "boards: [{size: 5}]", 2);
        game.place(0, 3, 3);
        game.askAsHost("finish");
        Diagnostics diagnostics;
        writePlaytestReport({game.record}, game.folder / "out", 1, [](double) { return true; }, diagnostics);
        VERIFY_CONTAINS(bytesOf(game.folder / "out/go_games.csv"), "2,Player 0,0,Black,Board 1,1,24,1,1\r");
        VERIFY_CONTAINS(bytesOf(game.folder / "out/report.html"), "Placed a stone at 3,3");
    }

    void aPlayerIsSentOnlyTheirLocalView()
    {
        Game game(pairs + "boards: [{size: 19}]", 4);
        game.place(0, 17, 17);
        game.place(1, 16, 16);
        game.place(2, 1, 1);
        game.place(3, 2, 2);
        QCOMPARE(game.textMessage(2, "stones"), "ADD 1 1 1 1 ADD 2 2 2 1");
        QCOMPARE(game.textMessage(1, "stones"), "ADD 16 16 2 1 ADD 17 17 1 1");
        QCOMPARE(game.players[1]->part<Text>("server_action", 3), "REMOVE 1 1 1 1");
        QCOMPARE(game.staffBoard().stones.at(0), (GoStone{{1, 1}, 1, game.players[2]->id, 3}));
        game.askAsHost("finish");
        for (const char *secret : {"\"x\":16", "\"x\":17", "ADD 16", "ADD 17", "\"number\":1", "\"placed\":4"})
            QVERIFY2(!has(game.players[2]->received, secret), secret);
    }

    void alliesAreSeenAsOpponentsAndOtherBoardsNotAtAll()
    {
        Game game("teams: [{name: A}, {name: B, players: 1}, {name: C, players: 1}]\n"
                  "boards: [{size: 9, alliances: [[A, B]]}, {size: 9, teams: [B, C]}]",
                  4);
        game.place(0, 1, 1);
        game.place(3, 9, 9);
        game.place(1, 2, 1);
        QCOMPARE(game.textMessage(0, "stones"), "ADD 1 1 1 1 ADD 2 1 2 1");
        QCOMPARE(game.textMessage(3, "stones"), "ADD 9 9 1 1");
        QCOMPARE(game.textMessage(0, "teams"), "1 3 1 2 3 2 2 2 3");
        QCOMPARE(game.textMessage(0, "allies"), "1 2 1 2");
        QCOMPARE(game.place(0, 1, 1, 2), "not_yours");
        VERIFY_LACKS(game.players[0]->parts, "board/2");
    }

    void aClientCanPlayByTextAndOnlyForItself()
    {
        Game game(pairs + "boards: [{size: 9}]\nduration_s: 600", 4);
        const auto send = [&](const Text &words) {
            return game.ask(*game.players[0], {{"type", "pre_action"}, {"text", words}});
        };
        game.place(1, 1, 1);
        QCOMPARE(send("ADD 2 1 1 2 1"), "done");
        QCOMPARE(send("ADD 1 2 1 2 1"), "done");
        QCOMPARE(game.players[0]->part<Text>("server_action", 2), "ADD 1 2 1 1 REMOVE 1 1 2 1");
        QCOMPARE(game.textMessage(0, "game_status"),
                 "timing_sys_board 600 600 7 9 1 Independent 0 0 0 2 1 running READY");
        QCOMPARE(send("ADD 5 5 2 2 1"), "not_yours");
        QCOMPARE(send("ADD 5 5 1 4 1"), "not_yours");
        QCOMPARE(send("ADD 5 5 1 2 2"), "no_such_thing");
        QCOMPARE(send("REMOVE 2 1 1 2 1"), "bad_field");
        QCOMPARE(game.ask(*game.players[0], {{"type", "finish"}}), "not_allowed");
        QCOMPARE(game.ask(game.admit("Eye", Role::Observer), {{"type", "finish"}}), "not_allowed");
        QCOMPARE(game.staffBoard().placed, 3);
    }

    void illegalMovesAreReportedToTheirPlayerAndCostNothing()
    {
        Game game(pairs + "boards: [{size: 9, pacing: {scheme: turn_based}}]", 4);
        game.place(game.next(), 3, 4);
        const int mover = game.next();
        QCOMPARE(game.place(1 - mover, 3, 4), "not_your_turn");
        game.place(mover, 3, 4);
        game.place(mover, 10, 1);
        QCOMPARE(game.textMessage(mover, "illegal_moves"), "1 3 4 1 10 1");
        QCOMPARE(game.textMessage(mover + 2, "illegal_moves"), "");
        const auto self = game.players[mover]->part<GoPlayer>("player", game.players[mover]->id);
        QCOMPARE(self.illegal.at(0).reason, GoIllegalReason::Occupied);
        QCOMPARE(self.stonesLeft, 9);
        QCOMPARE(game.next(), mover);
    }

    void turnsSkipATeamWithoutStonesOrPlayers()
    {
        Game game(singles + "boards: [{size: 9, pacing: {scheme: turn_based}}]", 3);
        for (int x = 1; x <= 9; ++x)
            QCOMPARE(game.place(game.next(), x, 1), "done");
        QCOMPARE(game.staffBoard().scores[2].stones, 1);
        game.place(2, 5, 5);
        QCOMPARE(game.players[2]->part<GoPlayer>("player", game.players[2]->id).illegal.at(0).reason,
                 GoIllegalReason::NoStones);
        const int leaver = game.next();
        game.askAsHost("revoke", {{"person", game.players[leaver]->id}});
        QCOMPARE(game.next(), 1 - leaver);
    }

    void aForcedDelayMakesATeamWaitAndItsTurnCanBeMissed()
    {
        Game game(pairs + "boards: [{size: 9, pacing: {scheme: forced_delay, wait_s: 20, move_s: 10}}]", 2);
        const int first = game.next();
        game.place(first, 1, 1);
        QCOMPARE(game.place(1 - first, 2, 2), "not_yet");
        const GoBoardStatus status =
            readGoMessage<GoStatus>(game.textMessage(1 - first, "game_status")).value().boards.at(0);
        QCOMPARE(status,
                 (GoBoardStatus{1, PacingScheme::ForcedDelay, 20, 30, 2 - first, 0, 0, GoPhase::Running, false}));
        game.wait(31'000);
        QCOMPARE(game.place(1 - first, 2, 2), "not_your_turn");
        QCOMPARE(game.place(first, 2, 2), "done");
    }

    void eachTeamCanHaveItsOwnPeriod()
    {
        Game game("timing: team\nteams: [{name: A, period_s: 5}, {name: B, period_s: 50}]\nboards: [{size: 9}]", 3);
        game.place(0, 1, 1);
        game.place(1, 9, 9);
        QCOMPARE(game.place(2, 2, 2), "not_yet");
        game.wait(5000);
        QCOMPARE(game.place(2, 2, 2), "done");
        QCOMPARE(game.place(1, 8, 8), "not_yet");
        VERIFY_STARTS_WITH(game.textMessage(1, "game_status"), "timing_sys_team");
    }

    void theClockCanBeStoppedAndEndsTheGame()
    {
        Game game(pairs + "boards: [{size: 5}]\nduration_s: 60\nreveal: true", 4);
        game.place(0, 1, 1);
        game.place(2, 2, 2);
        game.place(2, 3, 3);
        game.askAsHost("stop_clock");
        game.wait(100'000);
        QCOMPARE(game.place(1, 5, 5), "not_now");
        game.askAsHost("start");
        game.wait(59'000);
        QCOMPARE(game.textMessage(1, "winners") + game.textMessage(1, "stones"), "");
        game.wait(1000);
        QCOMPARE(game.textMessage(1, "winners"), "1 \"Black\" \"Player 2\"");
        QCOMPARE(game.players[1]->part<GoBoardView>("board", 1).stones.size(), 3U);
        QCOMPARE(game.place(1, 5, 5), "not_now");
    }

    void aBoardEndsWhenEveryTeamHasPassed()
    {
        Game game(pairs + "boards: [{size: 5}, {size: 5}]", 2);
        game.pass(0);
        game.place(1, 1, 1);
        game.pass(1);
        QCOMPARE(game.staffBoard().phase, GoPhase::Running);
        game.pass(0);
        QCOMPARE(game.staffBoard().winningTeams, std::vector{2});
        QCOMPARE(game.place(0, 3, 3, 2), "done");
    }

    void aChangedPrisonerRuleHoldsFromThenOnAndAcrossARestart()
    {
        Game game(replaced(singles, ", stones: 1", "") + "boards: [{size: 9}]", 3);
        for (const int y : {1, 9}) {
            game.place(2, 5, y);
            game.place(0, 4, y);
            game.place(0, 6, y);
            game.place(1, 5, y == 1 ? 2 : 8);
            QCOMPARE(game.askAsHost("prisoners", {{"rule", "capturing_stone"}}), "done");
        }
        game.place(0, 4, 1);
        const Text before = game.hostClient().parts.at("board/1").dump();
        game.restart();
        QCOMPARE(game.hostClient().parts.at("board/1").dump(), before);
        QCOMPARE(game.staffBoard().scores[0].prisoners, 1);
        QCOMPARE(game.staffBoard().scores[1].prisoners, 1);
        QCOMPARE(game.textMessage(0, "illegal_moves"), "1 4 1");
    }

    void areaLeavesPrisonersOutExceptOnABoardThatWasFinishedWithThem()
    {
        for (const bool wasFinished : {false, true}) {
            Game game(pairs + "boards: [{size: 9, scoring: area}]", 2);
            game.place(1, 1, 1);
            game.place(1, 9, 9);
            game.place(0, 1, 2);
            game.place(0, 2, 1);
            QCOMPARE(game.staffBoard().scores[0].prisoners, 1);
            QCOMPARE(game.staffBoard().scores[0].points, 3);
            if (wasFinished)
                game.askAsHost("finish");
            // Removes the key that Acies 0.1 did not store.
            SQLite::Database(game.record, SQLite::OPEN_READWRITE)
                .exec("UPDATE state SET json = json_remove(json, '$.area_adds_prisoners') WHERE kind = 'go_board'");
            game.restart();
            game.askAsHost("finish");
            game.restart();
            QCOMPARE(game.staffBoard().scores[0].points, wasFinished ? 4 : 3);
        }
    }

    void theHostFillsTheTeamsBeforeTheStart()
    {
        Game game("teams: [{name: A, players: 1}, {name: B, players: 1}]\nboards: [{size: 9}]", 1);
        QCOMPARE(game.place(0, 1, 1), "not_now");
        for (const char *name : {"Second", "Extra"})
            game.players.push_back(&game.admit(name));
        QCOMPARE(game.askAsHost("start"), "done");
        QCOMPARE(game.place(2, 1, 1), "not_yours");
        QCOMPARE(game.askAsHost("assign", {{"person", game.players[2]->id}, {"team", 2}}), "done");
        QCOMPARE(game.place(2, 1, 1), "done");
        QCOMPARE(game.askAsHost("assign", {{"person", game.players[2]->id}, {"team", 1}}), "not_now");
    }

    void anErasedPlayerLeavesOnlyNamelessStones()
    {
        Game game(pairs + "boards: [{size: 9}]", 4);
        game.place(0, 1, 1);
        game.place(2, 9, 9);
        game.place(1, 2, 2);
        QCOMPARE(game.askAsHost("erase", {{"person", game.players[0]->id}}), "done");
        QCOMPARE(game.textMessage(2, "stones"), "ADD 2 2 2 1 ADD 9 9 1 1");
        game.restart();
        QCOMPARE(game.staffBoard().stones.at(0), (GoStone{{1, 1}, 1, nobody, 1}));
        VERIFY_LACKS(bytesOf(game.record), "Player 0");
    }

    void aDamagedRecordIsNotOpened()
    {
        const std::vector<std::tuple<const char *, int, const char *, Json>> damages{
            {"go_move", 1, "board", 7},   {"go_move", 1, "team", -1},   {"go_move", 1, "x", 99},
            {"go_move", 1, "player", 77}, {"go_player", 2, "team", 50}, {"go_board", 1, "order", {1, 99}},
            {"go_clock", 0, "played", -5}};
        for (const auto &[kind, id, key, value] : damages) {
            Game game(pairs + "boards: [{size: 9}]", 2);
            game.place(0, 1, 1);
            SQLite::Database(game.record, SQLite::OPEN_READWRITE)
                .exec("UPDATE state SET json = json_set(json, '$." + Text(key) + "', json('" + value.dump()
                      + "')) WHERE kind = '" + kind + "' AND id = " + std::to_string(id));
            QVERIFY_THROWS_EXCEPTION(Refused, game.restart());
        }
    }
};

ACIES_TEST(TestGoHosting)
#include "test_go_hosting.moc"
