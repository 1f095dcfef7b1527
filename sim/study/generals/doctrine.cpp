#include "sim/study/generals/doctrine.h"

#include "sim/base/limits.h"

#include <functional>
#include <set>
#include <utility>

namespace acies {

namespace {

using Foot = Doctrine::Foot;
using Horse = Doctrine::Horse;

constexpr const char *hornName = "horn";

/// An army that must attack stops waiting for the enemy after this long.
constexpr Seconds patience = 900;

enum class Role : std::uint8_t { Infantry, Bows, Cavalry, Riders };

std::map<Role, std::set<std::string>> rolesOf(const GameConfig &config, const Army &army)
{
    std::map<std::string, const Contingent *> largest;
    for (const Contingent &troops : army.contingents)
        if (const Contingent *&one = largest[entry(config.types, troops.type).category];
            one == nullptr || troops.soldiers > one->soldiers)
            one = &troops;
    std::map<Role, std::set<std::string>> roles;
    for (const auto &[category, troops] : largest) {
        const ContingentType &type = entry(config.types, troops->type);
        const bool shoots = isShooter(config, type);
        roles[type.mounted ? (shoots ? Role::Riders : Role::Cavalry)
                  : shoots ? Role::Bows
                           : Role::Infantry]
            .insert(category);
    }
    return roles;
}

Rule orderWhen(Order order, Trigger when = Trigger::BattleStart, Seconds after = 0)
{
    Rule rule;
    rule.order = order;
    rule.when = when;
    rule.after = after;
    rule.in =
        when == Trigger::MeleePhase || when == Trigger::EnemyRetreat ? std::optional(Scope::Center) : std::nullopt;
    rule.distanceMetres = traitsOf(when).takesDistance ? std::optional(100.0F) : std::nullopt;
    return rule;
}

Rule goingTo(Rule rule, const Place &place)
{
    rule.to = {place};
    return rule;
}

class PlanWriter {
public:
    PlanWriter(const Doctrine &doctrine, const GameConfig &config, const Battle &battle, Side us)
        : m_doctrine(doctrine), m_own(rolesOf(config, battle.sides[us].army)),
          m_theirs(rolesOf(config, battle.sides[enemyOf(us)].army))
    {
        int lead = 0;
        for (const Landmark &landmark : battle.field.landmarks)
            if (landmark.heldBy) {
                lead += landmark.heldBy == us ? 1 : -1;
                if (landmark.heldBy == us)
                    m_strongPlace.emplace().landmark = landmark.name;
            }
        m_mustAttack = lead <= 0;
        if (!m_strongPlace && !battle.field.height.empty())
            m_strongPlace.emplace().ground = hillId;
        for (const GroundKind &kind : config.terrain)
            if (kind.look == GroundLook::Woods && std::ranges::any_of(battle.field.ground, [&](const std::string &row) {
                    return row.find(kind.letter) != std::string::npos;
                }))
                m_cover.emplace().ground = kind.id;
    }

    Tactic write()
    {
        const bool bowsLead =
            m_doctrine.bows == Doctrine::Bows::Skirmish || m_doctrine.bows == Doctrine::Bows::SkirmishThenFlank;
        if (bowsLead)
            addBows();
        addFoot();
        if (!bowsLead)
            addBows();
        addRiders();
        addHorse();
        if (m_doctrine.reserve != Doctrine::Reserve::None)
            addReserve();
        for (std::vector<Line> &lines : m_tactic.sectors.values)
            for (Line &line : lines)
                tidy(line.rules);
        return m_tactic;
    }

private:
    /// Takes out a horn that nobody waits for, and any rule that then only repeats the one before. Numbers the rest.
    void tidy(std::vector<Rule> &rules) const
    {
        for (std::size_t index = 1; index < rules.size() && !m_isHornAwaited; ++index)
            if (!std::exchange(rules[index].signal, {}).empty() && index == 1 && rules[0].order == rules[1].order
                && rules[0].to.empty())
                rules.erase(rules.begin() + 1);
        for (int priority = 0; Rule &rule : rules)
            rule.priority = ++priority;
    }

    /// Adds a line for each category in the role. Later rules outrank earlier ones.
    void add(Role role, Sector sector, std::vector<Rule> rules, const std::function<void(Line &)> &shape = {})
    {
        const bool awaitsHorn = std::ranges::count(rules, Trigger::Signal, &Rule::when) > 0;
        if (m_mustAttack && rules.front().order == Order::Defend && !awaitsHorn)
            rules.insert(rules.begin() + 1,
                         orderWhen(role == Role::Bows ? Order::RangedAttack : Order::MeleeAttack, Trigger::BattleStart,
                                   patience));
        for (const std::string &category : m_own[role]) {
            Slot slot;
            slot.category = category;
            Line line{std::vector(slotsPerLine(sector), slot), rules};
            if (shape)
                shape(line);
            m_isHornAwaited = m_isHornAwaited || awaitsHorn;
            if (std::ssize(m_tactic.sectors[sector]) < limits::linesPerSector)
                m_tactic.sectors[sector].push_back(line);
        }
    }

    /// The foot sound the horn when they are engaged. Without foot, the melee itself is the signal.
    Rule onHorn(Order order)
    {
        Rule rule = orderWhen(order, m_own[Role::Infantry].empty() ? Trigger::MeleePhase : Trigger::Signal);
        rule.in.reset();
        rule.signalName = rule.when == Trigger::Signal ? hornName : "";
        return rule;
    }

    Rule counterAttack()
    {
        Rule rule = orderWhen(Order::MeleeAttack, Trigger::EnemyRetreat);
        rule.of = m_theirs[Role::Infantry].empty() ? "" : *m_theirs[Role::Infantry].rbegin();
        return rule;
    }

    /// Holds the strong place if the foot do, and otherwise stands.
    Rule waiting(float aheadMetres = 0, float rightMetres = 0) const
    {
        if (m_doctrine.foot != Foot::HoldPlace || !m_strongPlace)
            return {};
        Place place = *m_strongPlace;
        place.aheadMetres = aheadMetres;
        place.rightMetres = rightMetres;
        return goingTo({}, place);
    }

    std::vector<Rule> footRules()
    {
        const auto sounding = [](Order order) {
            Rule rule = orderWhen(order, Trigger::MeleePhase);
            rule.in = Scope::Own;
            rule.signal = hornName;
            return rule;
        };
        const Rule attack = sounding(Order::MeleeAttack);
        switch (m_doctrine.foot) {
        case Foot::Attack:
        case Foot::LeadWithLeft:
        case Foot::LeadWithRight: return {orderWhen(Order::MeleeAttack), attack};
        case Foot::ShootFirst: return {{}, orderWhen(Order::MeleeAttack, Trigger::RangedPhase, 420), attack};
        case Foot::Counter: return {{}, orderWhen(Order::MeleeAttack, Trigger::EnemyNear), attack};
        case Foot::GiveGround: {
            Rule turn = orderWhen(Order::MeleeAttack, Trigger::MeleePhase, 300);
            turn.in = Scope::Own;
            return {{}, sounding(Order::FallBack), turn};
        }
        case Foot::Stand:
        case Foot::HoldPlace: break;
        }
        return {waiting(), m_mustAttack ? attack : sounding(Order::Defend), counterAttack()};
    }

    void addFoot()
    {
        add(Role::Infantry, Sector::Center, footRules(), [this](Line &line) {
            line.depth = m_doctrine.shape == Doctrine::Shape::Deep ? 2 : 1;
            line.spread = m_doctrine.shape == Doctrine::Shape::Wide ? 1.25F
                : m_doctrine.shape == Doctrine::Shape::Widest       ? 1.6F
                                                                    : 1;
            const bool isOblique = m_doctrine.foot == Foot::LeadWithLeft || m_doctrine.foot == Foot::LeadWithRight;
            for (int step = 0; isOblique && step < 4; ++step) {
                Slot &slot = line.slots[m_doctrine.foot == Foot::LeadWithLeft ? step : 3 - step];
                slot.rank = highestRank - step;
                slot.setbackMetres = 50.0F * static_cast<float>(step);
            }
        });
    }

    void addReserve()
    {
        const auto weighing = [](float weight) {
            return [weight](Line &line) {
                for (Slot &slot : line.slots)
                    slot.weight = weight;
            };
        };
        const Rule opening = m_doctrine.foot <= Foot::LeadWithRight ? orderWhen(Order::Advance) : waiting(-120);
        if (m_doctrine.reserve != Doctrine::Reserve::Wings)
            return add(
                Role::Infantry, Sector::Center,
                {opening,
                 onHorn(m_doctrine.reserve == Doctrine::Reserve::Flanking ? Order::FlankAttack : Order::MeleeAttack)},
                weighing(0.4F));
        for (const Sector sector : {Sector::Left, Sector::Right})
            add(Role::Infantry, sector, {opening, onHorn(Order::FlankAttack)}, weighing(0.5F));
    }

    void addBows()
    {
        const Rule spent = orderWhen(Order::FlankAttack, Trigger::OutOfAmmunition);
        switch (m_doctrine.bows) {
        case Doctrine::Bows::Skirmish: return add(Role::Bows, Sector::Center, {orderWhen(Order::Skirmish)});
        case Doctrine::Bows::SkirmishThenFlank:
            return add(Role::Bows, Sector::Center, {orderWhen(Order::Skirmish), spent, onHorn(Order::FlankAttack)});
        case Doctrine::Bows::Behind:
            return add(Role::Bows, Sector::Center,
                       {m_doctrine.foot <= Foot::ShootFirst ? orderWhen(Order::RangedAttack) : waiting(-60)});
        case Doctrine::Bows::Wings:
            for (const Sector sector : {Sector::Left, Sector::Right})
                add(Role::Bows, sector, {orderWhen(Order::Skirmish), spent});
        }
    }

    void addRiders()
    {
        std::vector<Rule> rules{orderWhen(Order::Skirmish)};
        if (m_doctrine.riders != Doctrine::Riders::Skirmish)
            rules.push_back(m_doctrine.riders == Doctrine::Riders::FlankOnHorn
                                ? onHorn(Order::FlankAttack)
                                : orderWhen(Order::FlankAttack, Trigger::OutOfAmmunition));
        for (const Sector sector : {Sector::Left, Sector::Right})
            add(Role::Riders, sector, rules);
    }

    std::vector<Rule> horseRules(Sector sector)
    {
        const Rule wait = waiting(-50, sector == Sector::Left ? -400 : 400);
        Rule charge = orderWhen(Order::MeleeAttack);
        Place rear;
        rear.enemy = EnemyPart::Rear;
        switch (m_doctrine.horse) {
        case Horse::ChargeBows:
            charge.target = m_theirs[Role::Bows].empty() ? "" : *m_theirs[Role::Bows].rbegin();
            [[fallthrough]];
        case Horse::Charge: return {charge, orderWhen(Order::FlankAttack, Trigger::SectorWon)};
        case Horse::Sweep: return {orderWhen(Order::FlankAttack)};
        case Horse::FlankOnHorn: return {wait, onHorn(Order::FlankAttack)};
        case Horse::RearOnHorn: return {wait, goingTo(onHorn(Order::MeleeAttack), rear)};
        case Horse::Ambush: return {m_cover ? goingTo({}, *m_cover) : wait, onHorn(Order::FlankAttack)};
        case Horse::Guard: break;
        }
        Rule flanked = orderWhen(Order::MeleeAttack, Trigger::Flanked);
        flanked.in = Scope::Center;
        return {wait, flanked, counterAttack()};
    }

    void addHorse()
    {
        for (const Sector sector : {Sector::Left, Sector::Right})
            if (m_doctrine.wing != (sector == Sector::Left ? Doctrine::Wing::Right : Doctrine::Wing::Left))
                add(Role::Cavalry, sector, horseRules(sector), [this](Line &line) {
                    for (Rule &rule : line.rules) {
                        rule.pursues =
                            m_doctrine.drill != Doctrine::Drill::NoPursuit || !traitsOf(rule.order).seeksMelee;
                        rule.formation =
                            m_doctrine.drill == Doctrine::Drill::Wedge ? Formation::Wedge : Formation::Line;
                    }
                });
    }

    const Doctrine &m_doctrine;
    std::map<Role, std::set<std::string>> m_own;
    std::map<Role, std::set<std::string>> m_theirs;
    std::optional<Place> m_strongPlace;
    std::optional<Place> m_cover;
    bool m_mustAttack = true;
    bool m_isHornAwaited = false;
    Tactic m_tactic;
};

} // namespace

Doctrine randomDoctrine(Character character, Draws &draws)
{
    Doctrine doctrine{static_cast<Foot>(draws.below(8)),
                      static_cast<Doctrine::Shape>(draws.below(4)),
                      static_cast<Doctrine::Reserve>(draws.below(4)),
                      static_cast<Doctrine::Bows>(draws.below(4)),
                      static_cast<Doctrine::Wing>(draws.below(3)),
                      static_cast<Horse>(draws.below(7)),
                      static_cast<Doctrine::Riders>(draws.below(3)),
                      static_cast<Doctrine::Drill>(draws.below(3))};
    switch (character) {
    case Character::Balanced: break;
    case Character::Rash:
        doctrine.foot = draws.oneOf(std::array{Foot::Attack, Foot::LeadWithLeft, Foot::LeadWithRight});
        doctrine.horse = draws.oneOf(std::array{Horse::Charge, Horse::ChargeBows, Horse::Sweep});
        break;
    case Character::Cautious:
        doctrine.foot = draws.oneOf(std::array{Foot::ShootFirst, Foot::Counter, Foot::Stand, Foot::HoldPlace});
        doctrine.horse = draws.oneOf(std::array{Horse::Guard, Horse::FlankOnHorn});
        break;
    case Character::Horseman:
        doctrine.wing = draws.oneOf(std::array{Doctrine::Wing::Left, Doctrine::Wing::Right});
        doctrine.horse = draws.oneOf(std::array{Horse::Charge, Horse::Sweep, Horse::RearOnHorn});
        break;
    case Character::Ambusher:
        doctrine.foot = draws.oneOf(std::array{Foot::ShootFirst, Foot::Counter, Foot::Stand, Foot::GiveGround});
        doctrine.horse = draws.oneOf(std::array{Horse::Ambush, Horse::Ambush, Horse::RearOnHorn});
        break;
    }
    return doctrine;
}

Doctrine variedDoctrine(Doctrine doctrine, Character character, Draws &draws)
{
    const Doctrine original = doctrine;
    while (doctrine == original) {
        const Doctrine other = randomDoctrine(character, draws);
        const auto sometimesTake = [&](auto... choices) {
            ((doctrine.*choices = (draws.chance(0.22) ? other : doctrine).*choices), ...);
        };
        sometimesTake(&Doctrine::foot, &Doctrine::shape, &Doctrine::reserve, &Doctrine::bows, &Doctrine::wing,
                      &Doctrine::horse, &Doctrine::riders, &Doctrine::drill);
    }
    return doctrine;
}

Tactic tacticOf(const Doctrine &doctrine, const GameConfig &config, const Battle &battle, Side us)
{
    return PlanWriter(doctrine, config, battle, us).write();
}

} // namespace acies
