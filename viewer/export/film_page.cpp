// Writes a showing as one HTML page. It is an animated SVG, so it needs no script and no codec.
#include "viewer/document/html.h"
#include "viewer/explain/line_status.h"
#include "viewer/export/exports.h"
#include "viewer/text/words.h"

namespace acies::viewer {

namespace {

constexpr QRectF pageScreen(0, 0, 1280, 720);

QString wholeNumbers(std::initializer_list<double> numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts << QString::number(std::lround(number));
    return texts.join(' ');
}

/// The values that one thing takes at each of the evenly spaced moments of the page.
struct Trace {
    QStringList places;
    QStringList headings;
    QStringList opacities;
    double degrees = 0;

    void add(QPointF place, double heading, double opacity)
    {
        degrees += std::remainder(heading - degrees, 360); // A block turns the short way round.
        places << (opacity > 0 || places.isEmpty() ? wholeNumbers({place.x(), place.y()}) : places.last());
        headings << wholeNumbers({degrees});
        opacities << QString::number(opacity);
    }
};

class FilmPageWriter {
public:
    FilmPageWriter(LoadedReplay &replay, const ExportRequest &request)
        : m_replay(replay), m_visuals(*replay.visuals()), m_colours(*request.settings.colours),
          m_showing(replay, request.style), m_blocks(m_visuals.looks.size()), m_tags(m_visuals.groups.all.size())
    {
    }

    /// A larger battle is sampled less often, so that the page stays small enough to send.
    bool trace(Task::Control &control, Diagnostics &diagnostics)
    {
        const int moments = std::clamp(120'000 / std::max(1, static_cast<int>(m_blocks.size())), 12, 400);
        for (int i = 0; i <= moments; ++i) {
            const Shot shot = m_showing.at(filmLengthOf(m_showing) * i / moments);
            const std::optional<FieldSnapshot> snapshot = m_replay.snapshotAt(shot.battleSeconds, false, diagnostics);
            if (!snapshot || !control.reportAndContinue(Words::tr("Making the page…"), 1.0 * i / moments))
                return false;
            for (std::size_t id = 0; const BlockFrame &block : snapshot->blocks)
                m_blocks[id++].add(toScene(block.position), block.headingDegrees,
                                   !block.isVisible()                  ? 0
                                       : block.state == State::Retreat ? 0.3
                                                                       : 1);
            for (std::size_t index = 0; const TroopGroup &group : m_visuals.groups.all) {
                QPolygonF standing;
                for (const BlockId id : group.blocks)
                    if (const BlockFrame &block = snapshot->blocks[id];
                        block.isVisible() && block.state != State::Retreat)
                        standing << toScene(block.position);
                m_tags[index++].add(standing.boundingRect().center(), 0,
                                    standing.isEmpty() || statusOf(group, snapshot->blocks).isBroken ? 0 : 1);
            }
        }
        return true;
    }

    QString page() const
    {
        // The page has no figures to come near to, so its camera stays further off.
        constexpr int viewsPerSecond = 4;
        QStringList views;
        QRectF seen;
        const int count = static_cast<int>(filmLengthOf(m_showing) * viewsPerSecond);
        for (int i = 0; i <= count; ++i) {
            Shot shot = m_showing.at(filmLengthOf(m_showing) * i / count);
            const double wider = std::max(0.0, 450 - shot.scene.width() / 2);
            shot.scene.adjust(-wider, 0, wider, 0);
            const QRectF view = framingOf(shot, pageScreen).scene();
            views << wholeNumbers({view.x(), view.y(), view.width(), view.height()});
            seen |= view;
        }
        const QString field = element("svg", animation("viewBox", views) + ground(seen) + troops(),
                                      {{"viewBox", views.first()}, {"width", "1280"}, {"height", "720"}});
        const QString style =
            "body { margin: 0; background: #14181e; font-family: sans-serif } "
            "body > svg { display: block; width: 100vw; height: 100vh } "
            "text { text-anchor: middle; font-weight: bold; paint-order: stroke; stroke-linejoin: round } "
            "p { width: fit-content; margin: 0 auto; padding: 8px 24px 14px; border-radius: 10px; "
            "background: #14181ed9; color: #fff; font-size: 18px; text-align: center } "
            "b { display: block; font: 28px serif; color: #f7e6b5 }";
        return htmlPage(nameOf(m_replay.orderOfBattle().battle), style,
                        element("svg", field + captions(), {{"viewBox", "0 0 1280 720"}}));
    }

private:
    HtmlAttributes timed(HtmlAttributes attributes) const
    {
        attributes.insert(attributes.end(),
                          {{"dur", QString::number(filmLengthOf(m_showing)) + 's'}, {"repeatCount", "indefinite"}});
        return attributes;
    }

    QString animation(const QString &attribute, const QStringList &values) const
    {
        return element("animate", {}, timed({{"attributeName", attribute}, {"values", values.join(';')}}));
    }

    QString moving(const Trace &trace, const QString &markup) const
    {
        const auto transform = [&](const char *type, const QStringList &values) {
            return element("animateTransform", {},
                           timed({{"attributeName", "transform"},
                                  {"type", type},
                                  {"additive", "sum"},
                                  {"values", values.join(';')}}));
        };
        return element("g",
                       transform("translate", trace.places) + transform("rotate", trace.headings)
                           + animation("opacity", trace.opacities) + markup);
    }

    QString ground(const QRectF &seen) const
    {
        const QImage image = m_visuals.landscape->render(seen, 2400 / std::max(seen.width(), seen.height()), m_colours);
        QString markup = element("image", {},
                                 {{"x", QString::number(seen.x())},
                                  {"y", QString::number(seen.y())},
                                  {"width", QString::number(seen.width())},
                                  {"height", QString::number(seen.height())},
                                  {"href", "data:image/jpeg;base64," + encoded(image, "JPEG").toBase64()}});
        for (const Landmark &landmark : m_visuals.orderOfBattle.battle.field.landmarks)
            markup += textElement("text", translatedText(landmark.name),
                                  {{"x", wholeNumbers({landmark.position().x})},
                                   {"y", wholeNumbers({-landmark.position().y})},
                                   {"style", "font: italic 32px serif"},
                                   {"fill", m_colours.mapInk.name()}});
        return markup;
    }

    QString troops() const
    {
        QString markup;
        for (std::size_t id = 0; const BlockLook &look : m_visuals.looks) {
            const auto shape = [](const char *path, const QString &paint) {
                return element("path", {}, {{"d", path}, {"style", paint}});
            };
            const QString colour = m_colours.sides[look.colour].name();
            const QString marks = look.colour == 0 ? "fill:#fff6" : "fill:#0005";
            markup += moving(
                m_blocks[id++],
                look.isLightFoot()
                    ? shape("M-22-10h50M-16 2h46M-22 14h50", "stroke-width:6;stroke-dasharray:6 7;stroke:" + colour)
                    : shape("M-27-22h54v42h-54z", "fill:" + colour) + shape("M-27-22h54v4h-54z", "fill:#fffd")
                        + shape(look.mounted ? "M-17 13 0-11 17 13z" : "M-20-1h40v4h-40z", marks));
        }
        for (std::size_t index = 0; const TroopGroup &group : m_visuals.groups.all) {
            markup += moving(m_tags[index],
                             textElement("text", m_visuals.groupNames[index],
                                         {{"y", "8"},
                                          {"font-size", "21"},
                                          {"stroke-width", "6"},
                                          {"stroke", m_colours.card.name()},
                                          {"fill", m_colours.inks[group.side].name()}}));
            ++index;
        }
        return markup;
    }

    QString captions() const
    {
        const double length = filmLengthOf(m_showing);
        const Caption result = resultCaptionOf(m_replay);
        std::vector<Showing::TimedCaption> all = m_showing.captions();
        all.push_back({m_showing.length(), length, result.title, result.text});
        QString markup;
        for (const Showing::TimedCaption &caption : all) {
            const QString shown = element(
                "animate", {},
                timed({{"attributeName", "opacity"},
                       {"calcMode", "discrete"},
                       {"values", "0;1;0"},
                       {"keyTimes", QString("0;%1;%2").arg(caption.start / length).arg(caption.end / length)}}));
            markup +=
                element("g",
                        shown
                            + element("foreignObject",
                                      element("p", textElement("b", caption.title) + caption.text.toHtmlEscaped()),
                                      {{"x", "190"}, {"y", "605"}, {"width", "900"}, {"height", "115"}}),
                        {{"opacity", "0"}});
        }
        return markup;
    }

    LoadedReplay &m_replay;
    const BattleVisuals &m_visuals;
    const Theme &m_colours;
    Showing m_showing;
    std::vector<Trace> m_blocks;
    std::vector<Trace> m_tags;
};

} // namespace

std::optional<QString> filmPageOf(LoadedReplay &loadedReplay, const ExportRequest &request, Task::Control &control,
                                  Diagnostics &diagnostics)
{
    FilmPageWriter writer(loadedReplay, request);
    return writer.trace(control, diagnostics) ? std::optional(writer.page()) : std::nullopt;
}

} // namespace acies::viewer
