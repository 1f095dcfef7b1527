// Turns intents into steps that keep formed blocks apart and off impassable ground.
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

    /// Returns the blocks that moved or turned in the last `move`.
    std::span<Block *const> movers() const { return m_movers; }
    /// Returns the pairs of enemies that came near enough in the last `move` to touch. A pair may be listed twice.
    std::span<const BlockPair> nearEnemies() const { return m_nearEnemies; }

private:
    struct Step {
        Block *block = nullptr;
        Vec2 offset;
        Vec2 heading;
        float metres = 0;
        bool stuck = false;
        bool arrives = false;
        bool mayLeaveItsCell = false;
    };

    /// How far a step may go in the direction of one neighbour.
    struct Limit {
        Vec2 direction;
        float metres;
        const Block *other;
    };

    struct Request {
        BlockId asked;
        BlockId asker;
        YieldRequest yield;
    };

    void listMovers(World &world);
    static void propose(const World &world, Step &step);
    void constrain(const World &world, Step &step);
    bool findNeighbours(const World &world, const Step &step);
    void findLimits(const Step &step);
    Vec2 slide(const Block &block, Vec2 wantedStep) const;
    Vec2 shortened(Vec2 step) const;
    Vec2 onOpenGround(const World &world, const Block &block, Vec2 step) const;
    void askForRoom(const World &world, const Block &block, Vec2 wantedStep);
    void grantRequests(World &world);

    std::vector<Block *> m_movers;
    std::vector<Step> m_steps;
    std::vector<const Block *> m_neighbours;
    std::vector<Limit> m_limits;
    std::vector<Request> m_requests;
    std::vector<BlockPair> m_nearEnemies;
};

/// Returns loose blocks to close order if they want to form up and no formed friend is in the way.
void formUp(World &world);

} // namespace acies
