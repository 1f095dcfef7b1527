// A game in play: its moves so far, from which any earlier position can be had again.
#pragma once

#include "sim/tabletop/board/events.h"

#include <span>

namespace acies::board {

class Machine;

/// One choice, and all that follows it up to the next. The first move of a game is its opening, which nobody chose.
struct Move {
    int player = none;
    Choice choice;
    std::string notation;
    std::vector<int> rolls;
    std::vector<BasicEvent> events;
};

class Game {
public:
    /// A die's face follows from the seed and the number of dice before it, so taking a move back changes no luck.
    /// Any `rolls` come first, in the seed's place.
    Game(RulesPtr rules, std::uint64_t seed, std::span<const int> rolls = {});

    const Rules &rules() const { return *m_rules; }
    const RulesPtr &sharedRules() const { return m_rules; }
    std::uint64_t seed() const { return m_seed; }
    const Position &position() const { return m_position; }
    const std::vector<Move> &moves() const { return m_moves; }
    int lastMove() const { return static_cast<int>(m_moves.size()) - 1; }
    Position positionAfter(int move) const;
    std::int64_t steps() const { return m_steps; }

    /// The legal choices. A fault that is met in listing them ends the game.
    std::vector<Choice> choices();
    /// Changes nothing and says why, if the choice is illegal or the rolls do not fit.
    std::optional<Fault> play(const Choice &choice, std::span<const int> rolls = {});
    /// The same from a notation, which may end in the word "rolls" and their faces.
    std::optional<Fault> play(std::string_view notation);
    /// Drops the moves after this one.
    void takeBackTo(int move);

private:
    bool finishMove(Machine &machine, Move move, std::vector<Effect> &effects, std::span<const int> rolls);

    RulesPtr m_rules;
    std::uint64_t m_seed;
    Position m_position;
    std::vector<Move> m_moves;
    std::vector<Position> m_checkpoints;
    std::uint64_t m_rollCount = 0;
    std::size_t m_eventCount = 0;
    std::int64_t m_steps = 0;
};

/// The faces after the last "rolls" of a line, which is cut short before that word.
std::vector<int> takeRolls(std::string_view &line);

} // namespace acies::board
