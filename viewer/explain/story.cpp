#include "viewer/explain/story.h"

#include "sim/study/episodes.h"
#include "viewer/explain/line_names.h"

namespace acies::viewer {

namespace {

using Kind = TurningPoint::Kind;

/// Turning points that are told in one sentence, as when both wings break together.
struct PointCluster {
    TurningPoint first;
    std::set<int> own;
    std::set<int> others;
    float weight = 0;
    bool isDecisive = false;
};

/// Returns the weightiest clusters, in time order.
std::vector<PointCluster> clustersOf(const TurningPoints &turningPoints)
{
    constexpr Tick together = ticksIn(100);
    constexpr std::size_t mostTold = 10;
    std::vector<PointCluster> clusters;
    for (std::size_t index = 0; const TurningPoint &point : turningPoints.points) {
        // Lines are told together only if the sentence is true of each of them.
        const auto joins = [&](const PointCluster &cluster) {
            const TurningPoint &first = cluster.first;
            const bool isAlike = point.kind == Kind::NewOrder || first.group == point.group
                || (turningPoints.groups.all[first.group].contingents
                    == turningPoints.groups.all[point.group].contingents);
            return first.kind == point.kind && first.event.side == point.event.side && isAlike
                && first.event.order == point.event.order && point.event.tick - first.event.tick <= together
                && cluster.own.size() < 2;
        };
        auto cluster = std::ranges::find_if(clusters, joins);
        if (cluster == clusters.end())
            cluster = clusters.insert(cluster, {point, {}, {}});
        cluster->own.insert(point.group);
        if (point.otherGroup >= 0)
            cluster->others.insert(point.otherGroup);
        cluster->isDecisive = index++ == turningPoints.decisive || cluster->isDecisive;
        cluster->weight = std::max(cluster->weight, cluster->isDecisive ? 2 : point.weight);
    }
    while (clusters.size() > mostTold)
        clusters.erase(std::ranges::min_element(clusters, {}, &PointCluster::weight));
    return clusters;
}

class StoryWriter {
public:
    StoryWriter(const BattleSummary &summary, const TurningPoints &turningPoints, const Frame &last)
        : m_summary(summary), m_orderOfBattle(summary.orderOfBattle), m_groups(turningPoints.groups),
          m_clusters(clustersOf(turningPoints)), m_last(last)
    {
    }

    Story tell()
    {
        constexpr std::size_t longestParagraph = 5;
        Story story{{{opening()}}};
        bool isEnding = false;
        for (const PointCluster &cluster : m_clusters) {
            isEnding = cluster.first.kind == Kind::ArmyBreaks;
            if (cluster.isDecisive || isEnding
                || (story.back().size() >= longestParagraph && &m_clusters.back() - &cluster > 1
                    && !(&cluster + 1)->isDecisive))
                story.emplace_back();
            story.back().push_back(sentenceOf(cluster));
        }
        if (!isEnding)
            story.emplace_back();
        for (const QString &text : {verdict(), cost()})
            if (!text.isEmpty())
                story.back().push_back({text});
        if (const Paragraph history = episodes(); !history.empty())
            story.push_back(history);
        return story;
    }

private:
    QString side(Side us) const { return withArticle(sideName(m_orderOfBattle.battle, us)); }

    Sentence sentenceOf(const PointCluster &cluster)
    {
        const QString clause = clauseOf(cluster);
        const QString text = capitalised(frameOf(cluster).arg(clause));
        m_before = &cluster.first;
        return {text, cluster.first.event, cluster.first, capitalised(Words::tr("%1.").arg(clause))};
    }

    QString clauseOf(const PointCluster &cluster)
    {
        const TurningPoint &point = cluster.first;
        const QString who = linesPhrase(m_orderOfBattle, m_groups, cluster.own);
        const QString whom = cluster.others.empty() ? Words::tr("the enemy", "in the story")
                                                    : linesPhrase(m_orderOfBattle, m_groups, cluster.others);
        const bool breaks = point.kind == Kind::Breaks || point.kind == Kind::ThrownBack;
        const QString why = breaks
            ? downfallClause(m_orderOfBattle, m_groups, downfallOf(m_summary, m_groups, point.group, m_last))
            : QString();
        if (std::exchange(m_lastWhy, why) == why && point.kind == Kind::Breaks) {
            m_lastWhy.clear();
            return Words::tr("%1 broke in their turn").arg(who);
        }
        // The kinds that often come twice running have two wordings, which take turns.
        const auto either = [isSecond = m_timesTold[point.kind]++ % 2 == 1](const QString &one, const QString &other) {
            return isSecond ? other : one;
        };
        switch (point.kind) {
        case Kind::FirstVolley: return Words::tr("%1 opened the shooting").arg(who);
        case Kind::MeleeStarts: return Words::tr("%1 struck the first blows, against %2").arg(who, whom);
        case Kind::NewOrder: return storyPatternOf(point.event.order).arg(who);
        case Kind::Arrives: return Words::tr("%1 reached the field").arg(who);
        case Kind::Ambush: return Words::tr("%1 came out of hiding").arg(who);
        case Kind::OutOfAmmunition: return Words::tr("%1 had shot their last missiles").arg(who);
        case Kind::FlankStruck:
            return either(Words::tr("%1 took %2 in the flank"), Words::tr("%2 found %1 on their flank")).arg(who, whom);
        case Kind::RearStruck:
            return either(Words::tr("%1 fell on %2 from behind"), Words::tr("%2 were struck in the rear by %1"))
                .arg(who, whom);
        case Kind::GivesGround:
            return either(Words::tr("%1 were giving ground before %2"), Words::tr("%2 pushed %1 back")).arg(who, whom);
        case Kind::Chases: return Words::tr("%1 left their places, against orders, to chase %2").arg(who, whom);
        case Kind::ThrownBack: return Words::tr("%1 were thrown back, because %2").arg(who, why);
        case Kind::Breaks: return either(Words::tr("%1 broke: %2"), Words::tr("%1 ran, for %2")).arg(who, why);
        case Kind::Rallies: return Words::tr("%1 rallied and came back").arg(who);
        case Kind::Retreats: return Words::tr("%1 were ordered off the field").arg(who);
        case Kind::CommanderLost:
            return Words::tr("%1 lost its commander, and the news shook the whole army").arg(side(point.event.side));
        case Kind::ArmyBreaks: break;
        }
        return Words::tr("the army of %1 was in full flight").arg(side(point.event.side));
    }

    /// Returns a pattern, such as "Then %1.", that links a sentence to the one before. It never repeats that one's.
    QString frameOf(const PointCluster &cluster)
    {
        const TurningPoint &point = cluster.first;
        const Seconds since = (point.event.tick - (m_before != nullptr ? m_before->event.tick : 0)) * tickSeconds;
        const QString place = placeNear(m_orderOfBattle.battle.field, point.event.position);
        const QString nearPlace = Words::tr("Near %2, %1.");
        QStringList frames;
        if (cluster.isDecisive)
            frames << Words::tr("The day turned when %1.");
        if (point.kind == Kind::ArmyBreaks)
            frames << (since < 120 ? Words::tr("With that, %1.") : Words::tr("In the end, %1."));
        if (!place.isEmpty() && !place.contains('%') && !m_placesTold.contains(place))
            frames << nearPlace;
        if (m_before != nullptr && since < 60 && m_before->event.side != point.event.side)
            frames << Words::tr("Meanwhile %1.");
        if (m_before != nullptr && since >= 900)
            frames << Words::tr("Much later, %1.");
        frames << Words::tr("%1.") << (m_timesLinked % 2 == 0 ? Words::tr("Then %1.") : Words::tr("After that, %1."));
        frames.removeAll(m_lastFrame);
        m_timesLinked += frames.size() == 1 ? 1 : 0;
        m_lastFrame = frames.first();
        if (m_lastFrame == nearPlace)
            m_placesTold << place;
        return QString(m_lastFrame).replace("%2", place);
    }

    /// Quotes the episodes of the real battle that this one showed.
    Paragraph episodes() const
    {
        Paragraph told;
        if (const auto &history = m_orderOfBattle.battle.history)
            for (const Episode &episode : history->episodes)
                if (EpisodeMatcher(m_orderOfBattle, episode).isShownBy(m_summary.events)) {
                    QString text = translatedText(episode.text).simplified();
                    text.chop(text.endsWith('.') ? 1 : 0);
                    told.push_back({(told.size() % 2 == 0 ? Words::tr("This much went as it did in history: “%1”.")
                                                          : Words::tr("So did this: “%1”."))
                                        .arg(text)});
                }
        return told;
    }

    QString opening() const
    {
        const PerSide<SideResult> &sides = m_summary.result.sides;
        return Words::tr("%1 took the field with an army of %2, against %4 for %3.")
            .arg(side(0), countText(sides[0].soldiers), side(1), countText(sides[1].soldiers));
    }

    QString verdict() const
    {
        const Result &result = m_summary.result;
        if (result.winner)
            return (result.reason == Ending::Nightfall ? Words::tr("Night fell with %1 clearly ahead.")
                        : result.reason == Ending::Objective
                        ? Words::tr("Neither army broke, and %1 held the ground that mattered.")
                        : Words::tr("The field belonged to %1."))
                .arg(side(*result.winner));
        switch (result.reason) {
        case Ending::FieldCleared: return Words::tr("Both armies ran at the same moment, and nobody held the field.");
        case Ending::Nightfall: return Words::tr("Night fell with nothing decided.");
        case Ending::Objective:
        case Ending::Stalemate: break;
        }
        return result.sides[0].lost + result.sides[1].lost == 0
            ? Words::tr("Neither army came to grips with the other, and the day ended in a stalemate.")
            : Words::tr("The fighting died away with neither army beaten.");
    }

    QString cost() const
    {
        const Result &result = m_summary.result;
        const Side first = result.winner.value_or(0);
        const SideResult &one = result.sides[first];
        const SideResult &other = result.sides[enemyOf(first)];
        if (one.lost + other.lost == 0)
            return {};
        const QString pattern = 2 * other.lostInRout > other.lost
            ? Words::tr("%1 lost %2 (%3) and %4 lost %5 (%6), most of them in the rout.")
            : Words::tr("%1 lost %2 (%3) and %4 lost %5 (%6).");
        return pattern.arg(side(first), countText(one.lost), percentText(one.lostShare()), side(enemyOf(first)),
                           countText(other.lost), percentText(other.lostShare()));
    }

    const BattleSummary &m_summary;
    const OrderOfBattle &m_orderOfBattle;
    const TroopGroups &m_groups;
    std::vector<PointCluster> m_clusters;
    const Frame &m_last;
    const TurningPoint *m_before = nullptr;
    std::map<Kind, int> m_timesTold;
    int m_timesLinked = 0;
    QString m_lastFrame;
    QString m_lastWhy;
    QStringList m_placesTold;
};

} // namespace

Story storyOf(const BattleSummary &summary, const TurningPoints &turningPoints, const Frame &last)
{
    return StoryWriter(summary, turningPoints, last).tell();
}

Story storySoFar(const Story &story, double seconds)
{
    Story soFar{{story.front().front()}};
    for (const Paragraph &paragraph : story)
        for (const Sentence &sentence : paragraph)
            if (sentence.moment && sentence.moment->tick * tickSeconds <= seconds)
                soFar.push_back({{sentence.caption, sentence.moment}});
    return soFar;
}

QString plainText(const Paragraph &paragraph)
{
    QStringList parts;
    for (const Sentence &sentence : paragraph)
        parts << (sentence.moment
                      ? sentence.text.chopped(1) + " (" + clockText(sentence.moment->tick * tickSeconds) + ")."
                      : sentence.text);
    return parts.join(' ');
}

} // namespace acies::viewer
