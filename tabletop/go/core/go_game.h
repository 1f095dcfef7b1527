// The host's side of a game of Go*Team. The record stores the moves, and opening it replays them to rebuild the boards.
#pragma once

#include "playtest/host/hosted_game.h"
#include "tabletop/go/core/views.h"

#include <deque>

namespace acies::tabletop {

playtest::Documents documentsOf(const GoSetup &setup);

class GoGame : public playtest::HostedGame {
public:
    explicit GoGame(playtest::HostContext &context);

    const GoSetup &setup() const { return m_setup; }
    std::string title() const override { return m_setup.name; }
    std::string consent() const override { return m_setup.consent; }
    playtest::Json setting(const playtest::Participant &who) const override;
    playtest::Json playerView(playtest::PersonId player) const override;
    playtest::Json staffView() const override;
    std::vector<playtest::PersonId> teamOf(playtest::PersonId player) const override;
    void act(const playtest::Participant &who, const std::string &type, const playtest::Json &request) override;
    playtest::Json pinOf(const playtest::Json &pin) const override;
    void tick() override;
    void admit(playtest::PersonId player) override;
    void dismiss(playtest::PersonId player) override;
    void erase(playtest::PersonId player) override;

private:
    struct Move {
        int board = 0;
        int team = 0;
        playtest::PersonId player = playtest::nobody;
        bool pass = false;
        GoPoint at;
        playtest::Millis time = 0; ///< On the game clock.
        GoPrisonerRule rule = GoPrisonerRule::Majority; ///< The prisoner rule at the time of the move.

        static void fields(auto &self, auto field)
        {
            field("board", self.board);
            field("team", self.team);
            field("player", self.player);
            field("pass", self.pass);
            field("x", self.at.x);
            field("y", self.at.y);
            field("time", self.time);
            field("rule", self.rule);
        }
    };

    struct Clock {
        GoPhase phase = GoPhase::Waiting;
        playtest::Millis played = 0; ///< The game time that had elapsed at `since`.
        playtest::Millis since = 0; ///< The time of the last change of phase, on the host's clock.

        static void fields(auto &self, auto field)
        {
            field("phase", self.phase);
            field("played", self.played);
            field("since", self.since);
        }
    };

    /// The stored state of a board that cannot be rebuilt from the moves.
    struct StoredBoard {
        std::vector<int> order; ///< The teams' turn order, drawn at random at the start.
        GoPrisonerRule rule = GoPrisonerRule::Majority;
        bool finished = false;
        /// True only for a board finished in Acies 0.1, whose area scoring counted prisoners too, so that the board
        /// keeps its result. That version did not store this key.
        bool areaAddsPrisoners = true;

        static void fields(auto &self, auto field)
        {
            field("order", self.order);
            field("rule", self.rule);
            field("finished", self.finished);
            field("area_adds_prisoners", self.areaAddsPrisoners);
        }
    };

    struct BoardState {
        GoBoard board;
        StoredBoard stored{};
        playtest::TurnState turnState{};
        GoTally prisoners{};
        std::vector<int> passed{};
        GoStanding standing{};
    };

    /// A cache of what a player sees. It is recomputed only when something has changed.
    struct SightCache {
        std::map<int, std::vector<GoStone>> stones; ///< Keyed by board number.
        std::deque<std::string> actions; ///< The latest ServerAction messages.
        int count = 0; ///< The number of ServerAction messages so far, including those no longer kept.
    };

    // In go_record.cpp.
    void readPlayers();
    void readBoards();
    void readMoves();
    void storePlayer(playtest::PersonId player) { m_context.store->put("go_player", player, m_players.at(player)); }
    void storeBoard(int board) { m_context.store->put("go_board", board, m_boards.at(board).stored); }

    // In go_game.cpp.
    void move(playtest::PersonId player, const GoPreAction &action);
    void apply(const Move &made);
    void handleHostRequest(playtest::PersonId host, const std::string &type, const playtest::Json &request);
    void start();
    void assign(playtest::PersonId host, const playtest::Json &request);
    void changeRule(playtest::PersonId host, const playtest::Json &request);
    void setPhase(GoPhase phase);
    void finishIdleBoards();
    int boardIn(const playtest::Json &request) const;
    playtest::Millis played() const;
    playtest::Millis timeLeft() const { return playtest::Millis{1000} * m_setup.durationSeconds - played(); }
    GoPhase phaseOf(int board) const;
    std::vector<playtest::PersonId> membersOf(int team) const;
    bool canMove(int team) const;
    /// Returns when the team may move on this board. The times are on the game clock.
    playtest::MoveWindow windowOf(int team, int board) const;

    // In go_views.cpp.
    void updateViews();
    void updateVisibleStones(playtest::PersonId player);
    bool isRevealed() const { return m_setup.reveal && m_clock.phase == GoPhase::Finished; }
    GoClockView clockView() const;
    GoBoardView boardView(int board, int team, bool withScores) const;
    GoStatus statusOf(playtest::PersonId player) const;
    void addMessages(playtest::Json &view, playtest::PersonId player) const;

    playtest::HostContext &m_context;
    GoSetup m_setup;
    Clock m_clock;
    std::map<int, BoardState> m_boards;
    std::map<playtest::PersonId, GoPlayer> m_players;
    std::map<int, Move> m_moves;
    std::map<playtest::PersonId, SightCache> m_sights;
};

} // namespace acies::tabletop
