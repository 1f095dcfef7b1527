#include "viewer/explain/causes.h"

#include "viewer/explain/line_names.h"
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

/// Tells what was so in the battle as it was fought, which the variation changes.
QString deedOf(const BattleSummary &summary, const Cause &cause, const Variation &variation, std::optional<Side> you)
{
    using enum Variation::Kind;
    const OrderOfBattle &fought = summary.orderOfBattle;
    const auto [tick, block] = momentOf(summary, variation);
    QString who = variation.side ? withArticle(sideName(fought.battle, *variation.side)) : QString();
    if (variation.line && block != noBlock) {
        const TroopGroups groups = groupsOf(fought);
        who = linesPhrase(fought, groups, {groups.indexOf[block]}, you);
    }
    const auto timed = [at = tick](const QString &deed) {
        return at == 0 ? deed : Words::tr("%1 at %2", "a deed, and its time").arg(deed, clockText(at * tickSeconds));
    };
    switch (variation.kind) {
    case WithoutRule:
    case RuleSooner:
    case RuleLater: {
        const Rule &rule = *variedRule(fought.battle, variation);
        const bool takesPost = rule.order == Order::Defend && !rule.to.empty();
        return timed((takesPost ? Words::tr("%1 moved to hold other ground") : storyPatternOf(rule.order)).arg(who));
    }
    case AwaitMelee: return Words::tr("%1 did not wait to attack").arg(who);
    case GoRound: return timed(Words::tr("%1 went straight at the enemy").arg(who));
    case Skirmish: return timed(Words::tr("%1 stood still to shoot").arg(who));
    case Advance: return Words::tr("%1 waited where they stood").arg(who);
    case NoPursuit: return Words::tr("%1 were free to pursue").arg(who);
    case AttackAtOnce: return Words::tr("%1 did not charge at once").arg(who);
    case Deeper: return Words::tr("%1 stood in a thin line").arg(who);
    case Shallower: return Words::tr("%1 stood deep").arg(who);
    case NoSetback: return Words::tr("%1 were held back").arg(who);
    case SetBack: return Words::tr("%1 stood well forward").arg(who);
    case Mirrored:
        return (cause.wouldHelp() == (variation.side == cause.side())
                    ? Words::tr("%1 had its wings the wrong way round")
                    : Words::tr("%1 had its wings the right way round"))
            .arg(who);
    case NoMissiles: return Words::tr("%1 had missiles").arg(who);
    case NoStakes: return Words::tr("%1 had planted stakes").arg(who);
    case NoCommander: return Words::tr("%1 had its commander in the field").arg(who);
    case CommanderSpared: return timed(Words::tr("%1 lost its commander").arg(who));
    case Rested: return Words::tr("%1 came to the field tired").arg(who);
    case LevelGround: return Words::tr("the slope told");
    case OpenGround: break;
    }
    return Words::tr("the ground told");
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
    case AwaitMelee: return Words::tr("if rule %1 waits until melee starts").arg(number);
    case GoRound: return Words::tr("if rule %1 is a flank attack").arg(number);
    case Skirmish: return Words::tr("if rule %1 is to skirmish").arg(number);
    case Advance: return Words::tr("if rule %1 is to advance %2 m").arg(number).arg(Variation::metres);
    case NoPursuit: return Words::tr("if the line does not pursue");
    case AttackAtOnce: return Words::tr("if the line charges at once");
    case Deeper: return Words::tr("if the line stands twice as deep");
    case Shallower: return Words::tr("if the line stands half as deep");
    case NoSetback: return Words::tr("if the line has no setback");
    case SetBack: return Words::tr("if the line stands %1 m further back").arg(Variation::metres);
    case Mirrored: return Words::tr("if the plan is mirrored");
    case CommanderSpared: return Words::tr("if no commander can fall");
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

std::pair<Tick, BlockId> momentOf(const BattleSummary &summary, const Variation &variation)
{
    if (const auto fall = std::ranges::find(summary.events, BattleEventKind::CommanderLost, &BattleEvent::kind);
        variation.kind == Variation::Kind::CommanderSpared && fall != summary.events.end())
        return {fall->tick, fall->block};
    const auto firing = std::ranges::find_if(summary.firings, [&](const RuleFiring &one) {
        return one.side == variation.side && one.line == variation.line && one.rule == variation.rule;
    });
    const std::vector<BlockIdentity> &blocks = summary.orderOfBattle.blocks;
    const auto block = std::ranges::find_if(
        blocks, [&](const BlockIdentity &one) { return one.side == variation.side && one.line == variation.line; });
    const BlockId id = block == blocks.end() ? noBlock : static_cast<BlockId>(block - blocks.begin());
    if (firing == summary.firings.end() || id == noBlock)
        return {0, id};
    const Seconds delay = summary.orderOfBattle.ruleOf(id, firing->rule).value_or(Rule()).after;
    return {std::min<Tick>(firing->tick + delay / tickSeconds, summary.result.ticks), id};
}

QString causeTitle(const BattleSummary &summary, const Cause &cause, std::optional<Side> you)
{
    QStringList deeds;
    for (const Variation &variation : cause.variations)
        deeds << deedOf(summary, cause, variation, you);
    return capitalised(listText(deeds));
}

QString causeText(const OrderOfBattle &orderOfBattle, const Explanation &explanation, const Cause &cause,
                  std::optional<Side> you)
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
    const Side us = you.value_or(cause.side());
    const QString asFought = percentText(explanation.asFought.winRate(us));
    const QString otherwise = percentText(cause.otherwise.winRate(us));
    sentences << (you ? Words::tr("You win %1 as fought, and %2 %3.").arg(asFought, otherwise, listText(phrases))
                      : Words::tr("%1 wins %2 as fought, and %3 %4.")
                            .arg(capitalised(withArticle(sideName(battle, us))), asFought, otherwise,
                                 listText(phrases)));
    const auto drawn = [](const Odds &odds) { return static_cast<double>(odds.draws()) / odds.runs; };
    if (std::abs(drawn(explanation.asFought) - drawn(cause.otherwise)) >= 0.2)
        sentences << Words::tr("Draws go from %1 to %2.")
                         .arg(percentText(drawn(explanation.asFought)), percentText(drawn(cause.otherwise)));
    else if (std::abs(explanation.asFought.winRate(us) - cause.otherwise.winRate(us)) < 0.1)
        sentences << Words::tr("The margin of victory moves by %1 of an army.")
                         .arg(percentText(std::abs(cause.marginChange)));
    return sentences.join(' ');
}

QString conclusionText(const BattleSummary &summary, const Explanation &explanation, std::optional<Side> you)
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
    double share = winner ? odds.winRate(*winner) : static_cast<double>(odds.draws()) / odds.runs;
    QString luck = Words::tr("It could have gone another way: %1 of such battles end like this one.");
    if (share >= 0.8)
        luck = Words::tr("Luck played little part: %1 of such battles end like this one.");
    else if (share < 0.35)
        luck = Words::tr("It was largely luck: only %1 of such battles end like this one.");
    if (you && (odds.winRate(*you) >= 0.5) != (winner == you)) {
        share = odds.winRate(*you);
        luck = winner == you ? Words::tr("This plan wins only %1; you drew one of the good days.")
                             : Words::tr("This plan wins %1; you drew one of the bad days.");
    }
    return (explanation.causes.empty() ? Words::tr("None of the changes tried made a clear difference.") + ' '
                                       : QString())
        + luck.arg(percentText(share));
}

std::string causeJson(const BattleSummary &summary, const Explanation &explanation, const Cause &cause)
{
    const OrderOfBattle &orderOfBattle = summary.orderOfBattle;
    const Variation &variation = cause.variations.front();
    const Rule *rule = variedRule(orderOfBattle.battle, variation);
    const QString text = causeTitle(summary, cause) + ". " + causeText(orderOfBattle, explanation, cause);
    return jsonLine({{"text", text.toStdString()},
                     {"side", variation.side ? OrderedJson(*variation.side) : OrderedJson()},
                     {"sector", variation.line ? OrderedJson(idOf(variation.line->sector)) : OrderedJson()},
                     {"line", variation.line ? OrderedJson(variation.line->index + 1) : OrderedJson()},
                     {"priority", rule ? OrderedJson(rule->priority) : OrderedJson()},
                     {"win_rate", explanation.asFought.winRate(cause.side())},
                     {"win_rate_otherwise", cause.otherwise.winRate(cause.side())}});
}

} // namespace acies::viewer
