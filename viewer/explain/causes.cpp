#include "viewer/explain/causes.h"

#include "viewer/text/json.h"
#include "viewer/text/rule_text.h"
#include "viewer/text/terms.h"
#include "viewer/text/words.h"

#include <nlohmann/json.hpp>

namespace acies::viewer {
namespace {

const Rule *variedRule(const Battle &battle, const Variation &variation)
{
    if (!variation.side || !variation.line || !variation.rule)
        return nullptr;
    return &battle.sides[*variation.side].tactic.line(*variation.line).rules[*variation.rule];
}

QString subjectOf(const Battle &battle, const Variation &variation)
{
    if (!variation.side)
        return Words::tr("The lie of the land");
    const QString side = sideName(battle, *variation.side);
    return variation.line ? side + QString(" · ") + lineName(battle.sides[*variation.side].tactic, *variation.line)
                          : side;
}

QString otherwisePhrase(const Battle &battle, const Variation &variation)
{
    using enum Variation::Kind;
    const Rule *rule = variedRule(battle, variation);
    const QString number = rule ? countText(rule->priority) : QString();
    switch (variation.kind) {
    case WithoutRule: return Words::tr("without rule %1").arg(number);
    case RuleSooner: return Words::tr("if rule %1 has no delay").arg(number);
    case RuleLater: return Words::tr("if rule %1 comes %2 later").arg(number, delayText(Variation::delay));
    case NoPursuit: return Words::tr("if the line does not pursue");
    case AttackAtOnce: return Words::tr("if the line attacks at once");
    case Deeper: return Words::tr("if the line stands twice as deep");
    case Shallower: return Words::tr("if the line stands half as deep");
    case NoSetback: return Words::tr("if the line has no setback");
    case NoMissiles: return Words::tr("if this army has no missiles");
    case NoStakes: return Words::tr("if this army has no stakes");
    case NoCommander: return Words::tr("if this army has no commander");
    case Rested: return Words::tr("if this army starts rested");
    case LevelGround: return Words::tr("on level ground");
    case OpenGround: break;
    }
    return Words::tr("on open ground");
}

} // namespace

QString causeTitle(const Battle &battle, const Cause &cause)
{
    QStringList subjects;
    for (const Variation &variation : cause.variations)
        subjects << subjectOf(battle, variation);
    return subjects.join(" + ");
}

QString causeText(const OrderOfBattle &orderOfBattle, const Explanation &explanation, const Cause &cause)
{
    const Battle &battle = orderOfBattle.battle;
    QStringList sentences;
    QStringList phrases;
    for (const Variation &variation : cause.variations) {
        if (const Rule *rule = variedRule(battle, variation))
            sentences
                << Words::tr("Rule %1: %2.").arg(countText(rule->priority), ruleText(*orderOfBattle.config, *rule));
        phrases << otherwisePhrase(battle, variation);
    }
    const Side us = cause.side();
    sentences << Words::tr("%1 wins %2 as fought, and %3 %4.")
                     .arg(capitalised(withArticle(sideName(battle, us))), percentText(explanation.asFought.winRate(us)),
                          percentText(cause.otherwise.winRate(us)), listText(phrases));
    const auto drawn = [](const Odds &odds) { return static_cast<double>(odds.draws()) / odds.runs; };
    if (std::abs(drawn(explanation.asFought) - drawn(cause.otherwise)) >= 0.2)
        sentences << Words::tr("Draws go from %1 to %2.")
                         .arg(percentText(drawn(explanation.asFought)), percentText(drawn(cause.otherwise)));
    else if (std::abs(explanation.asFought.winRate(us) - cause.otherwise.winRate(us)) < 0.1)
        sentences << Words::tr("The margin of victory moves by %1 of an army.")
                         .arg(percentText(std::abs(cause.marginChange)));
    return sentences.join(' ');
}

QString conclusionText(const BattleSummary &summary, const Explanation &explanation)
{
    switch (explanation.status) {
    case Explanation::Status::Finished: break;
    case Explanation::Status::Secret:
        return Words::tr("This replay keeps a plan or its seed secret, so it cannot be fought again to find causes.");
    case Explanation::Status::NotReproduced:
        return Words::tr("Today's model fights this battle differently, so only its story can be told.");
    case Explanation::Status::Unfinished:
        return Words::tr("The search is unfinished. Battles fought so far: %1.").arg(countText(explanation.battles));
    }
    const Odds &odds = explanation.asFought;
    const std::optional<Side> winner = summary.result.winner;
    const double share = winner ? odds.winRate(*winner) : static_cast<double>(odds.draws()) / odds.runs;
    QString luck = Words::tr("It could have gone another way: %1 of such battles end like this one.");
    if (share >= 0.8)
        luck = Words::tr("Luck played little part: %1 of such battles end like this one.");
    else if (share < 0.35)
        luck = Words::tr("It was largely luck: only %1 of such battles end like this one.");
    return (explanation.causes.empty() ? Words::tr("None of the changes tried made a clear difference.") + ' '
                                       : QString())
        + luck.arg(percentText(share));
}

std::string causeJson(const OrderOfBattle &orderOfBattle, const Explanation &explanation, const Cause &cause)
{
    const Variation &variation = cause.variations.front();
    const Rule *rule = variedRule(orderOfBattle.battle, variation);
    const QString text = causeTitle(orderOfBattle.battle, cause) + ". " + causeText(orderOfBattle, explanation, cause);
    return jsonLine({{"text", text.toStdString()},
                     {"side", variation.side ? OrderedJson(*variation.side) : OrderedJson()},
                     {"sector", variation.line ? OrderedJson(idOf(variation.line->sector)) : OrderedJson()},
                     {"line", variation.line ? OrderedJson(variation.line->index + 1) : OrderedJson()},
                     {"priority", rule ? OrderedJson(rule->priority) : OrderedJson()},
                     {"win_rate", explanation.asFought.winRate(cause.side())},
                     {"win_rate_otherwise", cause.otherwise.winRate(cause.side())}});
}

} // namespace acies::viewer
