#include "sim/battle/movement/nearest_index.h"

#include <algorithm>

namespace acies {

void NearestIndex::sort()
{
    constexpr float outOfReach = 100 * anyDistanceMetres;
    const auto westOf = [](const Entry &a, const Entry &b) { return a.position.x < b.position.x; };
    for (auto entry = m_entries.begin();
         (entry = std::is_sorted_until(entry, m_entries.end(), westOf)) != m_entries.end();)
        std::rotate(std::upper_bound(m_entries.begin(), entry, *entry, westOf), entry, entry + 1);
    if (const std::size_t size = m_entries.size() + batch; m_xs.size() != size) {
        m_xs.assign(size, outOfReach);
        m_ys.assign(size, outOfReach);
    }
    float south = outOfReach;
    float north = -outOfReach;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const Vec2 position = m_entries[i].position;
        m_xs[i] = position.x;
        m_ys[i] = position.y;
        south = std::min(south, position.y);
        north = std::max(north, position.y);
    }
    m_south = south;
    m_north = north;
}

} // namespace acies
