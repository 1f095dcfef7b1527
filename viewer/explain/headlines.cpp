#include "viewer/explain/headlines.h"

#include "viewer/explain/line_names.h"

namespace acies::viewer {

QString headlineOf(const OrderOfBattle &orderOfBattle, const TurningPoints &turningPoints, const TurningPoint &point)
{
    using Kind = TurningPoint::Kind;
    const QString troops = capitalised(troopsName(orderOfBattle, turningPoints.groups.all[point.group]));
    switch (point.kind) {
    case Kind::FirstVolley: return Words::tr("First missiles");
    case Kind::MeleeStarts: return Words::tr("Melee starts");
    case Kind::NewOrder: return Words::tr("%1: %2").arg(troops, uncapitalised(nameOf(point.event.order)));
    case Kind::Arrives: return Words::tr("%1 arrive").arg(troops);
    case Kind::Ambush: return Words::tr("%1 appear").arg(troops);
    case Kind::OutOfAmmunition: return Words::tr("%1 out of missiles").arg(troops);
    case Kind::FlankStruck: return Words::tr("%1 strike the flank").arg(troops);
    case Kind::RearStruck: return Words::tr("%1 strike the rear").arg(troops);
    case Kind::GivesGround: return Words::tr("%1 give ground").arg(troops);
    case Kind::Chases: return Words::tr("%1 give chase").arg(troops);
    case Kind::ThrownBack: return Words::tr("%1 are thrown back").arg(troops);
    case Kind::Breaks: return Words::tr("%1 break").arg(troops);
    case Kind::Rallies: return Words::tr("%1 rally").arg(troops);
    case Kind::Retreats: return Words::tr("%1 retreat").arg(troops);
    case Kind::CommanderLost: return Words::tr("Commander lost");
    case Kind::ArmyBreaks:
        return Words::tr("%1: the army gives way").arg(sideName(orderOfBattle.battle, point.event.side));
    }
    return {};
}

QString titleOf(const OrderOfBattle &orderOfBattle, const TurningPoint &point)
{
    using Kind = TurningPoint::Kind;
    const bool isHorse = orderOfBattle.typeOf(point.event.block).mounted;
    switch (point.kind) {
    case Kind::FirstVolley: return Words::tr("The first volleys");
    case Kind::MeleeStarts: return isHorse ? Words::tr("The horse charge") : Words::tr("The lines meet");
    case Kind::NewOrder:
        if (point.event.order == Order::FlankAttack)
            return Words::tr("Round the flank");
        return point.event.order == Order::MeleeAttack ? Words::tr("The attack goes in") : Words::tr("New orders");
    case Kind::Arrives: return Words::tr("Help arrives");
    case Kind::Ambush: return Words::tr("The ambush");
    case Kind::OutOfAmmunition: return Words::tr("The last missiles");
    case Kind::FlankStruck: return Words::tr("A flank is turned");
    case Kind::RearStruck: return Words::tr("The trap closes");
    case Kind::GivesGround: return Words::tr("The line bends");
    case Kind::Chases: return Words::tr("A rash pursuit");
    case Kind::ThrownBack: return Words::tr("Thrown back");
    case Kind::Breaks: return isHorse ? Words::tr("The horse break") : Words::tr("A line breaks");
    case Kind::Rallies: return Words::tr("The rally");
    case Kind::Retreats: return Words::tr("The retreat");
    case Kind::CommanderLost: return Words::tr("A commander falls");
    case Kind::ArmyBreaks: break;
    }
    return Words::tr("The rout");
}

std::vector<Phase> phasesOf(const BattleSummary &summary, const TurningPoints &turningPoints)
{
    constexpr std::size_t mostPhases = 6;
    const Seconds shortest = summary.result.duration() / 12;
    std::vector<TurningPoint> points = turningPoints.points;
    if (turningPoints.decisive)
        points[*turningPoints.decisive].weight = 1.5F;
    std::ranges::stable_sort(points, std::greater(), &TurningPoint::weight);
    std::vector<Phase> phases;
    for (const TurningPoint &point : points) {
        const Phase phase{point.event.tick * tickSeconds, titleOf(summary.orderOfBattle, point)};
        const auto crowds = [&](const Phase &other) {
            return std::abs(other.start - phase.start) < shortest || other.title == phase.title;
        };
        if (phases.size() + 1 < mostPhases && std::ranges::none_of(phases, crowds))
            phases.push_back(phase);
    }
    std::ranges::sort(phases, {}, &Phase::start);
    if (phases.empty() || phases.front().start > 0)
        phases.insert(phases.begin(), {0, Words::tr("The approach")});
    return phases;
}

} // namespace acies::viewer
