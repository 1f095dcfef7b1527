#include "sim/battle/orders/steps/steps.h"

namespace acies {
namespace {

/// The distance between the centres of blocks that are pressed front to front.
constexpr float pressedMetres = 48;

/// The nearest foe in front of a block, and the nearest on any other face. Either may be null.
struct Foes {
    const Block *front = nullptr;
    const Block *beside = nullptr;
};

Foes nearestFoes(const Agent &agent)
{
    Foes foes;
    for (const Contact &contact : agent.block.contacts) {
        const Block &foe = agent.world.blocks[contact.foe];
        const auto nearer = [&](const Block *other) {
            return other == nullptr || std::pair(agent.gapTo(foe), foe.id) < std::pair(agent.gapTo(*other), other->id)
                ? &foe
                : other;
        };
        if (faceTowards(agent.block, foe.position) == Face::Front)
            foes.front = nearer(foes.front);
        else
            foes.beside = nearer(foes.beside);
    }
    return foes;
}

bool holdsItsGround(const Agent &agent)
{
    const Order order = agent.block.order;
    return traitsOf(order).holdsGround || (order == Order::Advance && agent.ai.orderPhase == AiState::OrderPhase::Done);
}

} // namespace

Intent continueMelee(const Agent &agent)
{
    const Block &block = agent.block;
    const auto [front, beside] = nearestFoes(agent);
    const Block &foe = front != nullptr ? *front : *beside;
    Intent intent = standIntent(Activity::Fighting, foe.id, front != nullptr ? block.heading : agent.towards(foe));
    intent.attackTarget = foe.id;
    if (front == nullptr)
        return intent;
    if (beside != nullptr) {
        intent.activity = Activity::Outflanked;
        intent.subject = beside->id;
        return intent;
    }

    const float slack = dot(foe.position - block.position, block.heading) - pressedMetres;
    constexpr float even = 0.08F;
    float forward = 0;
    if (block.meleeBalance < -even && slack < 3) {
        forward = block.meleeBalance * agent.world.combat.melee.pushSpeed * roundSeconds;
        intent.activity = Activity::GivingGround;
    } else if (slack > 1.5F && (!holdsItsGround(agent) || distance(block.position, agent.ai.post) < 5)) {
        // When following a foe that falls back by order, the block adds the distance that the foe will cover in a
        // round.
        forward = slack
            + (foe.intent.activity == Activity::FallingBack
                   ? std::max(0.0F, dot(foe.velocity, block.heading)) * roundSeconds
                   : 0);
    }
    if (forward != 0) {
        intent.goal = block.position + block.heading * forward;
        intent.speedShare = 1;
    }
    return intent;
}

std::optional<Intent> recoil(const Agent &agent)
{
    const Block &block = agent.block;
    const World &world = agent.world;
    const auto hasFailed = [&](const Contact &contact) {
        const Block &foe = world.blocks[contact.foe];
        return foe.stats->mobility == Mobility::Foot && faceTowards(foe, block.position) == Face::Front
            && foe.cohesion > std::max(block.cohesion - 0.1F, world.combat.cohesion.steadyAt - 0.2F)
            && world.tick - contact.since >= ticksIn(agent.constants().recoilSeconds);
    };
    if (world.tick >= agent.ai.recoilUntil && block.engaged() && std::ranges::all_of(block.contacts, hasFailed)) {
        agent.ai.recoilUntil = world.tick + ticksIn(agent.constants().recoilSeconds);
        agent.ai.post = world.pathfinder.furthestOpen(
            block.position, block.position - block.heading * agent.constants().threatMetres, block.stats->mobility);
    }
    if (world.tick >= agent.ai.recoilUntil || (!block.engaged() && distance(block.position, agent.ai.post) < 1))
        return std::nullopt;
    return runBack(agent, Activity::Recoiling);
}

Intent heldInMelee(const Agent &agent) { return withFallback(Fallback::HeldInMelee, continueMelee(agent)); }

} // namespace acies
