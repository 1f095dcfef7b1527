#include "sim/study/coach/edits.h"

#include "sim/base/limits.h"
#include "sim/model/ground_features.h"

namespace acies {
namespace {

/// What the troops of one category of an army can do.
struct Abilities {
    bool canShoot = false; ///< Has a missile weapon with more than two shots.
    bool isMounted = false;
};

std::map<std::string, Abilities> abilitiesOf(const GameConfig &config, const Army &army)
{
    std::map<std::string, Abilities> all;
    for (const Contingent &contingent : army.contingents) {
        const ContingentType &type = entry(config.types, contingent.type);
        Abilities &abilities = all[type.category];
        abilities.canShoot = abilities.canShoot || isShooter(config, type);
        abilities.isMounted = abilities.isMounted || type.mounted;
    }
    return all;
}

Rule ruleOf(Order order, Trigger when = Trigger::BattleStart, std::optional<Scope> in = {}, Seconds after = 0)
{
    constexpr float nearMetres = 150;
    Rule rule;
    rule.order = order;
    rule.when = when;
    rule.in = in;
    rule.after = after;
    rule.distanceMetres = traitsOf(when).takesDistance ? std::optional(nearMetres) : std::nullopt;
    return rule;
}

void putOnTop(Line &line, Rule rule)
{
    std::sort(line.rules.begin(), line.rules.end(),
              [](const Rule &a, const Rule &b) { return a.priority < b.priority; });
    if (std::ssize(line.rules) == limits::rulesPerLine)
        line.rules.pop_back();
    line.rules.push_back(std::move(rule));
    for (int priority = 0; Rule &each : line.rules)
        each.priority = ++priority;
}

void changeLine(Line &line, const Edit &edit)
{
    switch (edit.kind) {
    case Edit::Kind::Orders:
        line.rules.assign(edit.rule.when == Trigger::BattleStart ? 0 : 1, Rule());
        return putOnTop(line, edit.rule);
    case Edit::Kind::ExtraRule: return putOnTop(line, edit.rule);
    case Edit::Kind::Setback: line.setbackMetres = edit.amount; break;
    case Edit::Kind::Depth: line.depth = static_cast<int>(edit.amount); break;
    case Edit::Kind::Spread: line.spread = edit.amount; break;
    case Edit::Kind::Formation:
        for (Rule &rule : line.rules)
            rule.formation = edit.rule.formation;
        break;
    case Edit::Kind::NoPursuit:
        for (Rule &rule : line.rules)
            rule.pursues = rule.pursues && !traitsOf(rule.order).seeksMelee;
        break;
    case Edit::Kind::Move: break;
    }
}

/// Removes the category's lines, and adds new ones that have the rules of the first removed line. A line shared with
/// other categories keeps their slots.
void move(Tactic &tactic, const Edit &edit)
{
    std::optional<Line> model;
    for (std::vector<Line> &lines : tactic.sectors.values)
        std::erase_if(lines, [&](Line &line) {
            if (!holds(line, edit.category))
                return false;
            model = model.value_or(line);
            std::replace_if(
                line.slots.begin(), line.slots.end(), [&](const Slot &slot) { return slot.category == edit.category; },
                Slot::without(Slot::Kind::Empty));
            return std::none_of(line.slots.begin(), line.slots.end(),
                                [](const Slot &slot) { return slot.kind == Slot::Kind::Troops; });
        });
    const ByEnum<Sector, bool> wanted{{edit.placement == Placement::Wings || edit.placement == Placement::LeftWing
                                           || edit.placement == Placement::WholeWidth,
                                       edit.placement == Placement::Front || edit.placement == Placement::Behind
                                           || edit.placement == Placement::WholeWidth,
                                       edit.placement == Placement::Wings || edit.placement == Placement::RightWing
                                           || edit.placement == Placement::WholeWidth}};
    for (const Sector sector : valuesOf<Sector>()) {
        std::vector<Line> &lines = tactic.sectors[sector];
        if (!wanted[sector] || std::ssize(lines) == limits::linesPerSector)
            continue;
        Slot slot;
        slot.category = edit.category;
        lines.insert(edit.placement == Placement::Behind ? lines.end() : lines.begin(),
                     {std::vector(slotsPerLine(sector), slot), model ? model->rules : std::vector<Rule>(1)});
    }
    // Line numbers have changed, so a rule that watched one line now watches that line's whole sector.
    for (std::vector<Line> &lines : tactic.sectors.values)
        for (Line &line : lines)
            for (Rule &rule : line.rules)
                rule.line.reset();
}

void addOrders(std::vector<Edit> &edits, const std::string &category, Abilities abilities,
               const std::map<std::string, Abilities> &enemy)
{
    using enum Trigger;
    const auto add = [&](Edit::Kind kind, const Rule &rule) { edits.push_back({kind, category, rule}); };
    const auto orders = [&](const Rule &rule) { add(Edit::Kind::Orders, rule); };
    orders(ruleOf(Order::Defend));
    for (const Order order : {Order::MeleeAttack, Order::FlankAttack}) {
        for (const Rule &rule : {ruleOf(order), ruleOf(order, MeleePhase), ruleOf(order, MeleePhase, Scope::Center),
                                 ruleOf(order, MeleePhase, Scope::Center, 180)})
            orders(rule);
        add(Edit::Kind::ExtraRule, ruleOf(order, abilities.canShoot ? OutOfAmmunition : SectorWon));
    }
    for (const Trigger when : {RangedPhase, EnemyNear, EnemyRetreat})
        orders(ruleOf(Order::MeleeAttack, when));
    add(Edit::Kind::ExtraRule, ruleOf(Order::MeleeAttack, EnemyRetreat, {}, 300));
    add(Edit::Kind::ExtraRule, ruleOf(Order::FallBack, MeleePhase, Scope::Own));
    if (abilities.canShoot) {
        orders(ruleOf(Order::Skirmish));
        orders(ruleOf(Order::RangedAttack));
        add(Edit::Kind::ExtraRule, ruleOf(Order::Withdraw, EnemyNear));
    }
    for (const auto &[target, unused] : abilities.isMounted ? enemy : std::map<std::string, Abilities>()) {
        Rule rule = ruleOf(Order::MeleeAttack);
        rule.target = target;
        orders(rule);
    }
}

/// Returns the strong ground and the landmarks that lie within a short march of the army's front.
std::vector<Place> placesWorthHolding(const Scenario &scenario, Side us)
{
    constexpr float furthestMetres = 1000;
    constexpr std::size_t most = 3;
    const Vec2 front = forwardOf(us) * (-scenario.deployment.field.gapMetres / 2);
    std::vector<Place> places;
    for (const std::string_view ground : {hillId, bridgeId, std::string_view("woods")})
        if (const std::optional<Vec2> point = nearestGround(scenario.deployment.terrain, ground, front, us);
            point && distance(*point, front) < furthestMetres)
            places.emplace_back().ground = ground;
    for (const Landmark &landmark : scenario.battle.field.landmarks)
        if (places.size() < most && distance(landmark.position(), front) < furthestMetres)
            places.emplace_back().landmark = landmark.name;
    return places;
}

void addManoeuvres(std::vector<Edit> &edits, const std::string &category, Abilities abilities,
                   const std::vector<Place> &places)
{
    const auto add = [&](Edit::Kind kind, const Rule &rule) { edits.push_back({kind, category, rule}); };
    const auto going = [](Rule rule, const Place &place) {
        rule.to = {place};
        return rule;
    };
    if (abilities.isMounted) {
        Place rear;
        rear.enemy = EnemyPart::Rear;
        add(Edit::Kind::Orders, going(ruleOf(Order::MeleeAttack, Trigger::MeleePhase, Scope::Center), rear));
        add(Edit::Kind::NoPursuit, {});
    } else {
        for (const Place &place : places)
            add(Edit::Kind::Orders, going(ruleOf(Order::Defend), place));
    }
    Rule formed;
    formed.formation = abilities.isMounted ? Formation::Wedge
        : abilities.canShoot               ? Formation::Loose
                                           : Formation::Square;
    add(Edit::Kind::Formation, formed);
    if (!abilities.canShoot)
        add(Edit::Kind::ExtraRule, ruleOf(Order::Withdraw, Trigger::Wavering));
}

} // namespace

bool holds(const Line &line, const std::string &category)
{
    return std::ranges::any_of(line.slots, [&](const Slot &slot) { return slot.category == category; });
}

Tactic applied(Tactic tactic, const Edit &edit)
{
    if (edit.kind == Edit::Kind::Move)
        move(tactic, edit);
    for (std::vector<Line> &lines : tactic.sectors.values)
        for (Line &line : lines)
            if (holds(line, edit.category))
                changeLine(line, edit);
    return tactic;
}

std::vector<Edit> editsFor(const Scenario &scenario, Side us)
{
    const GameConfig &config = *scenario.config;
    const General &general = scenario.battle.sides[us];
    const Army &enemy = scenario.battle.sides[enemyOf(us)].army;
    const std::vector<Place> places = placesWorthHolding(scenario, us);
    std::vector<Edit> edits;
    for (const auto &[category, abilities] : abilitiesOf(config, general.army)) {
        addOrders(edits, category, abilities, abilitiesOf(config, enemy));
        addManoeuvres(edits, category, abilities, places);
        for (const Placement placement : {Placement::Front, Placement::Behind, Placement::Wings, Placement::LeftWing,
                                          Placement::RightWing, Placement::WholeWidth})
            edits.push_back({Edit::Kind::Move, category, {}, placement});
        for (const auto &[kind, amount] : {std::pair(Edit::Kind::Setback, 0.0F),
                                           {Edit::Kind::Setback, 150},
                                           {Edit::Kind::Depth, 1},
                                           {Edit::Kind::Depth, 2},
                                           {Edit::Kind::Spread, 1},
                                           {Edit::Kind::Spread, 1.5F}})
            edits.push_back({kind, category, {}, {}, amount});
    }
    std::erase_if(edits, [&](const Edit &edit) { return applied(general.tactic, edit) == general.tactic; });
    return edits;
}

Tactic plainPlan(const GameConfig &config, const Army &army)
{
    Tactic tactic;
    for (const bool shooters : {false, true})
        for (const auto &[category, abilities] : abilitiesOf(config, army)) {
            if (abilities.canShoot != shooters)
                continue;
            tactic = applied(
                tactic, {Edit::Kind::Move, category, {}, abilities.isMounted ? Placement::Wings : Placement::Front});
            tactic = applied(tactic,
                             {Edit::Kind::Orders, category, ruleOf(shooters ? Order::Skirmish : Order::MeleeAttack)});
        }
    return tactic;
}

} // namespace acies
