// What is wrong with a rules file, a saved game or a move, and where: a code that viewer/text/board puts into words.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace acies::board {

/// The comments list each flaw's details, in order.
enum class Flaw : std::uint8_t {
    // Syntax
    TooLong, ///< limit in KiB
    TooDeep,
    WordTooLong, ///< limit
    OpenQuote,
    ExpectedSymbol, ///< symbol, found
    ExpectedName, ///< found
    ExpectedNumber, ///< found
    ExpectedText, ///< found
    ExpectedType, ///< found
    ExpectedValue, ///< found
    ExpectedDeclaration, ///< found
    ExpectedEnd, ///< block, found
    ExpectedOneOf, ///< words, found
    // Names
    UnknownName, ///< name, nearest or empty
    UnknownType, ///< name, nearest or empty
    UnknownAttribute, ///< name, nearest or empty, type
    UnknownWord, ///< word, all
    UnknownCell, ///< name
    DuplicateName, ///< name, first line
    BuiltInName, ///< name
    Repeated, ///< what
    NoPlayers,
    NoSequence,
    NoMap,
    // Types
    WrongType, ///< wanted, found
    NotASet, ///< found
    NotListable, ///< type
    SetNotAllowed,
    RangeNotAllowed,
    UnclearType, ///< text
    NotAValue, ///< name
    NotCallable, ///< name
    NotATable, ///< name
    NotARelation,
    NotAnAction, ///< name
    NotAssignable,
    NotConstant,
    NotPlaced, ///< type
    WrongCount, ///< name, wanted, found
    OutOfRange, ///< found, least, most
    TooMany, ///< limit
    RowLength, ///< wanted, found
    MissingKey, ///< key
    // The shape of routines
    NeedsPlayer, ///< action
    NeedsChooser,
    NotPure,
    LateCondition,
    MisplacedPreference,
    MissingReturn, ///< function
    WrongReturn,
    ReturnInParallel,
    // Running
    NeverStops, ///< limit
    NeverStopsRolling, ///< limit
    CallsTooDeep,
    TooMuchHeld,
    TooManyChoices,
    TooManyOutcomes,
    GameTooLong,
    Overflow, ///< limit
    DivisionByZero,
    NoneUsed,
    NotInTable, ///< table, key
    BadDie, ///< least, most, limit
    ConditionFailed,
    NothingToSelect,
    Stuck,
    Conflict, ///< place, one value, the other, its line
    // Saved games and moves
    FutureFormat, ///< found, newest known
    DamagedSave,
    UnknownMove, ///< move
    NotOffered, ///< move
    Refused, ///< move, line of the condition, its reason or empty, its text
    WrongRolls, ///< move
};

struct Fault {
    Flaw flaw = Flaw::TooLong;
    int line = 0; ///< From 1; 0 for the file as a whole.
    int column = 0; ///< In letters, not bytes.
    std::vector<std::string> details;

    bool operator==(const Fault &) const = default;
};

using Faults = std::vector<Fault>;

/// The fault at a byte of `source`.
Fault faultAt(std::string_view source, std::size_t offset, Flaw flaw, std::vector<std::string> details = {});
int lineAt(std::string_view source, std::size_t offset);
/// A piece of source on one line, without comments, and cut short between letters.
std::string excerpt(std::string_view text, std::size_t mostBytes = 160);

} // namespace acies::board
