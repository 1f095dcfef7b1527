// A moment of a board game: the active node of the flow graph, with every variable and relation.
#pragma once

#include "sim/tabletop/language/rules.h"

#include <optional>

namespace acies::board {

/// The pairs of one relation, kept in order both ways round so that either side can be looked up.
struct Links {
    using Pair = std::pair<int, int>;

    std::vector<Pair> byLeft;
    std::vector<Pair> byRight; ///< The right one first.

    bool operator==(const Links &) const = default;
    /// Those that match, as left and right. A side that is not given matches anything.
    std::vector<Pair> matching(std::optional<int> left, std::optional<int> right) const;
    std::optional<Pair> first(std::optional<int> left, std::optional<int> right) const;
    /// False if nothing changes.
    bool set(Pair pair, bool holds);
};

/// A routine that is under way.
struct Activation {
    int routine = 0;
    int node = 0;
    int firstLocal = 0;
    int firstSet = 0;
    int player = none; ///< Whose action this is part of.

    bool operator==(const Activation &) const = default;
};

/// A change to the game, which in a parallel block waits for the block's end.
struct Update {
    enum Kind : std::uint8_t { Value, SetValue, Link };

    Kind kind = Value;
    int place = 0; ///< The slot, or the relation.
    Links::Pair pair;
    int value = 0; ///< For a link, whether it holds.
    Set members;
    int offset = 0; ///< Of the statement.

    bool operator==(const Update &) const = default;
};

enum class Awaiting : std::uint8_t { Choice, Die, Nothing };

struct Position {
    std::vector<int> values;
    std::vector<Set> sets;
    std::vector<Links> links;

    std::vector<Activation> stack;
    std::vector<int> locals;
    std::vector<Set> localSets;
    std::vector<Update> waiting;
    int parallelDepth = 0;

    Awaiting awaiting = Awaiting::Nothing;
    int chooser = none;
    int lowestFace = 0;
    int faceCount = 0;
    std::optional<Fault> fault; ///< That cut the game off.

    bool operator==(const Position &) const = default;
    bool isOver() const { return awaiting == Awaiting::Nothing; }
    int winner() const { return isOver() && !fault ? values[winnerSlot] : none; }
    bool isInAction() const { return !stack.empty() && stack.back().player != none; }
};

/// The stack must not be empty.
inline const FlowNode &activeNode(const Rules &rules, const Position &position)
{
    return rules.routines[position.stack.back().routine].nodes[position.stack.back().node];
}

/// What a player answers to a dialogue.
struct Choice {
    static constexpr int finish = -1;
    static constexpr int pick = -2;

    int action = finish; ///< Or a routine.
    std::vector<Set> arguments; ///< An action's, from its player on, or the one picked. A single value is a set of one.
    int preference = 0; ///< What the rules advise, if that was asked for.

    bool operator==(const Choice &other) const { return action == other.action && arguments == other.arguments; }
};

/// Something that the machine did, and that a player might see.
struct Effect {
    enum Kind : std::uint8_t {
        Rolled, ///< `to`
        LookedUp, ///< `to`, of `sort`
        Moved, ///< unit `subject` of `sort`, `from` a cell or none `to` another
        Marked, ///< attribute `sort` of cell `subject`, `from` a value `to` another
    };

    Kind kind = Rolled;
    int sort = 0;
    int subject = none;
    int from = none;
    int to = none;
    bool inAction = false;

    bool operator==(const Effect &) const = default;
};

struct Unit {
    int sort = unknownSort;
    int index = none;
    int cell = none;
    int player = none;
};

/// The unit's first attribute of type player, if it has one.
int ownerOf(const Rules &rules, const Position &position, int sort, int unit);
/// Those on the map.
std::vector<Unit> unitsOf(const Rules &rules, const Position &position);

} // namespace acies::board
