// Builds the view that each person is sent. Every stone that a player sees passes through `updateVisibleStones`.
#include "tabletop/go/core/go_game.h"
#include "tabletop/go/core/setup_file.h"
#include "tabletop/go/core/sight.h"

namespace acies::tabletop {
namespace {

constexpr std::size_t actionsKept = 32;

using GoStonesByBoard = std::map<int, std::vector<GoStone>>;

int wholeSeconds(playtest::Millis time) { return static_cast<int>((time + 999) / 1000); }

/// Adds a change for each stone that is in `stonesByBoard` and not in `excluded`. Both must be sorted row by row.
void addDifference(std::vector<GoChange> &changes, GoOperation operation, const GoStonesByBoard &stonesByBoard,
                   const GoStonesByBoard &excluded)
{
    const auto isBefore = [](const GoStone &a, const GoStone &b) {
        return std::tie(a.at.y, a.at.x, a.team) < std::tie(b.at.y, b.at.x, b.team);
    };
    for (const auto &[board, stones] : stonesByBoard) {
        const auto others = excluded.find(board);
        for (const GoStone &stone : stones)
            if (others == excluded.end()
                || !std::binary_search(others->second.begin(), others->second.end(), stone, isBefore))
                changes.push_back({operation, stone.at, stone.team, board});
    }
}

} // namespace

void GoGame::updateViews()
{
    for (auto &[board, state] : m_boards)
        state.standing = goStandingOf(state.board, m_setup.teamsOn(board), state.prisoners,
                                      m_setup.board(board).scoring, state.stored.areaAddsPrisoners);
    for (const auto &[id, player] : m_players)
        updateVisibleStones(id);
}

void GoGame::updateVisibleStones(playtest::PersonId player)
{
    const int team = m_players.at(player).team;
    GoStonesByBoard seen;
    for (const auto &[board, state] : m_boards)
        if (m_setup.plays(team, board))
            seen[board] = isRevealed() ? state.board.stones()
                                       : goStonesSeenBy(player, team, membersOf(team), state.board.stones());
    SightCache &sight = m_sights[player];
    std::vector<GoChange> changes;
    addDifference(changes, GoOperation::Add, seen, sight.stones);
    addDifference(changes, GoOperation::Remove, sight.stones, seen);
    sight.stones = std::move(seen);
    if (changes.empty())
        return;
    ++sight.count;
    sight.actions.push_back(goMessageText(changes));
    if (sight.actions.size() > actionsKept)
        sight.actions.pop_front();
}

playtest::Json GoGame::setting(const playtest::Participant &who) const
{
    GoSetup sent = m_setup;
    if (who.role == playtest::Role::Player)
        sent.description.clear();
    return {{"setup", goSetupText(sent)}};
}

GoClockView GoGame::clockView() const
{
    if (m_clock.phase == GoPhase::Running)
        return {m_clock.phase, m_context.now + timeLeft(), {}};
    return {m_clock.phase, {}, timeLeft()};
}

GoBoardView GoGame::boardView(int board, int team, bool withScores) const
{
    const BoardState &state = m_boards.at(board);
    GoBoardView view;
    view.phase = phaseOf(board);
    view.rule = state.stored.rule;
    view.passed = state.passed;
    if (team != 0) {
        view.window = windowOf(team, board);
        for (std::optional<playtest::Millis> *time : {&view.window.opens, &view.window.closes})
            if (*time)
                **time += m_context.now - played();
    }
    if (withScores)
        view.scores = state.standing.scores;
    if (view.phase == GoPhase::Finished) {
        view.winningTeams = state.standing.leadingTeams;
        for (const playtest::PersonId player : state.standing.leadingPlayers)
            view.winningPlayers.push_back(m_context.people.at(player).name);
    }
    return view;
}

playtest::Json GoGame::playerView(playtest::PersonId player) const
{
    const GoPlayer &self = m_players.at(player);
    playtest::Json view{{"clock", playtest::toJson(clockView())},
                        {playtest::partName("player", player), playtest::toJson(self)},
                        {"team", playtest::Json::array()}};
    for (const playtest::PersonId member : teamOf(player))
        view["team"].push_back(m_context.people.at(member).name);
    const GoStonesByBoard &seen = m_sights.at(player).stones;
    for (const auto &[board, state] : m_boards) {
        const bool finished = phaseOf(board) == GoPhase::Finished;
        if (!seen.contains(board)) {
            if (finished) // Everyone is told who has won.
                view[playtest::partName("board", board)] = playtest::toJson(boardView(board, 0, true));
            continue;
        }
        GoBoardView part = boardView(board, self.team, finished);
        part.stones = seen.at(board);
        part.prisoners = state.prisoners[self.team];
        if (isRevealed()) {
            part.territory = state.standing.territory;
            part.placed = state.board.placed();
        }
        view[playtest::partName("board", board)] = playtest::toJson(part);
    }
    addMessages(view, player);
    return view;
}

playtest::Json GoGame::staffView() const
{
    playtest::Json view{{"clock", playtest::toJson(clockView())}};
    for (const auto &[board, state] : m_boards) {
        const std::vector<int> &order = state.stored.order;
        const auto active = std::find_if(order.begin(), order.end(), [this](int team) { return canMove(team); });
        const int turn = active != order.end() ? windowOf(*active, board).whose.value_or(0) : 0;
        GoBoardView part = boardView(board, turn, true);
        part.stones = state.board.stones();
        part.territory = state.standing.territory;
        part.placed = state.board.placed();
        view[playtest::partName("board", board)] = playtest::toJson(part);
    }
    for (const auto &[id, player] : m_players)
        view[playtest::partName("player", id)] = playtest::toJson(player);
    return view;
}

GoStatus GoGame::statusOf(playtest::PersonId player) const
{
    const GoPlayer &self = m_players.at(player);
    GoStatus status{m_setup.timing,
                    wholeSeconds(timeLeft()),
                    m_setup.durationSeconds,
                    self.stonesLeft,
                    self.team != 0 ? m_setup.team(self.team).stones : 0,
                    {}};
    const playtest::Millis now = played();
    for (const auto &[board, stones] : m_sights.at(player).stones) {
        const BoardState &state = m_boards.at(board);
        const playtest::MoveWindow window = windowOf(self.team, board);
        const auto alive = std::count_if(state.board.points().begin(), state.board.points().end(),
                                         [player](const GoStone &stone) { return stone.player == player; });
        status.boards.push_back({board, m_setup.pacingFor(self.team, board).scheme,
                                 wholeSeconds(window.opens.value_or(now) - now),
                                 wholeSeconds(window.closes.value_or(now) - now), window.whose.value_or(0),
                                 static_cast<int>(alive), state.prisoners[self.team], phaseOf(board),
                                 window.open && self.stonesLeft > 0 && !m_context.people.at(player).paused});
    }
    return status;
}

void GoGame::addMessages(playtest::Json &view, playtest::PersonId player) const
{
    std::vector<GoTeamList> teams;
    std::vector<GoTeamList> allies;
    std::vector<GoWinners> winners;
    for (const auto &[board, state] : m_boards) {
        teams.push_back({board, m_setup.teamsOn(board)});
        for (const std::vector<int> &alliance : m_setup.alliancesOn(board))
            allies.push_back({board, alliance});
        if (phaseOf(board) != GoPhase::Finished)
            continue;
        for (const int team : state.standing.leadingTeams) {
            winners.push_back({board, {m_setup.team(team).name}});
            for (const playtest::PersonId best : state.standing.leadingPlayers)
                if (m_players.at(best).team == team)
                    winners.back().names.push_back(m_context.people.at(best).name);
        }
    }
    std::vector<GoAttempt> attempts;
    for (const GoIllegalMove &attempt : m_players.at(player).illegal)
        attempts.push_back({attempt.board, attempt.at});
    const SightCache &sight = m_sights.at(player);
    std::vector<GoChange> stones;
    addDifference(stones, GoOperation::Add, sight.stones, {});

    view["text/game_status"] = goMessageText(statusOf(player));
    view["text/teams"] = goMessageText(teams);
    view["text/allies"] = goMessageText(allies);
    view["text/illegal_moves"] = goMessageText(attempts);
    view["text/winners"] = goMessageText(winners);
    view["text/stones"] = goMessageText(stones);
    int number = sight.count - static_cast<int>(sight.actions.size());
    for (const std::string &action : sight.actions)
        view[playtest::partName("server_action", ++number)] = action;
}

} // namespace acies::tabletop
