#include "viewer/text/terms.h"

namespace acies::viewer {
namespace {

/// A name that has a translation is a common noun, which is not capitalised inside a sentence. Other names keep the
/// capitals that the user gave them.
bool isTranslated(const std::string &name) { return translatedText(name) != toQt(name); }

} // namespace

QString nameOf(Sector sector)
{
    switch (sector) {
    case Sector::Left: return Words::tr("Left flank");
    case Sector::Center: return Words::tr("Center");
    case Sector::Right: return Words::tr("Right flank");
    }
    return {};
}

QString nameOf(Face face)
{
    switch (face) {
    case Face::Front: return Words::tr("Front");
    case Face::Flank: return Words::tr("Flank");
    case Face::Rear: return Words::tr("Rear");
    }
    return {};
}

QString nameOf(Order order)
{
    switch (order) {
    case Order::Defend: return Words::tr("Defend");
    case Order::MeleeAttack: return Words::tr("Melee attack");
    case Order::RangedAttack: return Words::tr("Ranged attack");
    case Order::Skirmish: return Words::tr("Skirmish");
    case Order::FlankAttack: return Words::tr("Flank attack");
    case Order::Retreat: return Words::tr("Leave the field");
    case Order::Advance: return Words::tr("Advance");
    case Order::FallBack: return Words::tr("Give ground fighting");
    case Order::Withdraw: return Words::tr("Run back and re-form");
    case Order::FeignRetreat: return Words::tr("Pretend to flee");
    }
    return {};
}

QString storyPatternOf(Order order)
{
    switch (order) {
    case Order::MeleeAttack: return Words::tr("%1 went over to the attack");
    case Order::RangedAttack:
    case Order::Skirmish: return Words::tr("%1 went forward to shoot");
    case Order::FlankAttack: return Words::tr("%1 set off round the end of the enemy's line");
    case Order::Advance: return Words::tr("%1 moved up");
    case Order::FallBack: return Words::tr("%1 began to fall back, as planned");
    case Order::Withdraw: return Words::tr("%1 pulled back");
    case Order::FeignRetreat: return Words::tr("%1 pretended to flee");
    case Order::Retreat: return Words::tr("%1 were ordered off the field");
    case Order::Defend: break;
    }
    return Words::tr("%1 stood their ground");
}

QString descriptionOf(Order order)
{
    switch (order) {
    case Order::Defend:
        return Words::tr(
            "Holds its ground, turns to meet a threat and shoots whatever comes in range. It does not chase.");
    case Order::MeleeAttack:
        return Words::tr("Marches on the enemy as one line, charges over the last stretch, and pursues those who run.");
    case Order::RangedAttack:
        return Words::tr("Closes to a useful range and shoots. With no missiles left, it attacks hand to hand.");
    case Order::Skirmish:
        return Words::tr("Shoots in loose order, and slips back through its friends when anything comes close.");
    case Order::FlankAttack: return Words::tr("Goes round the end of the enemy's line, then strikes its side or rear.");
    case Order::Retreat: return Words::tr("Leaves the field at once, even out of a melee, and does not come back.");
    case Order::Advance: return Words::tr("Moves straight ahead by a set distance, then defends there.");
    case Order::FallBack: return Words::tr("Gives ground slowly, still facing the enemy and still fighting.");
    case Order::Withdraw: return Words::tr("Runs back through its friends and forms up again behind them.");
    case Order::FeignRetreat:
        return Words::tr("Pretends to flee, then turns on whoever follows. Raw troops take the bait.");
    }
    return {};
}

QString descriptionOf(Trigger trigger)
{
    switch (trigger) {
    case Trigger::BattleStart:
        return Words::tr("The first moment. Use it for what the line does until something happens.");
    case Trigger::RangedPhase: return Words::tr("The first volley is shot, by your troops or at them.");
    case Trigger::MeleePhase:
        return Words::tr("Two blocks meet hand to hand for the first time, and are pinned there.");
    case Trigger::FriendlyRetreat: return Words::tr("One of your blocks breaks and runs, or is ordered off the field.");
    case Trigger::EnemyRetreat:
        return Words::tr("One of the enemy's blocks breaks and runs, or is ordered off the field.");
    case Trigger::EnemyNear: return Words::tr("An enemy comes within the distance that you set.");
    case Trigger::PushedBack: return Words::tr("A block in melee has been forced back by the distance that you set.");
    case Trigger::Flanked: return Words::tr("An enemy strikes one of the blocks in its side or rear.");
    case Trigger::Losses: return Words::tr("The share of soldiers that you set has fallen.");
    case Trigger::OutOfAmmunition: return Words::tr("Half of the blocks that shoot have nothing left to shoot.");
    case Trigger::LineAheadBroken:
        return Words::tr("Half of the line in front has run. It is the moment for a reserve.");
    case Trigger::SectorWon:
        return Words::tr("Every enemy that these troops have fought has run, so they are free again.");
    case Trigger::InPlace:
        return Words::tr("The line has reached the place that its earlier rule sent it to, and has formed up there.");
    case Trigger::Wavering:
        return Words::tr(
            "A line has lost so much cohesion that it may soon break. There is still time to pull it out.");
    case Trigger::Lull:
        return Words::tr("A melee pauses, because half of the blocks in it are resting or the lines have parted.");
    case Trigger::EnemyAt:
        return Words::tr("An enemy comes near a place that you choose. It is the moment for an ambush.");
    case Trigger::Signal:
        return Words::tr("Another line gives the signal that you name. The whole army hears it at once.");
    }
    return {};
}

QString nameOf(const Tactic &tactic)
{
    return tactic.name.empty() ? Words::tr("Unnamed plan") : translatedText(tactic.name);
}
QString nameOf(const Army &army) { return army.name.empty() ? Words::tr("Unnamed army") : translatedText(army.name); }
QString nameOf(const Battle &battle)
{
    return battle.name.empty() ? Words::tr("Unnamed battle") : translatedText(battle.name);
}

QString nameOf(Experience experience)
{
    switch (experience) {
    case Experience::Raw: return Words::tr("raw");
    case Experience::Trained: return Words::tr("trained");
    case Experience::Veteran: return Words::tr("veteran");
    case Experience::Elite: return Words::tr("elite");
    }
    return {};
}

QString nameOf(State state)
{
    switch (state) {
    case State::Moving: return Words::tr("not fighting");
    case State::Ranged: return Words::tr("shooting");
    case State::Shock: return Words::tr("colliding");
    case State::Melee: return Words::tr("in melee");
    case State::Retreat: return Words::tr("in flight");
    }
    return {};
}

QString nameOf(CohesionLossCause cause)
{
    switch (cause) {
    case CohesionLossCause::Missiles: return Words::tr("Missiles");
    case CohesionLossCause::Melee: return Words::tr("Losses in melee");
    case CohesionLossCause::Shock: return Words::tr("The shock of a charge");
    case CohesionLossCause::FlankAndRear: return Words::tr("Struck in flank or rear");
    case CohesionLossCause::FleeingFriends: return Words::tr("Friends fleeing nearby");
    case CohesionLossCause::ArmyLosses: return Words::tr("The army's losses");
    case CohesionLossCause::Commander: return Words::tr("The commander's fall");
    case CohesionLossCause::Ground: return Words::tr("Bad ground");
    case CohesionLossCause::Terror: return Words::tr("Frightened horses");
    }
    return {};
}

QString phraseOf(CohesionLossCause cause)
{
    switch (cause) {
    case CohesionLossCause::Missiles: return Words::tr("the enemy's missiles");
    case CohesionLossCause::Melee: return Words::tr("the fighting hand to hand");
    case CohesionLossCause::Shock: return Words::tr("the shock of the charge");
    case CohesionLossCause::FlankAndRear: return Words::tr("being struck in flank and rear");
    case CohesionLossCause::FleeingFriends: return Words::tr("the sight of friends running");
    case CohesionLossCause::ArmyLosses: return Words::tr("the losses of the army as a whole");
    case CohesionLossCause::Commander: return Words::tr("the loss of the commander");
    case CohesionLossCause::Ground: return Words::tr("the bad ground");
    case CohesionLossCause::Terror: return Words::tr("the terror of the horses");
    }
    return {};
}

QString phraseOf(Trigger trigger)
{
    switch (trigger) {
    case Trigger::BattleStart: return Words::tr("the battle starts");
    case Trigger::RangedPhase: return Words::tr("missiles fly");
    case Trigger::MeleePhase: return Words::tr("melee starts");
    case Trigger::FriendlyRetreat: return Words::tr("a friend retreats");
    case Trigger::EnemyRetreat: return Words::tr("an enemy retreats");
    case Trigger::EnemyNear: return Words::tr("an enemy is near");
    case Trigger::PushedBack: return Words::tr("ground is lost");
    case Trigger::Flanked: return Words::tr("a flank is struck");
    case Trigger::Losses: return Words::tr("losses mount");
    case Trigger::OutOfAmmunition: return Words::tr("missiles run out");
    case Trigger::LineAheadBroken: return Words::tr("the line ahead breaks");
    case Trigger::SectorWon: return Words::tr("the fight is won");
    case Trigger::InPlace: return Words::tr("the line is in place");
    case Trigger::Wavering: return Words::tr("the line wavers");
    case Trigger::Lull: return Words::tr("the melee pauses");
    case Trigger::EnemyAt: return Words::tr("an enemy reaches a place");
    case Trigger::Signal: return Words::tr("a signal is given");
    }
    return {};
}

QString phraseOf(std::optional<Scope> scope, Trigger trigger)
{
    if (!scope)
        return traitsOf(trigger).isLocal ? Words::tr("for this line") : Words::tr("anywhere");
    switch (*scope) {
    case Scope::Left: return Words::tr("on the left");
    case Scope::Center: return Words::tr("in the center");
    case Scope::Right: return Words::tr("on the right");
    case Scope::Own: return Words::tr("in this sector");
    }
    return {};
}

QString linePosition(const Tactic &tactic, LinePlace place)
{
    if (tactic.sectors[place.sector].empty()) // A secret plan has no lines.
        return nameOf(place.sector);
    if (place.sector == Sector::Center && place.index == std::ssize(tactic.sectors[Sector::Center]))
        return Words::tr("Reserve");
    return Words::tr("%1, line %2").arg(nameOf(place.sector), countText(place.index + 1));
}

QString lineName(const Tactic &tactic, LinePlace place)
{
    return tactic.has(place) && !tactic.line(place).name.empty() ? translatedText(tactic.line(place).name)
                                                                 : linePosition(tactic, place);
}

QString sideName(const Battle &battle, Side us) { return sideName(battle.sides[us].shownName(), us); }

QString sideName(const std::string &name, Side us)
{
    if (!name.empty())
        return translatedText(name);
    return us == 0 ? Words::tr("Blue") : Words::tr("Red");
}

QString withArticle(const QString &side)
{
    //: The sides' names that take an article, each with its article and with commas between. English has none.
    for (const QString &phrase : Words::tr("none", "sides with an article").split(','))
        if (phrase.section(' ', 1) == side)
            return phrase;
    return side;
}

QString categoryName(const GameConfig &config, const std::string &id)
{
    const Category *category = findEntry(config.categories, id);
    return translatedText(category != nullptr ? category->name : id);
}

QString nameOf(const GameConfig &config, const Slot &slot)
{
    if (slot.kind == Slot::Kind::Troops)
        return categoryName(config, slot.category);
    return slot.kind == Slot::Kind::Gap ? Words::tr("Gap") : Words::tr("Empty");
}

QString troopsName(const GameConfig &config, const Contingent &contingent)
{
    return hasOwnName(config, contingent) && !isTranslated(contingent.name)
        ? translatedText(contingent.name)
        : uncapitalised(
              translatedText(contingent.name.empty() ? entry(config.types, contingent.type).name : contingent.name));
}

QString ownNamePhrase(const Contingent &contingent)
{
    if (isTranslated(contingent.name))
        return uncapitalised(translatedText(contingent.name));
    //: Its gender and number are unknown, so a language that needs them puts a noun of its own in front.
    return Words::tr("%1", "a name that the user gave to troops").arg(toQt(contingent.name));
}

bool hasOwnName(const GameConfig &config, const Contingent &contingent)
{
    const std::string name = normalId(contingent.name);
    return !name.empty() && name != normalId(entry(config.types, contingent.type).name);
}

QString blockName(const OrderOfBattle &orderOfBattle, BlockId id)
{
    const Contingent &contingent = orderOfBattle.contingentOf(id);
    if (hasOwnName(*orderOfBattle.config, contingent))
        return translatedText(contingent.name);
    const QString phrase = blockPhrase(orderOfBattle, id);
    return phrase.startsWith(sideName(orderOfBattle.battle, orderOfBattle.blocks[id].side)) ? phrase
                                                                                            : capitalised(phrase);
}

QString blockPhrase(const OrderOfBattle &orderOfBattle, BlockId id)
{
    const Contingent &contingent = orderOfBattle.contingentOf(id);
    if (hasOwnName(*orderOfBattle.config, contingent))
        return ownNamePhrase(contingent);
    const QString troops = troopsName(*orderOfBattle.config, contingent);
    const QString side = sideName(orderOfBattle.battle, orderOfBattle.blocks[id].side);
    // "Red knights" reads well, but "France knights" does not.
    return side == Words::tr("Blue") || side == Words::tr("Red") ? Words::tr("%1 %2").arg(side, troops)
                                                                 : possessive(side, troops);
}

QString possessive(const QString &owner, const QString &thing)
{
    if (const QString phrase = withArticle(owner); phrase != owner)
        return Words::tr("%1's %2", "%1 starts with an article").arg(phrase, thing);
    return (owner.endsWith('s') ? Words::tr("%1' %2") : Words::tr("%1's %2")).arg(owner, thing);
}

QString noteHeading(const OrderOfBattle &orderOfBattle, const Note &note)
{
    QStringList parts{clockText(note.tick * tickSeconds)};
    if (note.block != noBlock)
        parts << blockName(orderOfBattle, note.block);
    if (!note.author.empty())
        parts << toQt(note.author);
    return parts.join(" · ");
}

} // namespace acies::viewer
