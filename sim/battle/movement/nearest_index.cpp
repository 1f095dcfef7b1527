#include "sim/battle/movement/nearest_index.h"

#include <algorithm>

namespace acies {

void NearestIndex::sort()
{
    constexpr float outOfReach = 100 * anyDistanceMetres;
    const auto westOf = [](const Entry &a, const Entry &b) { return a.position.x < b.position.x; };
    // An insertion sort is fastest while the order hardly changes, but it would take quadratic time for a new army.
    std::ptrdiff_t movesLeft = 16 * std::ssize(m_entries);
    for (auto entry = m_entries.begin();
         movesLeft >= 0 && (entry = std::is_sorted_until(entry, m_entries.end(), westOf)) != m_entries.end();) {
        const auto place = std::upper_bound(m_entries.begin(), entry, *entry, westOf);
        std::rotate(place, entry, entry + 1);
        movesLeft -= entry - place;
    }
    if (movesLeft < 0)
        std::ranges::sort(m_entries, westOf);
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
