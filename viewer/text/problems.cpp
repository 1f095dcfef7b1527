#include "viewer/text/problems.h"

namespace acies::viewer {
namespace {

/// Returns the message of a problem. %1, %2… stand for its details, in the order that diagnostic.h gives.
// NOLINTNEXTLINE(readability-function-size): it is one table, and the compiler checks that it is complete.
QString patternOf(const Diagnostic &diagnostic)
{
    const auto has = [&](std::size_t detail) {
        return detail < diagnostic.details.size() && !diagnostic.details[detail].empty();
    };
    switch (diagnostic.problem.core) {
    case Problem::CannotRead: return Words::tr("cannot read %1: %2");
    case Problem::CannotWrite: return Words::tr("cannot write this file: %1. Whatever was there before is unchanged");
    case Problem::NotSynced:
        return Words::tr("this file is written, but the disk did not confirm it (%1); save a copy somewhere else");
    case Problem::NotRestored:
        return Words::tr(
            "this file was saved but the files that belong with it were not, and its old version could not be "
            "restored; save again");
    case Problem::BrokenPipe: return Words::tr("nothing is reading from this pipe; start its reader first");
    case Problem::OtherSidesFile:
        return Words::tr("%1 uses this file too, and would change with it; choose another name");
    case Problem::FileLocked:
        return Words::tr("another program has locked this file; let it finish, or close it, and try again");
    case Problem::NotAFile:
        return Words::tr("this is a pipe or a device, and an ordinary file is needed here; save it as one first");
    case Problem::TooManyFiles:
        return Words::tr("this folder holds too much for a mod; the limit is %1 files and folders");
    case Problem::WouldOverwrite:
        return Words::tr(
            "a different kind of file already has this name, so it was not overwritten; choose another name");
    case Problem::FileTooLarge: return Words::tr("the file is too large; the limit is %1 MiB");
    case Problem::NotText: return Words::tr("the file is not Unicode text from here on; save as UTF-8");
    case Problem::EmptyFile: return Words::tr("the file is empty; 'acies-cli shipped' lists files to start from");
    case Problem::UnknownFileKind:
        return Words::tr(
            "cannot tell what this file is: an army has 'contingents', a battle 'sides', a playtest 'steps', "
            "and a plan 'left', 'center' or 'right'");
    case Problem::WrongFileKind:
        return Words::tr("a file of the kind '%1' is needed here, but this one is of the kind '%2'");
    case Problem::FutureFormat:
        return Words::tr("the file is in format %1, and this Acies reads up to format %2; use a newer Acies");
    case Problem::Syntax:
        return Words::tr("this is not valid YAML (%1); check the indentation, colons and brackets here");
    case Problem::TabIndent: return Words::tr("a tab is used as indentation; use spaces");
    case Problem::ReadAsMarkup:
        return Words::tr("YAML takes '%1' for a tag or an anchor, and would drop it; put the whole text in quotes");
    case Problem::ValueTooLong:
        return Words::tr("this value is too long; the limit is %1 KiB for a text, and %2 cells each way for a map");
    case Problem::CodeFence:
        return Words::tr("this line is a Markdown code fence and not YAML; remove it, and the one at the end");
    case Problem::OpenQuote: return Words::tr("this quote is never closed; add the closing quote");
    case Problem::QuestionMark:
        return Words::tr("inside brackets or braces, a text with a question mark needs quotes round it");
    case Problem::SecondDocument: return Words::tr("a second YAML document starts here; give it a file of its own");
    case Problem::TooDeep: return Words::tr("the nesting is too deep; the limit is %1 levels");
    case Problem::TooManyValues:
        return Words::tr("the file holds too much, with its aliases written out; the limit is %1 values");
    case Problem::TooManyKeys: return Words::tr("there are too many keys in this map; the limit is %1");
    case Problem::AliasInsideItself: return Words::tr("this alias stands inside its own anchor; move it outside");
    case Problem::BadMerge: return Words::tr("'<<' can merge only maps of keys and values");
    case Problem::KeyNotText: return Words::tr("a key is missing here, or is not a plain word");
    case Problem::DuplicateKey: return Words::tr("'%1' is given twice, here and on line %2; keep one");
    case Problem::UnknownKey:
        return has(1) ? Words::tr("unknown key '%1'; did you mean '%2'?")
                      : Words::tr("unknown key '%1'; the keys here are %3");
    case Problem::MissingKey: return Words::tr("the key '%1' is missing; add it");
    case Problem::UnknownName:
        return has(2) ? Words::tr("'%1' cannot be '%2'; did you mean '%3'?")
                      : Words::tr("'%1' cannot be '%2'; use one of %4");
    case Problem::UnknownId:
        return has(2)
            ? Words::tr(
                  "'%1' cannot be '%2'; did you mean '%3'? If a mod adds it, open that mod or name it in 'config'")
            : Words::tr("'%1' cannot be '%2'. If a mod adds it, open that mod or name it in 'config'; otherwise use "
                        "one of %4");
    case Problem::RemovedByMod: return Words::tr("'%1' cannot be '%2', because a mod removes that at %3");
    case Problem::CannotBeNull:
        return Words::tr(
            "'%1' cannot be null: null removes only optional keys; to remove an entry, use 'remove: true'");
    case Problem::NeedsMap: return Words::tr("'%1' needs keys and values here, as in {key: value}");
    case Problem::NeedsList: return Words::tr("'%1' needs a list; start each item with '- '");
    case Problem::NeedsText: return Words::tr("'%1' needs text; put it in quotes if it has a colon or brackets");
    case Problem::TextTooLong: return Words::tr("'%1' is too long; the limit is %2 KiB");
    case Problem::NeedsFlag: return Words::tr("'%1' needs true or false, not '%2'");
    case Problem::NeedsNumber: return Words::tr("'%1' needs a number, not '%2'");
    case Problem::NeedsWholeNumber: return Words::tr("'%1' needs a whole number, not '%2'");
    case Problem::NeedsLetter: return Words::tr("'%1' needs one ASCII letter or sign, not '%2'");
    case Problem::AmbiguousNumber:
        return Words::tr("'%1: %2' could mean %3 or %4, as a comma or point can group digits or start a fraction; "
                         "write the one that you mean");
    case Problem::CommaInBraces:
        return Words::tr("inside braces the comma splits '%1: %2' in two; leave it out, or use a point for a fraction");
    case Problem::OutOfRange: return Words::tr("'%1' is %2, but must be from %3 to %4");
    case Problem::WrongCount:
        return diagnostic.details[2] == diagnostic.details[3]
            ? Words::tr("the list '%1' has a length of %2, but needs exactly %3")
            : Words::tr("the list '%1' has a length of %2, but needs from %3 to %4");
    case Problem::SamePriority: return Words::tr("the rule on line %2 has priority %1 too; give each rule its own");
    case Problem::KeyNeeded: return Words::tr("'%2' needs the key '%1'; add it");
    case Problem::KeyUnused: return Words::tr("'%1' goes only with %2; remove it");
    case Problem::NoSuchLine: return Words::tr("this rule can never apply: '%2' has no line %1");
    case Problem::NoLineAhead:
        return Words::tr("this rule can never apply: a first line has no line ahead; name a sector with 'in'");
    case Problem::TwoPlaces:
        return Words::tr("a place cannot have both '%1' and '%2'; for several places, write a list");
    case Problem::NoSuchFriend: return Words::tr("no other line has the name '%1', so this place is skipped");
    case Problem::NoSuchSignal: return Words::tr("no rule gives the signal '%1', so it never comes");
    case Problem::SameName: return Words::tr("the name '%1' is used twice; change one");
    case Problem::NoSuchLandmark: return Words::tr("this field has no landmark '%1', so the plan skips that place");
    case Problem::NoSuchGround:
        return Words::tr("this field has no ground of the kind '%1', so the plan skips that place");
    case Problem::TooManySoldiers: return Words::tr("the army has %1 soldiers; the limit is %2");
    case Problem::SecondCommander: return Words::tr("an army has one commander; remove this one or the other");
    case Problem::PointsRaised:
        return Words::tr("prices have changed since Acies 0.1, so the battle now allows %2 points and not %1");
    case Problem::OverPoints: return Words::tr("this army costs %1 points, and the battle allows %2");
    case Problem::MapTooLarge: return Words::tr("'%1' is %2 by %3 cells; the limit is %4 each way");
    case Problem::MapRows: return Words::tr("'%1' has %2 rows, but the field has %3");
    case Problem::MapColumns: return Words::tr("row %2 of '%1' is %3 letters long, but the field has %4 columns");
    case Problem::MapLetter: return Words::tr("'%1' cannot hold '%2'; use one of %3");
    case Problem::SameLetter: return Words::tr("'%2' has the letter '%1' already; choose another");
    case Problem::BasedOnItself: return Words::tr("'%1' is based on itself, directly or through others");
    case Problem::NeedsMissileWeapon: return Words::tr("'%1' has no 'range_m', so it cannot be a missile weapon");
    case Problem::NeedsMeleeWeapon: return Words::tr("'%1' has a 'range_m', so it cannot be a melee weapon");
    case Problem::EmptyMod: return Words::tr("there are no config files here, so nothing is changed");
    case Problem::NotPartOfMod: return Words::tr("this file has none of a mod's keys, so it is left out of the mod");
    case Problem::ModExists: return Words::tr("there is a mod here already; open it, or choose another folder");
    case Problem::NoSuchPicture:
        return Words::tr("there is no picture '%1', in the mod or among the shipped types, so another icon stands in");
    case Problem::NeedsSvg: return Words::tr("the picture '%1' is not SVG");
    case Problem::NeedsColour:
        return Words::tr("'colour' needs six hex digits such as 8fb573, and not '%1'; after a bare # the rest of a "
                         "line is a comment");
    case Problem::NoTroops: return Words::tr("the mod needs at least one type of troops");
    case Problem::IdTaken: return Words::tr("there is an entry '%1' already");
    case Problem::NoSlot:
        return Words::tr("the plan has no slot for %2, so those soldiers (%1) wait in reserve behind the center");
    case Problem::TooManyBlocks:
        return Words::tr("this army makes more than the limit of %1 blocks; use larger blocks or less spread");
    case Problem::NoGround:
        return Words::tr("this army has no ground to stand on: its half of the field has no room for its blocks (%1); "
                         "enlarge the field, or make 'gap_m' smaller");
    case Problem::NoHistory: return Words::tr("this battle has no 'history' to be scored against");
    case Problem::NoSuchTroops: return Words::tr("the episode '%1' names troops that are not in the battle");
    case Problem::TournamentSize:
        return Words::tr(
            "a tournament needs at least two plans, and may have at most %1 pairings over all its armies and fields");
    case Problem::OtherTerrain:
        return Words::tr("this battle has kinds of ground that the config in use lacks; give its mod with --config");
    case Problem::BadShard: return Words::tr("this is not a whole shard of a study; run that shard again");
    case Problem::OtherStudy:
        return Words::tr("this shard is not of the same study as %1: its '%2' differs. Run it again with the same "
                         "files and options");
    case Problem::StaleShard:
        return Words::tr("the study has changed since these shards were fought from %1. Run them again, or give "
                         "--as-fought to merge them as they are");
    case Problem::RepeatedShard: return Words::tr("shard %1 is given twice, here and as %2; leave one out");
    case Problem::MissingShards: return Words::tr("shards of this study are missing: %1");
    case Problem::BadNotes: return Words::tr("notes that are damaged, or do not fit this battle, are left out");
    case Problem::ReplayHasNotes:
        return Words::tr(
            "this replay has observers' notes (%1), so it is left alone; choose another name, or delete it");
    case Problem::OtherBattle: return Words::tr("this file no longer holds the battle that was opened from it");
    case Problem::NotAReplay: return Words::tr("this is not an Acies replay");
    case Problem::DamagedReplay:
        return Words::tr("this replay is damaged; get another copy, or fight the battle again");
    case Problem::NothingUnlocked:
        return Words::tr("some troops must need no victories; leave out 'after_wins' for one of them");
    case Problem::GameAtOdds:
        return Words::tr("'%1' does not fit the rest of this game, which has been edited or damaged");
    case Problem::ForeignTroops: return Words::tr("attempt %1 has troops that the challenge does not offer");
    case Problem::WrongScore:
        return Words::tr(
            "attempt %1 claims %2 wins and %3 soldiers lost, but scores %4 and %5 with this version of Acies");
    case Problem::DamagedRecovery: return Words::tr("this copy of unsaved work is damaged, and cannot be recovered");
    case Problem::PastTheEnd: return Words::tr("there is no frame at %1 s; the battle ends at %2 s");
    case Problem::OfFeature: break;
    }
    return Words::tr(std::string(diagnostic.problem.message).c_str());
}

/// Puts user-supplied text on one line, and truncates it if it is long.
QString excerpt(const std::string &detail)
{
    constexpr qsizetype longest = 500;
    QString text = toQt(detail);
    for (QChar &letter : text)
        letter = letter.category() == QChar::Other_Control ? QChar(' ') : letter;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

QString problemText(const Diagnostic &diagnostic)
{
    const QString pattern = patternOf(diagnostic);
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : -1;
        if (number >= 1 && number <= std::ssize(diagnostic.details)) {
            text += excerpt(diagnostic.details[number - 1]);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return diagnostic.repeats > 0 ? Words::tr("%1 (and %2 more like it)").arg(text, countText(diagnostic.repeats))
                                  : text;
}

QString problemSentence(const Diagnostic &diagnostic)
{
    const QString text = capitalised(problemText(diagnostic));
    return text.endsWith('?') ? text : text + '.';
}

QString firstErrorSentence(const Diagnostics &diagnostics)
{
    const std::vector<Diagnostic> all = diagnostics.sorted();
    const auto error = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
    return error == all.end() ? QString() : problemSentence(*error);
}

QString diagnosticText(const Diagnostic &diagnostic)
{
    const SourceLocation &location = diagnostic.location;
    QString where = toQt(location.file);
    if (location.line > 0)
        where += QString(":%1:%2").arg(location.line).arg(std::max(1, location.column));
    return where + (diagnostic.severity == Severity::Error ? ": error: " : ": warning: ") + problemText(diagnostic);
}

} // namespace acies::viewer
