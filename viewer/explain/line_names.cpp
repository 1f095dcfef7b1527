#include "viewer/explain/line_names.h"

namespace acies::viewer {

namespace {

const Contingent &contingentAt(const OrderOfBattle &orderOfBattle, const TroopGroup &group, int index)
{
    return orderOfBattle.battle.sides[group.side].army.contingents[index];
}

QString linePhrase(const OrderOfBattle &orderOfBattle, const TroopGroup &group, std::optional<Side> you)
{
    const QString troops = troopsName(orderOfBattle, group);
    if (troops.contains(Words::tr("'s ")))
        return troops.startsWith(Words::tr("The ")) ? uncapitalised(troops) : troops;
    QStringList ownNames;
    for (const int index : group.contingents)
        if (const Contingent &one = contingentAt(orderOfBattle, group, index); hasOwnName(*orderOfBattle.config, one))
            ownNames << ownNamePhrase(one);
    const bool isNamed = ownNames.size() == std::ssize(group.contingents);
    ownNames.removeDuplicates();
    if (group.side == you)
        return Words::tr("your %1").arg(isNamed ? listText(ownNames) : troops);
    if (isNamed)
        return Words::tr("the %1").arg(listText(ownNames));
    return Words::tr("%1", "a side's troops, with any article that they need")
        .arg(possessive(sideName(orderOfBattle.battle, group.side), troops));
}

} // namespace

QString troopsName(const OrderOfBattle &orderOfBattle, const TroopGroup &group)
{
    QStringList names;
    for (const int index : group.contingents)
        names << troopsName(*orderOfBattle.config, contingentAt(orderOfBattle, group, index));
    names.removeDuplicates();
    return listText(names);
}

QString linesPhrase(const OrderOfBattle &orderOfBattle, const TroopGroups &groups, const std::set<int> &chosen,
                    std::optional<Side> you)
{
    std::map<QString, std::vector<int>> namesakes;
    for (int index = 0; const TroopGroup &group : groups.all)
        namesakes[linePhrase(orderOfBattle, group, you)].push_back(index++);
    QStringList parts;
    for (const auto &[name, all] : namesakes) {
        std::set<Sector> sectors;
        std::vector<int> told;
        for (const int index : all)
            if (chosen.contains(index)) {
                told.push_back(index);
                sectors.insert(groups.all[index].line.sector);
            }
        if (told.empty())
            continue;
        QStringList places;
        for (const Sector sector : sectors)
            places << phraseOf(scopeOf(sector), Trigger::BattleStart);
        const auto sharesSector = [&](int index) { return sectors.contains(groups.all[index].line.sector); };
        if (sectors == std::set{Sector::Left, Sector::Right})
            parts << Words::tr("%1 on both wings").arg(name);
        else if (told.size() == all.size())
            parts << name;
        else if (told.size() == 1 && std::ranges::count_if(all, sharesSector) > 1)
            parts << Words::tr("%1 in line %2").arg(name, countText(groups.all[told.front()].line.index + 1));
        else
            parts << name + ' ' + listText(places);
    }
    return listText(parts);
}

QString downfallClause(const OrderOfBattle &orderOfBattle, const TroopGroups &groups, const Downfall &downfall)
{
    using enum Downfall::Kind;
    const QString enemy = downfall.enemyGroup < 0 ? Words::tr("the enemy", "in the story")
                                                  : linesPhrase(orderOfBattle, groups, {downfall.enemyGroup});
    switch (downfall.kind) {
    case ChargedSpears: return Words::tr("they had charged straight onto the points of %1").arg(enemy);
    case Missiles: return Words::tr("%1 had been shooting into them for too long").arg(enemy);
    case Flanked: return Words::tr("%1 had got at their flank and rear").arg(enemy);
    case Charged: return Words::tr("%1 had hit them too hard in the charge").arg(enemy);
    case Outclassed: return Words::tr("%1 were the better troops").arg(enemy);
    case Outnumbered: return Words::tr("%1 outnumbered them").arg(enemy);
    case WornDown: return Words::tr("%1 had outlasted them in an even fight").arg(enemy);
    case Panic: return Words::tr("the troops around them were running");
    case DayLost: return Words::tr("too much of their army was already lost");
    case Leaderless: return Words::tr("they had been left without a commander");
    case Ground: return Words::tr("the ground had spoiled their ranks");
    case Terror: break;
    }
    return Words::tr("they were terrified of what was coming at them");
}

QString placeNear(const Field &field, Vec2 point)
{
    float least = 350;
    QString name;
    for (const Landmark &landmark : field.landmarks)
        if (const float away = distance(landmark.position(), point); away < least) {
            least = away;
            name = translatedText(landmark.name).simplified();
        }
    return name.startsWith(Words::tr("The ")) ? uncapitalised(name) : name;
}

} // namespace acies::viewer
