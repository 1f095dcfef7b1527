// Keeps the flow fields that were used last, up to a limit on their memory.
#pragma once

#include "sim/battle/movement/flow_field.h"

#include <list>
#include <unordered_map>

namespace acies {

class FlowFieldCache {
public:
    explicit FlowFieldCache(const Terrain &terrain) : m_terrain(terrain) {}

    /// Both return a field that is valid until the next call of either.
    FlowField &towards(Cell goal, Mobility mobility);
    FlowField &offTheField(Side side, Mobility mobility) { return towards(-1 - side, mobility); }

private:
    struct Kept {
        std::int64_t key;
        FlowField field;
        std::size_t countedCells = 0;
    };

    void addEdges(FlowField &field, Side side, Mobility mobility) const;
    void makeRoom();

    const Terrain &m_terrain;
    std::list<Kept> m_fields; ///< The one that was used last comes first.
    std::unordered_map<std::int64_t, std::list<Kept>::iterator> m_byKey;
    std::size_t m_cells = 0;
};

} // namespace acies
