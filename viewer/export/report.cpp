#include "viewer/explain/debrief.h"
#include "viewer/explain/headlines.h"
#include "viewer/explain/outcomes.h"
#include "viewer/export/exports.h"
#include "viewer/watch/curves.h"

#include "viewer/document/html.h"
#include <QPainter>
#include <QResource>

namespace acies::viewer {
namespace {

constexpr std::size_t mostPictures = 5;

QString figure(const QImage &image, const char *format, const QString &caption)
{
    return element("figure",
                   startTag("img",
                            {{"alt", caption},
                             {"src", QString("data:image/") + format + ";base64," + encoded(image, format).toBase64()}})
                       + textElement("figcaption", caption));
}

QString resultTable(const BattleSummary &summary)
{
    QString rows;
    for (const QString &heading :
         {QString(), Words::tr("Soldiers"), Words::tr("Lost"), Words::tr("Of those, in flight"), Words::tr("Fled"),
          Words::tr("Still on the field")})
        rows += textElement("th", heading);
    rows = element("tr", rows);
    for (const Side us : bothSides) {
        const SideResult &side = summary.result.sides[us];
        QString cells =
            textElement("th", sideName(summary.orderOfBattle.battle, us), {{"class", "side" + QString::number(us)}});
        for (const int count : {side.soldiers, side.lost, side.lostInRout, side.fled, side.standing})
            cells += textElement("td", countText(count));
        rows += element("tr", cells);
    }
    return element("table", rows);
}

QString curvesFigure(const LoadedReplay &loadedReplay)
{
    const QSize size(900, 190);
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(lightTheme().card);
    QPainter painter(&image);
    const CurveChart chart{QRect({}, size), std::max<double>(1, loadedReplay.duration())};
    chart.paint(painter, loadedReplay, nullptr, marksOf(loadedReplay), lightTheme());
    chart.paintPhases(painter, phasesOf(loadedReplay.summary(), loadedReplay.turningPoints()), -1, lightTheme());
    painter.end();
    return figure(image, "png",
                  Words::tr("Which army had kept more of its cohesion, from the start to %1.")
                      .arg(clockText(loadedReplay.duration())));
}

/// Returns HTML with pictures of the deployment and the most important turning points, all from the same camera.
std::optional<QString> gallery(LoadedReplay &loadedReplay, Task::Control &control, Diagnostics &diagnostics)
{
    std::vector<TurningPoint> points = loadedReplay.turningPoints().points;
    std::stable_sort(points.begin(), points.end(),
                     [](const TurningPoint &a, const TurningPoint &b) { return a.weight > b.weight; });
    std::map<Tick, QString> moments{{0, Words::tr("The armies as they were drawn up")}};
    for (const TurningPoint &point : points)
        if (moments.size() <= mostPictures && std::none_of(moments.begin(), moments.end(), [&](const auto &taken) {
                return std::abs(taken.first - point.event.tick) < ticksIn(60);
            }))
            moments[point.event.tick] = headlineOf(loadedReplay.orderOfBattle(), loadedReplay.turningPoints(), point);
    std::optional<ImageRenderer> painter;
    QString html;
    for (const auto &[tick, headline] : moments) {
        const std::optional<FieldSnapshot> snapshot = loadedReplay.snapshotAt(tick * tickSeconds, false, diagnostics);
        if (!snapshot || control.isCancelled())
            return std::nullopt;
        if (!painter)
            painter.emplace(
                *snapshot->visuals,
                ImageSettings{ViewTransform::fitting(extentOfTroops(*snapshot), {0, 0, 1100, 680}), {}, &lightTheme()});
        html += figure(painter->image(*snapshot, {}), "png", clockText(tick * tickSeconds) + " · " + headline);
    }
    return element("div", html, {{"class", "gallery"}});
}

QString debriefSection(const LoadedReplay &loadedReplay, Side us)
{
    const OrderOfBattle &orderOfBattle = loadedReplay.orderOfBattle();
    QString html = textElement("h2", Words::tr("The plan of %1").arg(sideName(orderOfBattle.battle, us)),
                               {{"class", "side" + QString::number(us)}});
    for (const LineReport &line : loadedReplay.debrief()) {
        if (line.side != us)
            continue;
        QString rules;
        for (const RuleReport &ruleReport : line.rules)
            rules += element("li",
                             textElement("b", headingText(*orderOfBattle.config, ruleReport)) + ' '
                                 + ruleOutcomeText(ruleReport, loadedReplay.summary().result.ticks).toHtmlEscaped());
        html += element("section",
                        textElement("h3", lineName(orderOfBattle.battle.sides[us].tactic, line.place))
                            + textElement("p", troopsText(orderOfBattle, line.blocks), {{"class", "muted"}})
                            + textElement("p", outcomeText(orderOfBattle, line)) + element("ul", rules));
    }
    return html;
}

} // namespace

std::optional<QString> reportOf(LoadedReplay &loadedReplay, Task::Control &control, Diagnostics &diagnostics)
{
    const std::optional<QString> pictures = gallery(loadedReplay, control, diagnostics);
    if (!pictures)
        return std::nullopt;
    const BattleSummary &summary = loadedReplay.summary();
    const QString title = summary.orderOfBattle.battle.name.empty() ? Words::tr("A battle")
                                                                    : translatedText(summary.orderOfBattle.battle.name);
    QString body = textElement("h1", title) + textElement("p", summaryText(summary), {{"class", "muted"}});
    for (const Paragraph &paragraph : loadedReplay.story())
        body += textElement("p", plainText(paragraph));
    body += resultTable(summary) + curvesFigure(loadedReplay) + *pictures + debriefSection(loadedReplay, 0)
        + debriefSection(loadedReplay, 1);
    if (!loadedReplay.replay().notes().empty())
        body += textElement("h2", Words::tr("Notes"));
    for (const Note &note : loadedReplay.replay().notes())
        body += element(
            "section", textElement("h3", noteHeading(summary.orderOfBattle, note)) + textElement("p", toQt(note.text)));

    const Theme &colours = lightTheme();
    const QString palette = QString(":root { --text: %1; --muted: %2; --inset: %3; --side0: %4; --side1: %5 }\n")
                                .arg(colours.text.name(), colours.muted.name(), colours.inset.name(),
                                     colours.inks[0].name(), colours.inks[1].name());
    return htmlPage(title, palette + QResource(":/report.css").uncompressedData(), body);
}

} // namespace acies::viewer
