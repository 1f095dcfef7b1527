#include "sim/battle/ai/navigation.h"
#include "sim/battle/morale/ring.h"
#include "sim/battle/orders/orders.h"

namespace acies {

/// The block only stands here. Its state changes to `Retreat` in this tick, and then `flee` moves it.
Intent retreat(const Agent & /*agent*/) { return standIntent(Activity::Fleeing); }

Intent flee(const Agent &agent)
{
    const Block &block = agent.block;
    const Route route = agent.world.pathfinder.escape(agent.pathQuery());
    Escape escape = pastEnemies(agent, route.next);
    const bool slipsThrough = escape.enemy == nullptr || !isRinged(agent.world, block.side, block.position);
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
