#include "viewer/explain/story.h"

#include "sim/replay/debrief.h"
#include "viewer/explain/headlines.h"

#include <set>

namespace acies::viewer {
namespace {

using Kind = TurningPoint::Kind;

/// Turning points that are told in one sentence, as when both wings break together.
using PointCluster = std::vector<TurningPoint>;

std::vector<PointCluster> clustersOf(const TurningPoints &turningPoints)
{
    constexpr Tick together = ticksIn(100);
    std::vector<PointCluster> clusters;
    for (const TurningPoint &point : turningPoints.points) {
        const auto joins = [&](const PointCluster &cluster) {
            const TurningPoint &first = cluster.front();
            return first.kind == point.kind && first.event.side == point.event.side
                && first.event.order == point.event.order && point.event.tick - first.event.tick <= together
                && cluster.size() < 3;
        };
        if (const auto cluster = std::find_if(clusters.begin(), clusters.end(), joins); cluster != clusters.end())
            cluster->push_back(point);
        else
            clusters.push_back({point});
    }
    return clusters;
}

QString breakPattern(std::optional<CohesionLossCause> cause)
{
    if (!cause)
        return Words::tr("%1 broke");
    switch (*cause) {
    case CohesionLossCause::Missiles: return Words::tr("%1 could bear the missiles no longer, and ran");
    case CohesionLossCause::Melee: return Words::tr("%1 broke, worn down hand to hand");
    case CohesionLossCause::Shock: return Words::tr("%1 broke, never having recovered from the shock of the charge");
    case CohesionLossCause::FlankAndRear: return Words::tr("%1 broke under attack from flank and rear");
    case CohesionLossCause::FleeingFriends: return Words::tr("%1 were swept away in the panic");
    case CohesionLossCause::ArmyLosses: return Words::tr("%1 saw that the day was lost, and ran");
    case CohesionLossCause::Commander: return Words::tr("%1, left without a leader, ran");
    case CohesionLossCause::Ground: return Words::tr("%1 broke, their ranks spoiled by the ground");
    case CohesionLossCause::Terror: return Words::tr("%1 fled, their horses mad with fright");
    }
    return {};
}

class StoryWriter {
public:
    StoryWriter(const BattleSummary &summary, const TurningPoints &turningPoints, const Frame &last)
        : m_summary(summary), m_orderOfBattle(summary.orderOfBattle), m_turningPoints(turningPoints), m_last(last)
    {
    }

    Story tell()
    {
        constexpr std::size_t longestParagraph = 4;
        Story story{{{opening(), {}}}};
        const std::vector<PointCluster> clusters = clustersOf(m_turningPoints);
        for (std::size_t i = 0; i < clusters.size(); ++i) {
            const TurningPoint &point = clusters[i].front();
            const bool lastOfAll = i + 1 == clusters.size();
            if (point.kind == Kind::MeleeStarts || (story.back().size() >= longestParagraph && !lastOfAll))
                story.emplace_back();
            const QString clause = clauseOf(clusters[i]);
            story.back().push_back(
                {capitalised(connective(point, i > 0 ? &clusters[i - 1].front() : nullptr, i).arg(clause)),
                 point.event});
        }
        story.push_back({{verdict(), {}}});
        for (const QString &text : {cost(), decidingCause()})
            if (!text.isEmpty())
                story.back().push_back({text, {}});
        return story;
    }

private:
    QString side(Side us) const { return withArticle(sideName(m_orderOfBattle.battle, us)); }

    /// Names a group of troops for use in a sentence: "Red's knights", "the Africans" or "Hasdrubal's horse".
    QString groupName(const TroopGroup &group) const
    {
        const QString troops = troopsName(m_orderOfBattle, group);
        if (troops.contains(Words::tr("'s ")))
            return troops.startsWith(Words::tr("The ")) ? uncapitalised(troops) : troops;
        const Contingent &contingent = m_orderOfBattle.contingentOf(group.blocks.front());
        if (!group.mixed && hasOwnName(*m_orderOfBattle.config, contingent))
            return Words::tr("the %1").arg(ownNamePhrase(contingent));
        return Words::tr("%1", "a side's troops, with any article that they need")
            .arg(possessive(sideName(m_orderOfBattle.battle, group.side), troops));
    }

    /// Lists groups of troops by name. It adds the sector if other troops have the same name, and says "on both wings"
    /// for troops on the left and right.
    QString subject(const std::set<int> &groups) const
    {
        std::map<QString, std::set<Sector>> told;
        for (const int group : groups)
            told[groupName(m_turningPoints.groups[group])].insert(m_turningPoints.groups[group].sector);
        QStringList parts;
        for (const auto &entry : told) {
            const std::set<Sector> &sectors = entry.second;
            const auto namesakes =
                std::count_if(m_turningPoints.groups.begin(), m_turningPoints.groups.end(),
                              [&](const TroopGroup &group) { return groupName(group) == entry.first; });
            QStringList places;
            for (const Sector sector : sectors)
                places << phraseOf(scopeOf(sector), Trigger::BattleStart);
            if (sectors == std::set{Sector::Left, Sector::Right})
                parts << Words::tr("%1 on both wings").arg(entry.first);
            else
                parts << (namesakes == std::ssize(sectors) ? entry.first : entry.first + ' ' + listText(places));
        }
        return listText(parts);
    }

    QString clauseOf(const PointCluster &cluster) const
    {
        std::set<int> own;
        std::set<int> others;
        std::vector<BlockId> blocks;
        for (const TurningPoint &each : cluster) {
            own.insert(each.group);
            if (each.otherGroup >= 0)
                others.insert(each.otherGroup);
            blocks.insert(blocks.end(), m_turningPoints.groups[each.group].blocks.begin(),
                          m_turningPoints.groups[each.group].blocks.end());
        }
        const TurningPoint &point = cluster.front();
        const QString who = subject(own);
        const QString whom = others.empty() ? Words::tr("the enemy", "in the story") : subject(others);
        switch (point.kind) {
        case Kind::FirstVolley: return Words::tr("%1 opened the shooting").arg(who);
        case Kind::MeleeStarts: return Words::tr("the first blows were struck, between %1 and %2").arg(who, whom);
        case Kind::NewOrder: return storyPatternOf(point.event.order).arg(who);
        case Kind::Arrives: return Words::tr("%1 reached the field").arg(who);
        case Kind::Ambush: return Words::tr("%1 came out of hiding").arg(who);
        case Kind::OutOfAmmunition: return Words::tr("%1 had shot their last missiles").arg(who);
        case Kind::FlankStruck: return Words::tr("%1 took %2 in the flank").arg(who, whom);
        case Kind::RearStruck: return Words::tr("%1 fell on %2 from behind").arg(who, whom);
        case Kind::GivesGround: return Words::tr("%1 were giving ground before %2").arg(who, whom);
        case Kind::Chases: return Words::tr("%1 left their places, against orders, to chase %2").arg(who, whom);
        case Kind::Breaks: return breakPattern(mainCauseOf(m_last, blocks)).arg(who);
        case Kind::Rallies: return Words::tr("%1 rallied and came back").arg(who);
        case Kind::Retreats: return Words::tr("%1 were ordered off the field").arg(who);
        case Kind::CommanderLost:
            return Words::tr("%1 lost its commander, and the news shook the whole army").arg(side(point.event.side));
        case Kind::ArmyBreaks: return Words::tr("the army of %1 was in full flight").arg(side(point.event.side));
        }
        return {};
    }

    /// Returns a sentence pattern, such as "Then %1.", that links a turning point to the previous one.
    static QString connective(const TurningPoint &point, const TurningPoint *before, std::size_t index)
    {
        const Seconds since = (point.event.tick - (before != nullptr ? before->event.tick : 0)) * tickSeconds;
        const int minutes = (since + 30) / 60;
        if (before == nullptr)
            return since < 90 ? Words::tr("Almost at once, %1.")
                              : Words::tr("After %2 minutes, %1.").replace("%2", wordFor(minutes));
        if (point.kind == Kind::ArmyBreaks && since < 90)
            return Words::tr("With that, %1.");
        // Waits over ten minutes are written as "some 11", which cannot follow "another".
        if (since >= 90)
            return (index % 2 == 0 || since < 240 || minutes > 10 ? Words::tr("%2 minutes later, %1.")
                                                                  : Words::tr("It was another %2 minutes before %1."))
                .replace("%2", wordFor(minutes));
        if (since < 30 && before->event.side != point.event.side)
            return Words::tr("Meanwhile %1.");
        const std::array frames{Words::tr("Then %1."), Words::tr("%1."), Words::tr("Soon afterwards, %1.")};
        return frames[index % frames.size()];
    }

    static QString wordFor(int number)
    {
        const QStringList words = Words::tr("two,three,four,five,six,seven,eight,nine,ten").split(',');
        return words.value(number - 2, Words::tr("some %1").arg(countText(number)));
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
                                                       : Words::tr("The field belonged to %1."))
                .arg(side(*result.winner));
        switch (result.reason) {
        case Ending::FieldCleared: return Words::tr("Both armies ran at the same moment, and nobody held the field.");
        case Ending::Nightfall: return Words::tr("Night fell with nothing decided.");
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

    /// Names the main cause of the defeat. Every defeat ends in panic and army losses, so this ignores those two causes
    /// and looks only at the blocks that routed first.
    QString decidingCause() const
    {
        if (!m_summary.result.winner)
            return {};
        const Side loser = enemyOf(*m_summary.result.winner);
        std::vector<BlockId> first;
        std::int64_t soldiers = 0;
        for (const BattleEvent &event : m_summary.events)
            if (event.kind == BattleEventKind::Retreat && event.side == loser && !event.byOrder
                && 3 * soldiers < m_summary.result.sides[loser].soldiers
                && std::ranges::find(first, event.block) == first.end()) {
                first.push_back(event.block);
                soldiers += m_orderOfBattle.blocks[event.block].soldiers;
            }
        const std::optional<CohesionLossCause> cause =
            mainCauseOf(m_last, first, {CohesionLossCause::ArmyLosses, CohesionLossCause::FleeingFriends});
        return cause ? Words::tr("What did most to undo %1 was %2.").arg(side(loser), phraseOf(*cause)) : QString();
    }

    const BattleSummary &m_summary;
    const OrderOfBattle &m_orderOfBattle;
    const TurningPoints &m_turningPoints;
    const Frame &m_last;
};

} // namespace

Story storyOf(const BattleSummary &summary, const TurningPoints &turningPoints, const Frame &last)
{
    return StoryWriter(summary, turningPoints, last).tell();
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
