#include "viewer/explain/reasons.h"

#include "viewer/text/rule_text.h"

#include <numbers>

namespace acies::viewer {
namespace {

QString fallbackText(Fallback fallback)
{
    switch (fallback) {
    case Fallback::None: break;
    case Fallback::NoMissiles: return Words::tr("It has no missiles to shoot.");
    case Fallback::OutOfAmmunition: return Words::tr("It has shot all its missiles.");
    case Fallback::NoWayRound: return Words::tr("There is no way round the enemy's line, so it attacks the front.");
    case Fallback::HeldInMelee: return Words::tr("It is held in melee and cannot follow its order.");
    case Fallback::MoveDone: return Words::tr("It has made its move.");
    case Fallback::Rash: return Words::tr("These troops have broken ranks against their orders.");
    case Fallback::Broken: return Words::tr("Its cohesion is gone.");
    case Fallback::NoSuchPlace:
        return Words::tr("This battle lacks a place that its rule names, so its line has skipped it.");
    case Fallback::NoWayThere:
        return Words::tr("Its line can find no way to its place, so it follows its order from here.");
    case Fallback::WayBarred:
        return Words::tr("The enemy has stopped its line on the way, so it follows its order from here.");
    case Fallback::FriendGone:
        return Words::tr("The line that it was to follow has run, so it follows its order from here.");
    }
    return {};
}

/// Returns the sentence for an activity. %1, if present, stands for the other block involved.
QString activityPattern(Activity activity)
{
    switch (activity) {
    case Activity::Holding: return Words::tr("It is holding its ground.");
    case Activity::Hiding: return Words::tr("It is lying hidden.");
    case Activity::FacingThreat: return Words::tr("It stands ready to meet %1.");
    case Activity::HelpingNeighbour: return Words::tr("It is stepping in to help a neighbour against %1.");
    case Activity::GoingToPost: return Words::tr("It is going to the place that it must hold.");
    case Activity::Reforming: return Words::tr("It is looking for room to form up.");
    case Activity::Marching: return Words::tr("It is marching on %1, in step with its line.");
    case Activity::Supporting: return Words::tr("It is backing up %1 from the rank behind.");
    case Activity::Closing: return Words::tr("It is closing with %1.");
    case Activity::Charging: return Words::tr("It is charging %1.");
    case Activity::SeekingFlank: return Words::tr("It is making for the open flank of %1.");
    case Activity::Outflanking: return Words::tr("It is going round the end of the enemy's line, past %1.");
    case Activity::GoingRound: return Words::tr("It is going round %1, who are in its way.");
    case Activity::FindingWay: return Words::tr("It is taking a way round bad ground.");
    case Activity::Waiting: return Words::tr("It is waiting behind %1 for room to get through.");
    case Activity::FilingThrough: return Words::tr("It has opened its ranks to file through friends.");
    case Activity::NoWay: return Words::tr("It can find no way to where it should go.");
    case Activity::Searching: return Words::tr("It sees no enemy, and is moving ahead to find one.");
    case Activity::Fighting: return Words::tr("It is fighting %1.");
    case Activity::Outflanked: return Words::tr("Pinned in front, it cannot turn to meet %1.");
    case Activity::GivingGround: return Words::tr("It is losing the fight, and giving ground to %1.");
    case Activity::Shooting: return Words::tr("It is shooting at %1.");
    case Activity::ClosingToRange: return Words::tr("It is moving into range of %1.");
    case Activity::NoClearShot: return Words::tr("It has no clear shot at %1 without hitting other troops.");
    case Activity::Evading: return Words::tr("It is giving way before %1.");
    case Activity::KeepingAway: return Words::tr("It is keeping its distance from the enemy.");
    case Activity::Cornered: return Words::tr("It has no room left to get away from %1.");
    case Activity::Advancing: return Words::tr("It is advancing.");
    case Activity::FallingBack: return Words::tr("It is stepping back with its face to the enemy.");
    case Activity::Withdrawing: return Words::tr("It is withdrawing, to form up further back.");
    case Activity::Feigning: return Words::tr("It is pretending to flee.");
    case Activity::Pursuing: return Words::tr("It is pursuing %1.");
    case Activity::LettingGo: return Words::tr("It cannot catch %1, and lets them go.");
    case Activity::Fleeing: return Words::tr("It is running for the edge of the field.");
    case Activity::Recoiling: return Words::tr("Its charge has failed, so it is pulling back to form up again.");
    case Activity::GoingToPlace: return Words::tr("It is marching with its line to the place that its rule names.");
    case Activity::Escorting: return Words::tr("It is keeping its station on the line that it follows.");
    case Activity::Forming: return Words::tr("It is taking its place as its line forms up.");
    case Activity::StandingFast: return Words::tr("It is told not to pursue, and lets %1 go.");
    case Activity::CutOff: return Words::tr("Its escape is cut off, and its soldiers are being killed or taken.");
    }
    return {};
}

/// Returns the sentence for a manoeuvre that a block's own activity does not make plain, or else nothing.
QString manoeuvreText(Manoeuvre manoeuvre)
{
    switch (manoeuvre) {
    case Manoeuvre::Wheeling: return Words::tr("Its line is wheeling.");
    case Manoeuvre::Crossing: return Words::tr("Its line is passing an obstacle, and will form up beyond it.");
    case Manoeuvre::BendingBack: return Words::tr("Its line has bent back an end that the enemy threatens.");
    case Manoeuvre::Forming:
    case Manoeuvre::Standing:
    case Manoeuvre::Marching:
    case Manoeuvre::GoingRound:
    case Manoeuvre::Fighting:
    case Manoeuvre::Pursuing:
    case Manoeuvre::Fleeing: break;
    }
    return {};
}

QString otherName(const OrderOfBattle &orderOfBattle, BlockId id)
{
    return id == noBlock ? Words::tr("the enemy") : blockPhrase(orderOfBattle, id);
}

QString shockPattern(Face face)
{
    switch (face) {
    case Face::Front: return Words::tr("%1 meet %2 head on.");
    case Face::Flank: return Words::tr("%1 strike %2 in the flank.");
    case Face::Rear: return Words::tr("%1 strike %2 from behind.");
    }
    return {};
}

} // namespace

QString whyText(const BattleSummary &summary, const Frame &frame, BlockId id)
{
    const BlockFrame &block = frame.blocks[id];
    const OrderOfBattle &orderOfBattle = summary.orderOfBattle;
    switch (block.presence) {
    case Presence::OnField: break;
    case Presence::Coming: return Words::tr("It has not reached the field yet.");
    case Presence::Destroyed: return Words::tr("All its soldiers are dead or taken.");
    case Presence::Left: return Words::tr("It has left the field.");
    }
    if (!summary.knowsPlan[orderOfBattle.blocks[id].side])
        return Words::tr("This replay hides the reasons for this side's actions.");
    QString doing = activityPattern(block.activity).replace("%1", otherName(orderOfBattle, block.subject));
    if (block.morale == Morale::Rallying && block.activity == Activity::Reforming)
        return Words::tr("It has stopped running, and is forming up again.");
    if (const QString line = manoeuvreText(block.manoeuvre); !line.isEmpty() && block.state != State::Retreat)
        doing += ' ' + line;
    if (block.state == State::Ranged && block.activity != Activity::Shooting && block.attackTarget != noBlock)
        doing += ' ' + Words::tr("It shoots at %1 as it goes.").arg(blockPhrase(orderOfBattle, block.attackTarget));
    return block.fallback == Fallback::None ? doing : fallbackText(block.fallback) + ' ' + doing;
}

QString ruleInForceText(const BattleSummary &summary, const Frame &frame, BlockId id)
{
    const BlockFrame &block = frame.blocks[id];
    if (!summary.knowsPlan[summary.orderOfBattle.blocks[id].side])
        return Words::tr("Its orders are unknown.");
    if (block.fallback == Fallback::Broken)
        return Words::tr("It has broken, and obeys no rule.");
    const std::optional<Rule> rule = summary.orderOfBattle.ruleOf(id, block.ruleIndex);
    if (!rule)
        return Words::tr("No rule applies, so it defends.");
    return Words::tr("Rule %1 applies: %2.")
        .arg(QString::number(rule->priority), ruleText(*summary.orderOfBattle.config, *rule));
}

QString targetText(const OrderOfBattle &orderOfBattle, const Frame &frame, BlockId id, const ScoredTarget &target)
{
    const BlockFrame &block = frame.blocks[id];
    const Vec2 offset = frame.blocks[target.id].position - block.position;
    const auto has = [&](TargetFact fact) { return (target.facts & fact) != 0; };
    const long tens = std::lround(std::max(0.0F, length(offset) - blockMetres) / 10);
    QStringList facts{has(InContact) ? Words::tr("in contact") : Words::tr("%1 m away").arg(countText(10 * tens))};
    const double turn =
        std::abs(std::remainder(std::atan2(offset.x, offset.y) * 180 / std::numbers::pi - block.headingDegrees, 360));
    if (turn >= 40)
        facts << Words::tr("a %1° turn").arg(10 * std::lround(turn / 10));
    const std::array<std::pair<TargetFact, QString>, 5> phrases{{{Obstructed, Words::tr("others in the way")},
                                                                 {Retreating, Words::tr("running away")},
                                                                 {Attacking, Words::tr("attacking it")},
                                                                 {LastTarget, Words::tr("already its target")},
                                                                 {Preferred, Words::tr("named by its rule")}}};
    for (const auto &[fact, phrase] : phrases)
        if (has(fact))
            facts << phrase;
    return Words::tr("%1: %2").arg(blockName(orderOfBattle, target.id), facts.join(", "));
}

QString eventText(const OrderOfBattle &orderOfBattle, const BattleEvent &event)
{
    const QString who = blockPhrase(orderOfBattle, event.block);
    const QString other = otherName(orderOfBattle, event.other);
    switch (event.kind) {
    case BattleEventKind::Order:
        return Words::tr("%1 have the order: %2.").arg(who, uncapitalised(nameOf(event.order)));
    case BattleEventKind::Shock: return shockPattern(event.face).arg(who, other);
    case BattleEventKind::Retreat:
        return (event.byOrder ? Words::tr("%1 retreat by order.") : Words::tr("%1 break and run.")).arg(who);
    case BattleEventKind::Destroyed: return Words::tr("%1 are destroyed.").arg(who);
    case BattleEventKind::LeftField: return Words::tr("%1 leave the field.").arg(who);
    case BattleEventKind::FirstVolley: return Words::tr("%1 start shooting at %2.").arg(who, other);
    case BattleEventKind::OutOfAmmunition: return Words::tr("%1 run out of missiles.").arg(who);
    case BattleEventKind::Arrived: return Words::tr("%1 reach the field.").arg(who);
    case BattleEventKind::Revealed: return Words::tr("%1 come out of hiding.").arg(who);
    case BattleEventKind::GaveGround: return Words::tr("%1 give ground to %2.").arg(who, other);
    case BattleEventKind::Chase: return Words::tr("%1 chase %2 against orders.").arg(who, other);
    case BattleEventKind::Wavering: return Words::tr("%1 waver.").arg(who);
    case BattleEventKind::Rally: return Words::tr("%1 rally.").arg(who);
    case BattleEventKind::Signal: return Words::tr("%1 give a signal.").arg(who);
    case BattleEventKind::CommanderLost:
        return Words::tr("The commander, who was with %1, has fallen or fled.").arg(who);
    }
    return {};
}

} // namespace acies::viewer
