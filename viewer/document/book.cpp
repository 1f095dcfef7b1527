#include "viewer/document/book.h"
#include "viewer/document/html.h"

namespace acies::viewer {
namespace {

constexpr const char *bookStyle =
    "body{font:15px/1.5 Inter,sans-serif;color:#1f252d;max-width:54em;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse;margin:1em 0;font-size:13px}th{text-align:left;background:#f3f2ed}"
    "td,th{padding:3px 9px;border-bottom:1px solid #dedcd3;vertical-align:top}h2{margin-top:2em}"
    ".formula{background:#f3f2ed;padding:.6em 1em;border-radius:6px}svg{max-width:100%;height:auto}a{color:#2d69b0}"
    ".brief td:first-child{white-space:nowrap}@media print{.page{break-before:page}}";

QString htmlOf(const BookTable &table)
{
    // If the first column holds only short text, such as times or names, it is not wrapped.
    const bool brief = std::ranges::all_of(table, [](const QStringList &row) { return row.value(0).size() <= 20; });
    QString rows;
    for (const QStringList &row : table) {
        QString cells;
        for (const QString &cell : row)
            cells += textElement(&row == &table.front() ? "th" : "td", cell);
        rows += element("tr", cells) + '\n';
    }
    return element("table", rows, {{"cellspacing", "0"}, {"class", brief ? "brief" : "plain"}});
}

} // namespace

std::string svgOf(const Drawing &drawing)
{
    const auto number = [](double value) { return QString::number(value, 'f', 2); };
    const auto hex = [](RgbColour colour) { return QString("#%1").arg(colour, 6, 16, QChar('0')); };
    QString svg =
        QString("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1 %2' width='%1pt' height='%2pt' "
                "font-family='Inter' role='img'><rect width='%1' height='%2' fill='%3'/>")
            .arg(number(drawing.size.width()), number(drawing.size.height()), drawing.onWhite ? "white" : "none")
        + textElement("title", drawing.description);
    for (const Drawing::Stroke &stroke : drawing.strokes) {
        QStringList points;
        for (const QPointF point : stroke.points)
            points << number(point.x()) + ',' + number(point.y());
        const QString ink = hex(stroke.colour.value_or(greyOf(stroke.grey)));
        svg += QString("<polyline points='%1' stroke='%2' stroke-width='%3' fill='%4'/>\n")
                   .arg(points.join(' '), ink, number(stroke.width), stroke.filled ? ink : "none");
    }
    for (const Drawing::Label &label : drawing.labels)
        svg += textElement("text", label.text,
                           {{"transform",
                             QString("translate(%1 %2) rotate(%3)")
                                 .arg(number(label.at.x()), number(label.at.y()), label.vertical ? "-90" : "0")},
                            {"y", number(0.36 * label.size)},
                            {"font-size", number(label.size)},
                            {"text-anchor",
                             label.anchor == 0       ? "start"
                                 : label.anchor == 1 ? "end"
                                                     : "middle"},
                            {"fill", hex(label.colour.value_or(0))},
                            {"font-weight", label.bold ? "bold" : "normal"}});
    return (svg + "</svg>").toStdString();
}

QString htmlOf(const Chapter &chapter, const std::function<QString(const Drawing &)> &figure)
{
    QString html;
    for (const auto &part : chapter.parts) {
        if (const auto *prose = std::get_if<Prose>(&part))
            html += textElement("p", prose->text);
        else if (const auto *formula = std::get_if<Formula>(&part))
            html += textElement("p", formula->text, {{"class", "formula"}});
        else if (const auto *drawing = std::get_if<Drawing>(&part))
            html += element("p", figure ? figure(*drawing) : toQt(svgOf(*drawing)));
        else
            html += htmlOf(std::get<BookTable>(part));
        html += '\n';
    }
    return html;
}

QString htmlOf(const Book &book, const std::function<QString(const Drawing &)> &figure)
{
    QString contents;
    for (int index = 0; const Chapter &chapter : book.chapters)
        contents += element("li", textElement("a", chapter.title, {{"href", "#c" + QString::number(++index)}}));
    QString html = textElement("h1", book.title) + textElement("p", book.subtitle) + element("ol", contents) + '\n';
    for (int index = 0; const Chapter &chapter : book.chapters) {
        const QString number = QString::number(++index);
        html += element("h2", textElement("a", number + ". " + chapter.title, {{"name", 'c' + number}}),
                        {{"class", chapter.ownPage ? "page" : "plain"}})
            + '\n';
        html += htmlOf(chapter, figure);
    }
    return htmlPage(book.title, figure ? "" : bookStyle, html);
}

} // namespace acies::viewer
