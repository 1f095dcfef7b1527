#include "viewer/explain/headlines.h"

namespace acies::viewer {

QString troopsName(const OrderOfBattle &orderOfBattle, const TroopGroup &group)
{
    if (group.mixed)
        return uncapitalised(categoryName(*orderOfBattle.config, orderOfBattle.typeOf(group.blocks.front()).category));
    return troopsName(*orderOfBattle.config, orderOfBattle.battle.sides[group.side].army.contingents[group.contingent]);
}

QString headlineOf(const OrderOfBattle &orderOfBattle, const TurningPoints &turningPoints, const TurningPoint &point)
{
    using Kind = TurningPoint::Kind;
    const QString troops = capitalised(troopsName(orderOfBattle, turningPoints.groups[point.group]));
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
    case Kind::Breaks: return Words::tr("%1 break").arg(troops);
    case Kind::Rallies: return Words::tr("%1 rally").arg(troops);
    case Kind::Retreats: return Words::tr("%1 retreat").arg(troops);
    case Kind::CommanderLost: return Words::tr("Commander lost");
    case Kind::ArmyBreaks:
        return Words::tr("%1: the army gives way").arg(sideName(orderOfBattle.battle, point.event.side));
    }
    return {};
}

} // namespace acies::viewer
