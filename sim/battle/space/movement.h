// Turns intents into steps that keep formed blocks apart and off barred ground.
//
// Each mover closes at most half of its gap to any neighbour, so all can step at once and no position is ever
// corrected afterwards.
#pragma once

#include "sim/battle/block.h"

#include <span>

namespace acies {

struct World;

using BlockPair = std::pair<BlockId, BlockId>;

class Movement {
public:
    void move(World &world);

    /// Those that moved or turned in the last move.
    std::span<Block *const> movers() const { return m_movers; }
    /// The enemies that came near enough in the last move to be touching. A pair may be listed twice.
    std::span<const BlockPair> nearEnemies() const { return m_nearEnemies; }

private:
    struct Step {
        Block *block;
        Vec2 offset;
        Vec2 heading;
        float metres = 0;
        bool stuck = false;
        bool arrives = false;
        bool mayLeaveItsCell = false;
    };

    /// A neighbour that the step must not come too near.
    struct Limit {
        Vec2 direction;
        float metres;
        const Block *other;
    };

    struct Request {
        BlockId asked;
        BlockId asker;
        Yield yield;
    };

    void listMovers(World &world);
    static Step propose(const World &world, Block &block);
    void restrain(const World &world, Step &step);
    void findLimits(const World &world, const Block &block, float stepMetres);
    Vec2 slide(const Block &block, Vec2 wish) const;
    Vec2 shortened(Vec2 step) const;
    Vec2 onOpenGround(const World &world, const Block &block, Vec2 step) const;
    void askForRoom(const World &world, const Block &block, Vec2 wish);
    void grantRequests(World &world);

    std::vector<Block *> m_movers;
    std::vector<Step> m_steps;
    std::vector<Limit> m_limits;
    std::vector<Request> m_requests;
    std::vector<BlockPair> m_nearEnemies;
};

/// Closes the ranks of loose blocks that mean to be formed, once they are clear of their friends.
void formUp(World &world);

} // namespace acies
