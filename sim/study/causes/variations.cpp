#include "sim/study/causes/variations.h"

#include <algorithm>

namespace acies {
namespace {

void varyLine(Line &line, const Variation &variation)
{
    using enum Variation::Kind;
    const int index = variation.rule.value_or(0);
    switch (variation.kind) {
    case WithoutRule: line.rules.erase(line.rules.begin() + index); break;
    case RuleSooner: line.rules[index].after = 0; break;
    case RuleLater: line.rules[index].after += Variation::delay; break;
    case AwaitMelee: line.rules[index].when = Trigger::MeleePhase; break;
    case GoRound: line.rules[index].order = Order::FlankAttack; break;
    case Skirmish: line.rules[index].order = Order::Skirmish; break;
    case Advance:
        line.rules[index].order = Order::Advance;
        line.rules[index].moveMetres = Variation::metres;
        break;
    case NoPursuit:
        for (Rule &rule : line.rules)
            rule.pursues = false;
        break;
    case AttackAtOnce:
        line.rules.assign(1, Rule());
        line.rules[0].order = Order::MeleeAttack;
        break;
    case Deeper: ++line.depth; break;
    case Shallower: line.depth = (line.depth + 1) / 2; break;
    case NoSetback: line.setbackMetres = 0; break;
    case SetBack: line.setbackMetres = Variation::metres; break;
    default: break;
    }
}

void varyTroops(Contingent &troops, Variation::Kind kind)
{
    using enum Variation::Kind;
    switch (kind) {
    case NoMissiles: troops.ammunition = 0; break;
    case NoStakes: troops.stakes = false; break;
    case NoCommander: troops.commander = false; break;
    case Rested: troops.tiredness = 0; break;
    default: break;
    }
}

std::vector<Variation::Kind> changesTo(const Rule &rule)
{
    using enum Variation::Kind;
    std::vector kinds{WithoutRule};
    if (!isOpening(rule))
        kinds.insert(kinds.end(), {RuleSooner, RuleLater});
    else if (traitsOf(rule.order).seeksMelee)
        kinds.push_back(AwaitMelee);
    else if (rule.order == Order::Defend && !rule.hasMove())
        kinds.push_back(Advance);
    if (rule.order == Order::MeleeAttack && rule.to.empty())
        kinds.push_back(GoRound);
    if (rule.order == Order::RangedAttack)
        kinds.push_back(Skirmish);
    return kinds;
}

void addVariationsOfLine(std::vector<Variation> &all, const BattleSummary &summary, Side us, LinePlace place)
{
    using enum Variation::Kind;
    const Line &line = summary.orderOfBattle.battle.sides[us].tactic.line(place);
    for (int index = 0; index < std::ssize(line.rules); ++index) {
        const auto isThisRule = [&](const RuleFiring &firing) {
            return firing.side == us && firing.line == place && firing.rule == index;
        };
        if (!isOpening(line.rules[index]) && std::ranges::none_of(summary.firings, isThisRule))
            continue;
        for (const Variation::Kind kind : changesTo(line.rules[index]))
            all.push_back({kind, us, place, index});
    }
    for (const Variation::Kind kind : {NoPursuit, AttackAtOnce, Shallower, NoSetback})
        all.push_back({kind, us, place});
    if (line.setbackMetres == 0)
        all.push_back({SetBack, us, place});
    if (line.depth == 1)
        all.push_back({Deeper, us, place});
}

} // namespace

Battle varied(Battle battle, const std::vector<Variation> &variations)
{
    for (const Variation &variation : variations) {
        if (!variation.side) {
            (variation.kind == Variation::Kind::LevelGround ? battle.field.height : battle.field.ground).clear();
        } else if (variation.line) {
            varyLine(battle.sides[*variation.side].tactic.line(*variation.line), variation);
        } else {
            for (Contingent &troops : battle.sides[*variation.side].army.contingents)
                varyTroops(troops, variation.kind);
        }
    }
    // Mirroring comes last, because it moves the lines that the other variations name.
    for (const Variation &variation : variations)
        if (variation.side && variation.kind == Variation::Kind::Mirrored)
            mirror(battle.sides[*variation.side].tactic);
    return battle;
}

ConfigPtr varied(const ConfigPtr &config, const std::vector<Variation> &variations)
{
    if (std::ranges::count(variations, Variation::Kind::CommanderSpared, &Variation::kind) == 0)
        return config;
    auto safe = std::make_shared<GameConfig>(*config);
    safe->combat.commander.risk = 0;
    return safe;
}

std::vector<Variation> variationsOf(const BattleSummary &summary)
{
    using enum Variation::Kind;
    const Battle &battle = summary.orderOfBattle.battle;
    std::vector<Variation> all{{LevelGround}, {OpenGround}};
    for (const Side us : {0, 1}) {
        for (const Variation::Kind kind : {Mirrored, NoMissiles, NoStakes, NoCommander, Rested})
            all.push_back({kind, us});
        for (const LinePlace place : battle.sides[us].tactic.places()) {
            if (std::ranges::any_of(summary.orderOfBattle.blocks, [&](const BlockIdentity &block) {
                    return block.side == us && block.line == place;
                }))
                addVariationsOfLine(all, summary, us, place);
        }
    }
    std::erase_if(all, [&](const Variation &variation) { return varied(battle, {variation}) == battle; });
    if (const auto fall = std::ranges::find(summary.events, BattleEventKind::CommanderLost, &BattleEvent::kind);
        fall != summary.events.end())
        all.push_back({CommanderSpared, fall->side});
    return all;
}

} // namespace acies
