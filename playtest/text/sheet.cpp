#include "playtest/text/sheet.h"

#include "viewer/text/csv.h"

#include <QDateTime>
#include <QTimeZone>

namespace acies::playtest {

using namespace viewer;

LabelledValue timeCell(Millis time)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(time, QTimeZone::utc());
    return {moment.toString("yyyy-MM-dd HH:mm:ss"), moment.toString(Qt::ISODateWithMs).toStdString()};
}

LabelledValue durationCell(double seconds)
{
    return {clockText(static_cast<Seconds>(std::clamp(seconds, 0.0, 1e9))), seconds};
}

QString participantName(const std::map<PersonId, Participant> &people, PersonId person)
{
    const auto found = people.find(person);
    if (found == people.end())
        return {};
    if (!found->second.hasJoined())
        return Words::tr("Invitation %1").arg(person);
    return found->second.scripted ? Words::tr("%1 (script)").arg(toQt(found->second.name)) : toQt(found->second.name);
}

void addRowsFrom(Sheet &all, Sheet part, const QString &record, bool namesRecord)
{
    all.columns = part.columns;
    if (namesRecord)
        all.columns.emplace_back("record", Words::tr("Record"));
    for (std::vector<SheetCell> &row : part.rows) {
        if (namesRecord)
            row.emplace_back(record);
        all.rows.push_back(std::move(row));
    }
}

std::string csvOf(const Sheet &sheet)
{
    CsvRow heading;
    for (const auto &[id, words] : sheet.columns)
        heading << std::string_view(id);
    std::string text = std::string(byteOrderMark) + heading.text();
    for (const std::vector<SheetCell> &cells : sheet.rows) {
        CsvRow row;
        for (const SheetCell &cell : cells)
            if (const auto *words = std::get_if<QString>(&cell))
                row << *words;
            else if (const auto *labelled = std::get_if<LabelledValue>(&cell); labelled == nullptr)
                row << (std::holds_alternative<int>(cell) ? std::get<int>(cell) : std::get<bool>(cell) ? 1 : 0);
            else if (const auto *id = std::get_if<std::string>(&labelled->code))
                row.add(*id);
            else
                row << std::get<double>(labelled->code);
        text += row.text();
    }
    return text;
}

BookTable tableOf(const Sheet &sheet)
{
    const auto wordsOf = [](const SheetCell &cell) {
        if (const auto *flag = std::get_if<bool>(&cell))
            return *flag ? Words::tr("yes") : Words::tr("no");
        if (const auto *number = std::get_if<int>(&cell))
            return countText(*number);
        return std::holds_alternative<LabelledValue>(cell) ? std::get<LabelledValue>(cell).words
                                                           : std::get<QString>(cell);
    };
    BookTable table(sheet.rows.size() + 1);
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        if (const QString &heading = sheet.columns[column].second; !heading.isEmpty())
            for (std::size_t row = 0; row < table.size(); ++row)
                table[row] << (row == 0 ? heading : wordsOf(sheet.rows[row - 1][column]));
    return table;
}

} // namespace acies::playtest
