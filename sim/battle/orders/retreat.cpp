#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/orders.h"

namespace acies {

namespace {

/// Returns whether enemies that still fight stand near the block in nearly every direction.
bool isRinged(const Agent &agent)
{
    unsigned directions = 0;
    agent.world.forEachNear(agent.block.position, agent.world.combat.pursuit.ringMetres, [&](const Block &other) {
        const Vec2 offset = (other.position - agent.block.position) * agent.forward().y;
        if (other.side != agent.block.side && !other.isRouting())
            directions |= 1U << ((offset.x > 0 ? 4U : 0U) + (offset.y > 0 ? 2U : 0U)
                                 + (std::abs(offset.x) > std::abs(offset.y) ? 1U : 0U));
    });
    return static_cast<float>(std::popcount(directions)) >= 8 * agent.world.combat.pursuit.ringShare;
}

} // namespace

/// The block only stands here. Its state changes to `Retreat` in this tick, and then `flee` moves it.
Intent retreat(const Agent & /*agent*/) { return standIntent(Activity::Fleeing); }

Intent flee(const Agent &agent)
{
    const Block &block = agent.block;
    const Route route = agent.world.pathfinder.escape(agent.pathQuery());
    Escape escape = pastEnemies(agent, route.next);
    const bool slipsThrough = escape.enemy == nullptr || !isRinged(agent);
    if (slipsThrough)
        escape = {route.next, nullptr};
    constexpr int trappedCount = 20;
    const bool barred = escape.enemy != nullptr && agent.gapTo(*escape.enemy) < agent.world.combat.pursuit.cutOffMetres;
    const bool cutOff = route.kind == Route::Kind::None || barred || block.stuckCount > trappedCount;
    Intent intent =
        moveIntent(escape.next.value_or(route.next), Pace::Run, cutOff ? Activity::CutOff : Activity::Fleeing,
                   escape.enemy != nullptr ? escape.enemy->id : noBlock);
    intent.speedShare = route.kind == Route::Kind::None ? 0 : block.stats->flightSpeedShare;
    intent.slipsThrough = slipsThrough;
    intent.fallback = block.intent.fallback;
    intent.remainingMetres = route.metres;
    intent.loose = intent.thinksOnArrival = true;
    return intent;
}

} // namespace acies
