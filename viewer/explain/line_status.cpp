#include "viewer/explain/line_status.h"

#include "viewer/text/words.h"

namespace acies::viewer {

namespace {

/// Names the most striking thing that enough of the blocks are doing.
QString doingOf(const std::vector<const BlockFrame *> &standing)
{
    using enum Activity;
    const auto many = [&](double share, const auto &holds) {
        return std::ranges::count_if(standing, [&](const BlockFrame *block) { return holds(*block); })
            >= share * standing.size();
    };
    const auto manyAre = [&](double share, std::initializer_list<Activity> activities) {
        return many(share, [&](const BlockFrame &block) { return std::ranges::count(activities, block.activity) > 0; });
    };
    if (many(0.4, [](const BlockFrame &block) { return block.morale == Morale::Wavering; }))
        return Words::tr("wavering");
    if (many(0.4, [](const BlockFrame &block) { return block.morale == Morale::Rallying; }))
        return Words::tr("rallying");
    if (manyAre(0.25, {Charging}))
        return Words::tr("charging");
    if (manyAre(0.25, {GivingGround, FallingBack, Withdrawing, Recoiling, Evading, Feigning}))
        return Words::tr("giving ground");
    if (manyAre(0.4, {Pursuing}))
        return Words::tr("pursuing");
    if (many(0.15, [](const BlockFrame &block) { return block.engaged; }))
        return Words::tr("fighting");
    if (manyAre(0.25, {Shooting}))
        return Words::tr("shooting");
    if (manyAre(0.4, {SeekingFlank, Outflanking}))
        return Words::tr("going round");
    if (manyAre(0.4, {Marching, Closing, ClosingToRange, Advancing, GoingToPlace}))
        return Words::tr("advancing");
    return many(0.5, [](const BlockFrame &block) { return block.hidden; }) ? Words::tr("in hiding") : QString();
}

} // namespace

LineStatus statusOf(const TroopGroup &group, const std::vector<BlockFrame> &blocks)
{
    LineStatus status;
    std::vector<const BlockFrame *> standing;
    std::size_t out = 0;
    bool hasRouted = false;
    for (const BlockId id : group.blocks) {
        const BlockFrame &block = blocks[id];
        if (block.unseen || block.presence == Presence::Coming)
            continue;
        if (block.presence != Presence::OnField || block.state == State::Retreat) {
            ++out;
            hasRouted = hasRouted || block.morale == Morale::Routing;
            continue;
        }
        standing.push_back(&block);
        status.soldiers += block.soldiers;
        status.cohesion += block.cohesion * static_cast<float>(block.soldiers);
    }
    status.cohesion /= static_cast<float>(std::max(1, status.soldiers));
    status.isBroken = group.isBrokenWith(out);
    if (status.isBroken || standing.empty())
        status.doing = hasRouted ? Words::tr("in flight") : Words::tr("leaving the field");
    else
        status.doing = doingOf(standing);
    return status;
}

} // namespace acies::viewer
