// A game's rules as data: its map, types and tables, and the flow graph that is run to play it.
#pragma once

#include "sim/tabletop/language/fault.h"
#include "sim/tabletop/language/grid.h"

#include <map>
#include <memory>

namespace acies::board {

/// A sort is a type that is not a set. Every value is an int; those of the sorts from `cellSort` on index their names.
constexpr int unknownSort = -1; ///< Of what has a fault already, so that it is not reported twice.
constexpr int intSort = 0;
constexpr int boolSort = 1;
constexpr int cellSort = 2;
constexpr int directionSort = 3;
constexpr int terrainSort = 4;
constexpr int playerSort = 5;
constexpr int firstValueOf(int sort) { return sort >= cellSort ? none : 0; }

struct Type {
    int sort = unknownSort;
    bool isSet = false;

    bool operator==(const Type &) const = default;
};

enum class Colour : std::uint8_t { Blue, Red, Green, Yellow, Purple, Grey, Black, White };
constexpr auto namesOf(Colour /*tag*/)
{
    return names("blue", "red", "green", "yellow", "purple", "grey", "black", "white");
}

struct Attribute {
    std::string name;
    int sort = unknownSort;
    int first = 0; ///< Where its first owner's value is kept.
    std::string label; ///< If players are shown it.
};

struct Sort {
    std::string name;
    std::vector<std::string> values;
    Set all;
    std::vector<Attribute> attributes;
    bool isUnit = false;
    int placement = none; ///< The relation that puts these units on the map.
};

struct Relation {
    std::string name;
    int left = unknownSort;
    int right = unknownSort;
};

struct Table {
    std::string name;
    std::vector<int> axes; ///< The sorts of its keys: that of the rows, after that of the columns if it has any.
    std::array<std::map<int, int>, 2> keys; ///< To their places along each axis.
    std::vector<int> entries; ///< Row by row.
    int sort = unknownSort;
};

struct Variable {
    std::string name;
    Type type;
    int slot = 0;
    std::string label; ///< If players are shown it.
};

/// The comments say what `Term::index` is.
enum class Op : std::uint8_t {
    Constant, ///< the value
    Local, ///< its slot
    Global, ///< its slot
    Attribute, ///< Attribute::first
    Call, ///< the routine
    Lookup, ///< the table
    Related, ///< the relation
    Anything,
    Bind, ///< the slot that takes what a relation finds
    PlaceOf, ///< the relation
    UnitsOn, ///< the relation
    Not,
    And,
    Or,
    Equal,
    Less,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Least,
    Greatest,
    Absolute,
    All,
    Range,
    SetOf,
    Union,
    Difference,
    Count,
    Member,
    Subset,
    Neighbours,
    Distance,
    TerrainOf,
    Link,
    Opposite,
    Column,
    Row,
    CellAt,
};

/// An expression. Working it out changes nothing but the variables that it binds.
struct Term {
    Op op = Op::Constant;
    Type type;
    int index = 0;
    std::vector<Term> parts;
    int height = 1;
};

inline Term constantTerm(int sort, int value) { return {Op::Constant, {sort}, value, {}}; }

/// The comments give each step's terms, then its ways out if it has several.
enum class Step : std::uint8_t {
    Enter,
    Exit, ///< [result]
    Stop,
    Assign, ///< target, value
    Assert, ///< Related
    Retract, ///< Related
    Gather, ///< a loop's set and its counter, then the members
    Next, ///< a loop's set, its counter and its variable; each, no more
    Branch, ///< condition; yes, no
    Switch, ///< value; one for each of `cases`, then any other
    Call, ///< Call
    Roll, ///< target, least, most
    BeginParallel,
    EndParallel,
    Prefer, ///< amount
    Allow, ///< An action's conditions end here.
    Refuse,
    Fail,
    Many, ///< a Call for each action, then the condition for finishing; acted, finished
    May, ///< as Many
    Must, ///< as Many
    Select, ///< target, options, player; picked, none
    Optional, ///< as Select
};

struct FlowNode {
    Step step = Step::Enter;
    std::vector<Term> terms;
    std::vector<int> next;
    std::vector<int> cases;
    int lastParameter = none; ///< Of a refusal: the parameters after this one had no part in it.
    int offset = 0; ///< In the source.
    std::string text; ///< As in the source.
    std::string message; ///< A dialogue's prompt, or a refusal's reason.
};

struct Parameter {
    std::string name;
    Type type;
    int slot = 0;
    Term domain; ///< Of an action's: the set that a player picks from.
};

enum class Role : std::uint8_t { Setup, Sequence, Action, Procedure, Function };

/// One connected piece of the flow graph, entered at its first node.
struct Routine {
    std::string name;
    Role role = Role::Setup;
    std::vector<Parameter> parameters;
    Type result;
    std::vector<FlowNode> nodes;
    std::vector<int> firstLocals; ///< The values of those that are not sets, until they are given others.
    int setCount = 0;
    int height = 1; ///< Of its tallest term.
};

constexpr int setupRoutine = 0;
constexpr int sequenceRoutine = 1;
constexpr int winnerSlot = 0;

struct Rules {
    std::string source;
    std::string title;
    std::vector<std::string> about;
    Grid grid;
    std::vector<Sort> sorts;
    std::vector<Relation> relations;
    std::vector<Table> tables;
    std::vector<Variable> variables;
    std::vector<Routine> routines;
    std::vector<int> firstValues; ///< Of every variable and attribute that is not a set.
    int setCount = 0;
    std::map<std::string, std::string> labels; ///< Of values and actions, by name.
    std::map<std::string, Colour> colours; ///< Of values, by name.

    int playerCount() const { return static_cast<int>(sorts[playerSort].values.size()); }
    /// As the rules would write it.
    std::string nameOf(int sort, int value) const;
    std::string nameOf(int sort, const Set &values) const;
    /// `none` if there is none of that name.
    int routineNamed(std::string_view name) const;
    int valueNamed(int sort, std::string_view name) const;
};

using RulesPtr = std::shared_ptr<const Rules>;

/// Null after faults: the first of syntax, or else all those of names and types, in the order of the file.
RulesPtr compileRules(std::string source, Faults &faults);

} // namespace acies::board
