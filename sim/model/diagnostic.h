// What is wrong with an input, and where: a code and its details, which viewer/text turns into a sentence.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace acies {

/// The comments list each problem's details, in order.
enum class Problem : std::uint8_t {
    // Files
    CannotRead, ///< path, system's reason
    CannotWrite, ///< system's reason
    WouldOverwrite,
    FileTooLarge, ///< limit in MiB
    NotText,
    NotUnicode,
    EmptyFile,
    UnknownFileKind,
    WrongFileKind, ///< wanted, found
    FutureFormat, ///< found, newest known
    // YAML
    Syntax, ///< parser's message
    TabIndent,
    NoBreakSpace,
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
    TooManySoldiers, ///< found, limit
    SecondCommander,
    OverPoints, ///< cost, points
    MapTooLarge, ///< key, columns, rows, limit
    MapRows, ///< key, found, wanted
    MapColumns, ///< key, row, found, wanted
    MapLetter, ///< key, letter, all
    SameLetter, ///< letter, other kind
    BasedOnItself, ///< id
    NeedsMissileWeapon, ///< id
    NeedsMeleeWeapon, ///< id
    EmptyMod,
    ModExists,
    // Deployment
    NoSlot, ///< soldiers, category
    TooManyBlocks, ///< limit
    NoGround, ///< blocks
    NoHistory,
    NoSuchTroops, ///< episode
    // Studies
    TournamentSize, ///< limit
    OtherTerrain,
    BadShard,
    OtherStudy, ///< other file, field
    RepeatedShard, ///< shard, other file
    MissingShards, ///< list
    // Duels
    NameTaken, ///< name, first line
    RangesMustGrow, ///< range, the one before
    BeyondTheGrid, ///< hexes, radius
    NoManoeuvre, ///< fighter, layer
    NeverScores,
    // Replays
    NotAReplay,
    DamagedReplay,
    PastTheEnd, ///< asked, duration
    // Playtests
    SameGroupName, ///< name
    GroupWithoutTeam, ///< name
    NotARecord,
    DamagedRecord,
    RecordInUse,
    OtherPlaytest,
    CannotListen, ///< system's reason
    // The window
    DamagedRecovery,
};

enum class Severity : std::uint8_t { Warning, Error };

struct Place {
    std::string file;
    int line = 0; ///< From 1; 0 for the file as a whole.
    int column = 0;

    auto operator<=>(const Place &) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    Problem problem = Problem::CannotRead;
    std::vector<std::string> details;

    bool operator==(const Diagnostic &) const = default;
};

/// Collects every problem of one pass.
class Diagnostics {
public:
    void error(Place place, Problem problem, std::vector<std::string> details = {})
    {
        m_all.push_back({Severity::Error, std::move(place), problem, std::move(details)});
        ++m_errors;
    }

    void warning(Place place, Problem problem, std::vector<std::string> details = {})
    {
        m_all.push_back({Severity::Warning, std::move(place), problem, std::move(details)});
    }

    int errorCount() const { return m_errors; }
    bool hasErrors() const { return m_errors > 0; }

    /// By file and line. A file that is read twice, as an army that both sides use, reports each problem once.
    std::vector<Diagnostic> sorted() const
    {
        std::vector<Diagnostic> list = m_all;
        std::stable_sort(list.begin(), list.end(), [](const Diagnostic &a, const Diagnostic &b) {
            return std::tie(a.place, a.problem) < std::tie(b.place, b.problem);
        });
        list.erase(std::unique(list.begin(), list.end()), list.end());
        return list;
    }

private:
    std::vector<Diagnostic> m_all;
    int m_errors = 0;
};

} // namespace acies
