// A table of a report, which goes both into its page and into a CSV file.
#pragma once

#include "playtest/host/participant.h"
#include "viewer/document/book.h"

#include <map>

namespace acies::playtest {

/// A value that the page shows as words, and the CSV file as an id or a number that is the same in every language.
struct LabelledValue {
    QString words;
    std::variant<std::string, double> code;
};

using SheetCell = std::variant<QString, int, bool, LabelledValue>;

struct Sheet {
    /// Each column's id for the CSV file, and its heading. A column without a heading is left off the page.
    std::vector<std::pair<std::string, QString>> columns;
    std::vector<std::vector<SheetCell>> rows;
};

/// A table that a game adds to a report.
struct GameSheet {
    std::string file; ///< The CSV file's name, without its ending.
    QString title;
    Sheet sheet;
};

LabelledValue timeCell(Millis time);
LabelledValue durationCell(double seconds);
/// Returns the person's name for a report, marked if the person was a script.
QString participantName(const std::map<PersonId, Participant> &people, PersonId person);
/// Appends the rows of a sheet with the same columns. With `namesRecord`, a last column has the record's name.
void addRowsFrom(Sheet &all, Sheet part, const QString &record, bool namesRecord);

std::string csvOf(const Sheet &sheet);
viewer::BookTable tableOf(const Sheet &sheet);

} // namespace acies::playtest
