#include "viewer/director/showing.h"

#include "sim/model/rating.h"
#include "viewer/explain/headlines.h"
#include "viewer/explain/line_names.h"
#include "viewer/explain/outcomes.h"

#include <QTextBoundaryFinder>

namespace acies::viewer {

namespace {

// These are seconds of the showing.
constexpr double usualLength = 150;
constexpr double quickLength = 18;
constexpr double cameraMove = 2;
constexpr double beforeCrisis = 1.5;
constexpr double afterCrisis = 6;
constexpr double lastShot = 5;

/// A lull is never played at less than this multiple of real time.
constexpr double slowestLull = 10;

QRectF boxRound(QPointF center, QSizeF size) { return {center - QPointF(size.width(), size.height()) / 2, size}; }

QRectF roomRound(const QRectF &troops)
{
    return boxRound(troops.center(), (troops.size() + QSizeF(160, 90)).expandedTo({1100, 480}));
}

QRectF wideShot(const LoadedReplay &replay, double seconds) { return roomRound(replay.tracks().extentAt(seconds)); }

/// Shows the ground on which the battle was decided, and the victors wherever their pursuit has taken them.
QRectF closingShot(const LoadedReplay &replay, double end)
{
    return roomRound(replay.tracks().extentAt(end - 180) | replay.tracks().extentAt(end));
}

/// A blow is seen from near, and a manoeuvre from far enough to see where it leads.
QRectF sceneOfCrisis(const LoadedReplay &replay, const TurningPoint &point)
{
    using enum TurningPoint::Kind;
    const double seconds = point.event.tick * tickSeconds;
    const QPointF place = toScene(point.event.position);
    switch (point.kind) {
    case FirstVolley:
        if (const QRectF target = replay.tracks().extentOfLine(std::max(0, point.otherGroup), seconds, 0);
            !target.isEmpty())
            return boxRound(place + QPointF(0, std::clamp(target.center().y() - place.y(), -85.0, 85.0)), {480, 270});
        [[fallthrough]];
    case MeleeStarts:
    case FlankStruck:
    case RearStruck:
    case CommanderLost:
    case Ambush:
    case GivesGround:
    case OutOfAmmunition: return boxRound(place, {400, 200});
    case ThrownBack:
    case Breaks:
        if (const QRectF line = replay.tracks().extentOfLine(point.group, seconds - 60, 60);
            std::max(line.width(), line.height()) < 300)
            return boxRound(place, {480, 250});
        [[fallthrough]];
    case NewOrder:
    case Arrives:
    case Chases:
    case Rallies:
    case Retreats:
        return roomRound(replay.tracks().extentOfLine(point.group, seconds - 60, 240) | boxRound(place, {50, 50}));
    case ArmyBreaks: break;
    }
    return wideShot(replay, seconds - 120);
}

/// Returns the briefing's first sentence, if it can be read in a few seconds. Later ones often hint at the result.
QString stakesOf(const Battle &battle)
{
    constexpr int mostLetters = 170;
    const QString briefing = translatedText(battle.briefing).simplified();
    const qsizetype end = QTextBoundaryFinder(QTextBoundaryFinder::Sentence, briefing).toNextBoundary();
    return end > mostLetters ? QString() : briefing.left(end).trimmed();
}

QString armyText(const LoadedReplay &replay, Side us)
{
    constexpr int mostNamed = 4;
    const GameConfig &config = *replay.orderOfBattle().config;
    std::vector<Contingent> army = replay.orderOfBattle().battle.sides[us].army.contingents;
    std::ranges::stable_sort(army, std::greater(), [&](const Contingent &troops) { return cost(config, troops); });
    QStringList names;
    for (const Contingent &troops : army)
        if (const QString name = troopsName(config, troops); names.size() <= mostNamed && !names.contains(name))
            names << name;
    if (names.size() > mostNamed)
        names = names.mid(0, mostNamed - 1) << Words::tr("others");
    return Words::tr("%1 soldiers: %2.").arg(countText(replay.summary().result.sides[us].soldiers), listText(names));
}

} // namespace

Showing::Showing(const LoadedReplay &replay, ShowingStyle style)
{
    constexpr double pursuitShown = 120;
    const std::vector<TurningPoint> &points = replay.turningPoints().points;
    double end = replay.duration();
    if (!points.empty() && points.back().kind == TurningPoint::Kind::ArmyBreaks)
        end = std::min(end, points.back().event.tick * tickSeconds + pursuitShown);

    m_keys.push_back({0, 0, wideShot(replay, 0)});
    if (style.isQuick) {
        addLull(replay, quickLength, end, closingShot(replay, end));
    } else {
        addOpening(replay);
        addCrises(replay, end);
    }

    QRectF everything;
    for (const Key &key : m_keys)
        everything |= key.scene;
    for (Key &key : m_keys)
        key.scene = QTransform().rotate(180 * replay.nearSide()).mapRect(style.isCalm ? everything : key.scene);
}

void Showing::add(double lasting, double battleSeconds, const QRectF &scene)
{
    m_keys.push_back({length() + lasting, std::max(battleSeconds, lastBattleSeconds()), scene});
}

void Showing::addOpening(const LoadedReplay &replay)
{
    const Battle &battle = replay.orderOfBattle().battle;
    const QString stakes = stakesOf(battle);
    const QRectF armies = m_keys.front().scene;
    m_keys.front().scene = boxRound(armies.center(), armies.size() * 1.5);
    add(6, 0, armies);
    m_captions.push_back(
        {0, length(), nameOf(battle), stakes.isEmpty() ? replay.story().front().front().text : stakes});
    for (const Side us : {replay.nearSide(), enemyOf(replay.nearSide())}) {
        const QRectF army = replay.tracks().extentAt(0, us);
        const double start = length();
        add(1.5, 0, army.isEmpty() ? armies : roomRound(army));
        add(3, 0, m_keys.back().scene);
        m_captions.push_back({start, length(), sideName(battle, us), armyText(replay, us)});
    }
}

void Showing::addCrises(const LoadedReplay &replay, double end)
{
    std::vector<Sentence> crises;
    std::vector<double> times{0};
    for (const Paragraph &paragraph : replay.story())
        for (const Sentence &sentence : paragraph)
            if (sentence.moment) {
                // Crises that come together share one shot, since the battle would otherwise stand still for each.
                const double time = sentence.moment->tick * tickSeconds;
                if (!crises.empty() && time - times.back() < 15
                    && sentence.point.kind != TurningPoint::Kind::ArmyBreaks) {
                    crises.back().caption += ' ' + sentence.caption;
                } else {
                    crises.push_back(sentence);
                    times.push_back(time);
                }
            }
    times.push_back(end);

    // The time that the crises leave is shared among the lulls. One four times as long gets twice as much.
    const double spare = usualLength - length() - lastShot
        - static_cast<double>(crises.size()) * (cameraMove + beforeCrisis + afterCrisis);
    double weights = 1e-6;
    for (std::size_t i = 1; i < times.size(); ++i)
        weights += std::sqrt(times[i] - times[i - 1]);
    const auto lullBefore = [&](std::size_t i) {
        const double gap = times[i] - times[i - 1];
        return std::min(gap / slowestLull, std::max(spare, 40.0) * std::sqrt(gap) / weights);
    };

    for (std::size_t i = 1; i <= crises.size(); ++i) {
        const Sentence &crisis = crises[i - 1];
        const QRectF scene = sceneOfCrisis(replay, crisis.point);
        addLull(replay, cameraMove + lullBefore(i), times[i] - 7, scene);
        add(beforeCrisis, times[i], scene);
        const double start = length();
        add(afterCrisis, std::min(times[i] + 28, (times[i] + times[i + 1]) / 2),
            boxRound(scene.center(), scene.size() * 0.94));
        m_captions.push_back({start, length() + 1, titleOf(replay.orderOfBattle(), crisis.point), crisis.caption});
    }
    addLull(replay, lastShot + lullBefore(times.size() - 1), end, closingShot(replay, end));
}

/// Pulls back to watch both armies, if there is time to, and ends on `scene`.
void Showing::addLull(const LoadedReplay &replay, double lasting, double until, const QRectF &scene)
{
    const double from = lastBattleSeconds();
    const int steps = lasting < 2.2 * cameraMove ? 1 : std::max(2, static_cast<int>(lasting / 2.5));
    for (int step = 1; step <= steps; ++step) {
        const double seconds = step == steps ? until : from + (until - from) * step / steps;
        add(lasting / steps, seconds, step == steps ? scene : wideShot(replay, seconds));
    }
}

/// At a key the pace is that of the slower of the two stretches that meet there, so it changes smoothly and time never
/// runs backwards.
double Showing::paceAt(std::size_t key) const
{
    const auto paceBefore = [&](std::size_t i) {
        i = std::clamp<std::size_t>(i, 1, m_keys.size() - 1);
        return (m_keys[i].battleSeconds - m_keys[i - 1].battleSeconds) / (m_keys[i].time - m_keys[i - 1].time);
    };
    return std::min(paceBefore(key), paceBefore(key + 1));
}

Shot Showing::at(double time) const
{
    const auto later = std::ranges::upper_bound(m_keys.begin() + 1, m_keys.end() - 1, time, {}, &Key::time);
    const auto index = static_cast<std::size_t>(later - m_keys.begin());
    const Key &from = m_keys[index - 1];
    const Key &to = *later;
    const double lasting = to.time - from.time;
    const double t = std::clamp((time - from.time) / lasting, 0.0, 1.0);
    const double eased = t * t * (3 - 2 * t);

    Shot shot;
    shot.battleSeconds = std::clamp(std::lerp(from.battleSeconds, to.battleSeconds, eased)
                                        + lasting * t * (1 - t) * ((1 - t) * paceAt(index - 1) - t * paceAt(index)),
                                    from.battleSeconds, to.battleSeconds);
    // The camera zooms by an even factor each second, and pans in step with the zoom.
    const double growth = to.scene.width() / from.scene.width();
    const double moved = std::abs(growth - 1) < 0.01 ? eased : (std::pow(growth, eased) - 1) / (growth - 1);
    shot.scene = boxRound(from.scene.center() + (to.scene.center() - from.scene.center()) * moved,
                          from.scene.size() + (to.scene.size() - from.scene.size()) * moved);
    for (const TimedCaption &caption : m_captions)
        if (time >= caption.start && time < caption.end)
            shot.caption = {caption.title, caption.text,
                            std::min({1.0, (time - caption.start) * 4, (caption.end - time) * 4})};
    return shot;
}

double Showing::timeOf(double battleSeconds) const
{
    double early = 0;
    double late = length();
    while (late - early > 1e-3)
        (at((early + late) / 2).battleSeconds < battleSeconds ? early : late) = (early + late) / 2;
    return late;
}

Caption resultCaptionOf(const LoadedReplay &replay)
{
    const Battle &battle = replay.orderOfBattle().battle;
    const Result &result = replay.summary().result;
    return {verdictText(battle, result), briefLossesText(battle, result).join(' '), 1};
}

ViewTransform framingOf(const Shot &shot, const QRectF &screen)
{
    const double inset = std::min(1.0, screen.height() / 500);
    ViewTransform framing = ViewTransform::fitting(shot.scene, screen.adjusted(0, 56 * inset, 0, -70 * inset));
    framing.screen = screen;
    return framing;
}

} // namespace acies::viewer
