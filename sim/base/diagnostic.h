// Errors and warnings about input. Each has a location, a code and details, which the text layer turns into a sentence.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace acies {

/// The comments list each problem's details, in order.
enum class Problem : std::uint8_t {
    // Files
    CannotRead, ///< path, system's reason
    CannotWrite, ///< system's reason
    NotSynced, ///< system's reason
    NotRestored,
    BrokenPipe,
    WouldOverwrite,
    OtherSidesFile, ///< side's name
    FileLocked,
    NotAFile,
    FileTooLarge, ///< limit in MiB
    TooManyFiles, ///< limit
    NotText,
    EmptyFile,
    UnknownFileKind,
    WrongFileKind, ///< wanted, found
    FutureFormat, ///< found, newest known
    // YAML
    Syntax, ///< parser's message
    TabIndent,
    ReadAsMarkup, ///< first word
    ValueTooLong, ///< limit of a text in KiB, limit of a map's side
    CodeFence,
    OpenQuote,
    QuestionMark,
    SecondDocument,
    TooDeep, ///< limit
    TooManyValues, ///< limit
    TooManyKeys, ///< limit
    AliasInsideItself,
    BadMerge,
    KeyNotText,
    DuplicateKey, ///< key, first line
    // Keys and values
    UnknownKey, ///< key, nearest or empty, all
    MissingKey, ///< key
    UnknownName, ///< key, name, nearest or empty, all
    UnknownId, ///< key, id, nearest or empty, all
    RemovedByMod, ///< key, id, place of the removal
    CannotBeNull, ///< key
    NeedsMap, ///< key
    NeedsList, ///< key
    NeedsText, ///< key
    TextTooLong, ///< key, limit in KiB
    NeedsFlag, ///< key, found
    NeedsNumber, ///< key, found
    NeedsWholeNumber, ///< key, found
    NeedsLetter, ///< key, found
    AmbiguousNumber, ///< key, found, one reading, the other
    CommaInBraces, ///< key, number as typed
    OutOfRange, ///< key, found, least, most
    WrongCount, ///< key, found, least, most
    // Tactics, armies, fields and configs
    SamePriority, ///< priority, first line
    KeyNeeded, ///< key, what needs it
    KeyUnused, ///< key, what it goes with
    NoSuchLine, ///< line, sector
    NoLineAhead,
    TwoPlaces, ///< key, other key
    NoSuchFriend, ///< name
    NoSuchSignal, ///< name
    SameName, ///< name
    TooManySoldiers, ///< found, limit
    SecondCommander,
    OverPoints, ///< cost, points
    PointsRaised, ///< before, now
    MapTooLarge, ///< key, columns, rows, limit
    MapRows, ///< key, found, wanted
    MapColumns, ///< key, row, found, wanted
    MapLetter, ///< key, letter, all
    SameLetter, ///< letter, other kind
    BasedOnItself, ///< id
    NeedsMissileWeapon, ///< id
    NeedsMeleeWeapon, ///< id
    EmptyMod,
    NotPartOfMod,
    ModExists,
    NoSuchPicture, ///< id
    NeedsSvg, ///< id
    NeedsColour, ///< found
    NoTroops,
    IdTaken, ///< id
    // Deployment
    NoSlot, ///< soldiers, category
    NoSuchLandmark, ///< name
    NoSuchGround, ///< id
    TooManyBlocks, ///< limit
    NoGround, ///< blocks
    NoHistory,
    NoSuchTroops, ///< episode
    // Studies
    TournamentSize, ///< limit
    OtherTerrain,
    BadShard,
    OtherStudy, ///< other file, field
    StaleShard, ///< changed file
    RepeatedShard, ///< shard, other file
    MissingShards, ///< list
    // Replays
    NotAReplay,
    DamagedReplay,
    PastTheEnd, ///< asked, duration
    BadNotes,
    ReplayHasNotes, ///< count
    OtherBattle,
    // Games against the computer
    NothingUnlocked,
    GameAtOdds, ///< key
    ForeignTroops, ///< attempt
    WrongScore, ///< attempt, claimed wins, claimed losses, wins, losses
    // The window
    DamagedRecovery,
    /// A problem that a feature outside the core declares, with `problemWithMessage`.
    OfFeature,
};

/// Identifies a problem of the core or of a feature.
struct ProblemCode {
    Problem core = Problem::OfFeature;
    /// A feature's message in English, in which %1, %2… stand for the details. It is translated when it is shown.
    std::string_view message;

    constexpr ProblemCode(Problem problem) : core(problem) {}
    auto operator<=>(const ProblemCode &) const = default;
};

/// Declares a feature's problem. `./dev translate` collects `message` from each call, under the given context.
constexpr ProblemCode problemWithMessage(std::string_view /*context*/, std::string_view message)
{
    ProblemCode code(Problem::OfFeature);
    code.message = message;
    return code;
}

enum class Severity : std::uint8_t { Warning, Error };

struct SourceLocation {
    std::string file;
    int line = 0; ///< Counts from 1. 0 means the whole file.
    int column = 0;

    auto operator<=>(const SourceLocation &) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceLocation location;
    ProblemCode problem = Problem::CannotRead;
    std::vector<std::string> details;
    int repeats = 0; ///< The number of other locations in the file with the same mistake.

    bool operator==(const Diagnostic &) const = default;
};

/// Collects the errors and warnings of one operation, such as loading a battle.
class Diagnostics {
public:
    using Details = std::vector<std::string>;

    /// `hints` gives further details that are costly to work out. It is called once for each distinct mistake.
    void error(SourceLocation location, ProblemCode problem, Details details = {},
               const std::function<Details()> &hints = {});
    void warning(SourceLocation location, ProblemCode problem, Details details = {});

    int errorCount() const { return m_errors; }
    bool hasErrors() const { return m_errors > 0; }

    /// Returns the diagnostics sorted by file and line. A mistake that a file repeats many times is listed once, with a
    /// count. A file that is read twice, such as an army that both sides use, reports each problem once.
    std::vector<Diagnostic> sorted() const;

private:
    struct Mistake {
        Details details;
        Details hints;
        std::set<std::pair<int, int>> positions; ///< Lines and columns.
    };

    void add(Diagnostic diagnostic, const std::function<Details()> &hints);

    /// Keyed by file, problem and severity.
    std::map<std::tuple<std::string, ProblemCode, Severity>, std::vector<Mistake>> m_mistakes;
    int m_errors = 0;
};

} // namespace acies
