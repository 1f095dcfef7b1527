// Both armies on their field, as they stand when the battle starts.
#pragma once

#include "sim/deploy/formation.h"
#include "sim/model/terrain.h"

namespace acies {

struct DeployedBlock {
    PlacedBlock placed;
    Side side = 0;
    Vec2 position;
};

struct Deployment {
    Field field; ///< With its size filled in.
    Terrain terrain;
    std::vector<DeployedBlock> blocks; ///< Side 0's, then side 1's. A block's position here is its id.
};

/// Problems are reported at the place of their side. Nothing if a side has too many blocks or no ground to stand on.
std::optional<Deployment> deploy(const GameConfig &config, const Battle &battle, const PerSide<Place> &places,
                                 Diagnostics &diagnostics);

} // namespace acies
