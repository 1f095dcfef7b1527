#include "viewer/text/rule_text.h"

namespace acies::viewer {
namespace {

QString offsetText(const Place &place)
{
    QStringList parts;
    if (place.aheadMetres != 0)
        parts << (place.aheadMetres > 0 ? Words::tr("%1 ahead") : Words::tr("%1 back"))
                     .arg(metresText(std::abs(place.aheadMetres)));
    if (place.rightMetres != 0)
        parts << (place.rightMetres > 0 ? Words::tr("%1 right") : Words::tr("%1 left"))
                     .arg(metresText(std::abs(place.rightMetres)));
    return parts.join(", ");
}

QString partText(EnemyPart part)
{
    switch (part) {
    case EnemyPart::Left: return Words::tr("the enemy's left");
    case EnemyPart::Center: return Words::tr("the enemy's center");
    case EnemyPart::Right: return Words::tr("the enemy's right");
    case EnemyPart::Rear: return Words::tr("the enemy's rear");
    }
    return {};
}

QString groundText(const GameConfig &config, const std::string &id)
{
    if (id == hillId)
        return Words::tr("the nearest hill");
    if (id == bridgeId)
        return Words::tr("the nearest bridge");
    const GroundKind *kind = findEntry(config.terrain, id);
    return Words::tr("the nearest %1").arg(uncapitalised(translatedText(kind != nullptr ? kind->name : id)));
}

QString eventWithNumbers(const GameConfig &config, const Condition &condition)
{
    const QString metres = countText(std::lround(condition.distanceMetres.value_or(0)));
    if (condition.when == Trigger::EnemyNear)
        return Words::tr("an enemy is within %1 m").arg(metres);
    if (condition.when == Trigger::PushedBack)
        return Words::tr("%1 m of ground is lost").arg(metres);
    if (condition.when == Trigger::Losses)
        return Words::tr("losses reach %1").arg(percentText(condition.percent.value_or(0) / 100));
    if (condition.when == Trigger::Signal)
        return Words::tr("the signal “%1” is given").arg(translatedText(condition.signalName));
    return condition.at ? Words::tr("an enemy reaches %1").arg(placeText(config, *condition.at))
                        : phraseOf(condition.when);
}

} // namespace

Clause clauseOf(const Place &place)
{
    if (place.enemy)
        return Clause::ToEnemy;
    if (!place.friendName.empty())
        return Clause::ToFriend;
    if (!place.landmark.empty())
        return Clause::ToLandmark;
    return place.ground.empty() ? Clause::ToPoint : Clause::ToGround;
}

QString nameOf(Clause clause)
{
    switch (clause) {
    case Clause::ToPoint: return Words::tr("Go to a point");
    case Clause::ToGround: return Words::tr("Go to the nearest ground of a kind");
    case Clause::ToLandmark: return Words::tr("Go to a landmark");
    case Clause::ToFriend: return Words::tr("Keep station on a friend");
    case Clause::ToEnemy: return Words::tr("Go to a part of the enemy");
    case Clause::Face: return Words::tr("Face another way");
    case Clause::NoPursuit: return Words::tr("Do not pursue");
    case Clause::Until: return Words::tr("End the rule at an event");
    }
    return {};
}

QString descriptionOf(Clause clause)
{
    switch (clause) {
    case Clause::ToPoint:
        return Words::tr("Marches as a line to a point measured from where it started. If the enemy bars the way, it "
                         "follows its order where it is.");
    case Clause::ToGround:
        return Words::tr(
            "Marches to the nearest hilltop, wood, ford or bridge. On a field that has none, it stays where it is.");
    case Clause::ToLandmark:
        return Words::tr("Marches to a named place. On a field that lacks it, it stays where it is.");
    case Clause::ToFriend:
        return Words::tr(
            "Keeps its place beside another line as that one moves, and follows its order while an enemy is close.");
    case Clause::ToEnemy:
        return Words::tr("Marches up to the left, center or right of the enemy's main body, or round to its rear.");
    case Clause::Face: return Words::tr("The whole line wheels about its middle. A long line takes long to do so.");
    case Clause::NoPursuit:
        return Words::tr("Stands when the enemy runs, or pretends to. Raw or impetuous troops may give chase anyway.");
    case Clause::Until: return Words::tr("The rule ends for good when this happens, and a lower rule takes over.");
    }
    return {};
}

QString nameOf(Formation formation)
{
    switch (formation) {
    case Formation::Line: return Words::tr("Line");
    case Formation::Square: return Words::tr("Square");
    case Formation::Wedge: return Words::tr("Wedge");
    case Formation::Loose: return Words::tr("Loose order");
    }
    return {};
}

QString descriptionOf(Formation formation)
{
    switch (formation) {
    case Formation::Line:
        return Words::tr("The usual formation. It strikes the most blows, but has flanks and a rear.");
    case Formation::Square:
        return Words::tr("Has no flank or rear. It is slow, strikes fewer blows, is easy to shoot at, and is helpless "
                         "while it forms.");
    case Formation::Wedge: return Words::tr("Charges much harder, but strikes fewer blows if the enemy stands.");
    case Formation::Loose:
        return Words::tr(
            "Is hard to hit, keeps its cohesion on bad ground and passes through friends, but is weak in melee.");
    }
    return {};
}

QString phraseOf(Facing facing)
{
    switch (facing) {
    case Facing::Ahead: return Words::tr("ahead");
    case Facing::Left: return Words::tr("left");
    case Facing::Right: return Words::tr("right");
    case Facing::Rear: return Words::tr("the rear");
    }
    return {};
}

QString phraseOf(Formation formation)
{
    switch (formation) {
    case Formation::Line: return Words::tr("a line");
    case Formation::Square: return Words::tr("a square");
    case Formation::Wedge: return Words::tr("a wedge");
    case Formation::Loose: return Words::tr("loose order");
    }
    return {};
}

QString metresText(float metres) { return Words::tr("%1 m").arg(countText(std::lround(metres))); }

QString delayText(Seconds seconds)
{
    QString minutes = Words::tr("%1 min").arg(countText(seconds / 60));
    if (seconds % 60 == 0)
        return minutes;
    return seconds < 120 ? Words::tr("%1 s").arg(countText(seconds))
                         : minutes + ' ' + Words::tr("%1 s").arg(seconds % 60);
}

QString placeText(const GameConfig &config, const Place &place)
{
    const QString offset = offsetText(place);
    if (clauseOf(place) == Clause::ToPoint)
        return offset.isEmpty() ? Words::tr("where it started") : Words::tr("a point %1").arg(offset);
    const QString anchor = place.enemy ? partText(*place.enemy)
        : place.ground.empty()         ? translatedText(place.landmark + place.friendName)
                                       : groundText(config, place.ground);
    return offset.isEmpty() ? anchor : QString("%1 (%2)").arg(anchor, offset);
}

QString conditionText(const GameConfig &config, const Condition &condition)
{
    QString text = eventWithNumbers(config, condition);
    if (condition.in)
        text += ' ' + phraseOf(condition.in, condition.when);
    if (condition.line)
        text += ' ' + Words::tr("(line %1)").arg(*condition.line);
    if (!condition.of.empty())
        text += " (" + uncapitalised(categoryName(config, condition.of)) + ')';
    return text;
}

QString commandText(const GameConfig &config, const Rule &rule)
{
    QStringList parts;
    for (const Place &place : rule.to)
        parts << (!place.friendName.empty() && &place == &rule.to.back() ? Words::tr("keep station on %1")
                                                                         : Words::tr("go to %1"))
                     .arg(placeText(config, place));
    if (rule.face)
        parts << Words::tr("face %1").arg(phraseOf(*rule.face));
    if (rule.formation != Formation::Line)
        parts << Words::tr("form %1").arg(phraseOf(rule.formation));
    parts << uncapitalised(nameOf(rule.order));
    if (!rule.pursues)
        parts << uncapitalised(nameOf(Clause::NoPursuit));
    if (!rule.signal.empty())
        parts << Words::tr("give the signal “%1”").arg(translatedText(rule.signal));
    return parts.join(", ");
}

QString ruleText(const GameConfig &config, const Rule &rule)
{
    QString command = commandText(config, rule);
    if (rule.until)
        command = Words::tr("%1, until %2").arg(command, conditionText(config, *rule.until));
    if (rule.after > 0)
        return Words::tr("%1 after %2, %3").arg(delayText(rule.after), conditionText(config, rule), command);
    return Words::tr("when %1, %2").arg(conditionText(config, rule), command);
}

} // namespace acies::viewer
