// The text messages of Jagiello and Eronen's Go*Team: tokens with white space between them.
#pragma once

#include "sim/tabletop/go/board.h"

namespace acies {

enum class GoOperation : std::uint8_t { Add, Remove, Pass };
constexpr auto namesOf(GoOperation /*tag*/) { return names("ADD", "REMOVE", "PASS"); }

enum class GoPhase : std::uint8_t { Waiting, Running, Paused, Finished };
constexpr auto namesOf(GoPhase /*tag*/) { return names("waiting", "running", "paused", "finished"); }

/// What a player asks for.
struct GoPreAction {
    GoOperation operation = GoOperation::Add;
    GoPoint at;
    int team = 0;
    int player = 0;
    int board = 0;

    bool operator==(const GoPreAction &) const = default;
};

/// One part of a ServerAction.
struct GoChange {
    GoOperation operation = GoOperation::Add;
    GoPoint at;
    int team = 0;
    int board = 0;

    bool operator==(const GoChange &) const = default;
};

struct GoBoardStatus {
    int board = 0;
    PacingScheme scheme = PacingScheme::Independent;
    int waitSeconds = 0; ///< Time1: until the next move may be made.
    int moveSeconds = 0; ///< Time2: until the turn is missed.
    int turn = 0; ///< 0 in a scheme without turns.
    int stonesAlive = 0; ///< The player's.
    int prisoners = 0; ///< The team's.
    GoPhase phase = GoPhase::Waiting;
    bool ready = false;

    bool operator==(const GoBoardStatus &) const = default;
};

struct GoStatus {
    GoTiming timing = GoTiming::Board;
    int secondsLeft = 0;
    int secondsInAll = 0;
    int stonesLeft = 0;
    int stonesInAll = 0;
    std::vector<GoBoardStatus> boards;

    bool operator==(const GoStatus &) const = default;
};

/// One part of Teams, or one alliance of Allies.
struct GoTeamList {
    int board = 0;
    std::vector<int> teams;

    bool operator==(const GoTeamList &) const = default;
};

/// One part of IllegalMoves.
struct GoAttempt {
    int board = 0;
    GoPoint at;

    bool operator==(const GoAttempt &) const = default;
};

/// One part of Winners. Names are written in quotes, since they may hold spaces or be numbers.
struct GoWinners {
    int board = 0;
    std::vector<std::string> names;

    bool operator==(const GoWinners &) const = default;
};

/// Both are for GoPreAction, GoStatus, and vectors of the parts above.
template <class Message> std::string goMessageText(const Message &message);
/// Nothing unless the whole text is such a message.
template <class Message> std::optional<Message> readGoMessage(const std::string &words);

} // namespace acies
