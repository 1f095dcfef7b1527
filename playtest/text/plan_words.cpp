#include "playtest/text/plan_words.h"

#include "viewer/text/rule_text.h"

namespace acies::playtest {

using namespace viewer;

namespace {

QString slotWords(const GameConfig &config, const Slot &slot)
{
    const QString name = uncapitalised(viewer::nameOf(config, slot));
    return slot.kind == Slot::Kind::Troops && slot.rank != Slot().rank
        ? Words::tr("%1 of rank %2").arg(name, countText(slot.rank))
        : name;
}

QString lineWords(const GameConfig &config, const Tactic &tactic, LinePlace place)
{
    const Line &line = tactic.line(place);
    QStringList troops;
    for (auto slot = line.slots.begin(); slot != line.slots.end();) {
        const QString words = slotWords(config, *slot);
        const auto other =
            std::find_if(slot, line.slots.end(), [&](const Slot &each) { return slotWords(config, each) != words; });
        troops << (other - slot > 1 ? words + " ×" + countText(other - slot) : words);
        slot = other;
    }
    std::vector<Rule> rules = line.rules;
    std::sort(rules.begin(), rules.end(), [](const Rule &a, const Rule &b) { return a.priority < b.priority; });
    QStringList parts{troops.join(", ")};
    for (const Rule &rule : rules)
        parts << ruleText(config, rule);
    return lineName(tactic, place) + ": " + parts.join("; ") + '.';
}

void forEachLine(const Tactic &tactic, const auto &take)
{
    for (const Sector sector : valuesOf<Sector>())
        for (int index = 0; index < std::ssize(tactic.sectors[sector]); ++index)
            take(LinePlace{sector, index});
}

} // namespace

QString nameOf(Aid aid)
{
    switch (aid) {
    case Aid::LiveOdds: return Words::tr("Live odds");
    case Aid::Suggestions: return Words::tr("Suggestions");
    case Aid::Library: return Words::tr("The library");
    case Aid::Lessons: break;
    }
    return Words::tr("Lessons");
}

QStringList planLines(const GameConfig &config, const Tactic &tactic)
{
    QStringList lines;
    forEachLine(tactic, [&](LinePlace place) { lines << lineWords(config, tactic, place); });
    return lines;
}

QString planChangeText(const GameConfig &config, const Tactic &before, const Tactic &after)
{
    QStringList changes;
    forEachLine(after, [&](LinePlace place) {
        if (!before.has(place) || before.line(place) != after.line(place))
            changes << lineWords(config, after, place);
    });
    forEachLine(before, [&](LinePlace place) {
        if (!after.has(place))
            changes << Words::tr("%1 was removed.").arg(lineName(before, place));
    });
    return changes.isEmpty() ? Words::tr("Changed the plan's name, idea or alignment.") : changes.join(' ');
}

} // namespace acies::playtest
