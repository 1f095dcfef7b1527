// Tables for spreadsheets. Numbers are written with a point in every locale.
#pragma once

#include "sim/replay/frame.h"
#include "viewer/text/terms.h"

namespace acies {

/// For the start of a file. Without it, some spreadsheets read UTF-8 as the system's old code page.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// One line, cell by cell.
class CsvRow {
public:
    /// Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe in front.
    CsvRow &operator<<(const QString &text);
    CsvRow &operator<<(std::string_view text) { return *this << toQt(text); }
    CsvRow &operator<<(double number);
    CsvRow &operator<<(std::int64_t number) { return add(std::to_string(number)); }
    CsvRow &operator<<(int number) { return add(std::to_string(number)); }
    /// An empty cell for none.
    CsvRow &operator<<(std::optional<int> number) { return add(number ? std::to_string(*number) : ""); }
    /// As it is, for what the program itself has written.
    CsvRow &add(const std::string &cell);

    /// With its line end.
    std::string text() const { return m_text.substr(1) + "\r\n"; }

private:
    std::string m_text;
};

/// With a heading.
std::string eventsCsv(const Chronicle &chronicle);
std::string framesCsvHeading();
/// A line for each block on the field.
std::string frameCsv(const Muster &muster, const Frame &frame);

} // namespace acies
