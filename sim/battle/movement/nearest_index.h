// Finds an army's nearest blocks at any distance. It holds their positions at the start of the round, west to east.
#pragma once

#include "sim/battle/codes.h"

#include <limits>
#include <span>

namespace acies {

/// The `Count` nearest blocks so far, nearest first.
template <std::size_t Count> class Nearest {
public:
    Nearest()
    {
        m_ids.fill(noBlock);
        m_distancesSquared.fill(std::numeric_limits<float>::max());
    }

    /// Unfilled entries are `noBlock`.
    const std::array<BlockId, Count> &ids() const { return m_ids; }
    float worstDistanceSquared() const { return m_distancesSquared.back(); }

    void offer(BlockId id, float distanceSquared)
    {
        std::size_t at = Count;
        while (at > 0
               && (distanceSquared < m_distancesSquared[at - 1]
                   || (distanceSquared == m_distancesSquared[at - 1] && id < m_ids[at - 1]))) {
            if (--at + 1 < Count) {
                m_ids[at + 1] = m_ids[at];
                m_distancesSquared[at + 1] = m_distancesSquared[at];
            }
        }
        if (at < Count) {
            m_ids[at] = id;
            m_distancesSquared[at] = distanceSquared;
        }
    }

private:
    std::array<BlockId, Count> m_ids{};
    std::array<float, Count> m_distancesSquared{};
};

class NearestIndex {
public:
    struct Entry {
        Vec2 position;
        BlockId id = noBlock;
        std::int16_t category = 0;
        bool engaged = false;
    };

    std::span<const Entry> entries() const { return m_entries; }

    /// `update` refreshes an entry, or returns false to drop it. The order hardly changes between rounds, so this and
    /// the insertion sort in `sort` take linear time.
    template <class Update> void refresh(Update update)
    {
        std::size_t kept = 0;
        for (Entry &entry : m_entries)
            if (update(entry))
                m_entries[kept++] = entry;
        m_entries.resize(kept);
    }
    void clear() { m_entries.clear(); }
    void add(const Entry &entry) { m_entries.push_back(entry); }
    void sort();

    /// Returns the index of the first entry at or east of `x`.
    std::ptrdiff_t indexAt(float x) const
    {
        return std::partition_point(m_entries.begin(), m_entries.end(),
                                    [x](const Entry &entry) { return entry.position.x < x; })
            - m_entries.begin();
    }

    std::span<const Entry> between(float westX, float eastX) const
    {
        return entries()
            .first(static_cast<std::size_t>(indexAt(eastX)))
            .subspan(static_cast<std::size_t>(indexAt(westX)));
    }

    template <std::size_t Count, class Filter> Nearest<Count> nearest(Vec2 point, Filter wanted) const
    {
        Nearest<Count> found;
        const float leastDistanceSquared = squared(std::max({0.0F, m_south - point.y, point.y - m_north}));
        // Returns false once no entry further out can be among the nearest.
        const auto consider = [&](const Entry &entry) {
            const Vec2 offset = entry.position - point;
            if (squared(offset.x) + leastDistanceSquared > found.worstDistanceSquared())
                return false;
            if (lengthSquared(offset) <= found.worstDistanceSquared() && wanted(entry))
                found.offer(entry.id, lengthSquared(offset));
            return true;
        };
        std::ptrdiff_t east = indexAt(point.x);
        std::ptrdiff_t west = east - 1;
        while (west >= 0 || east < std::ssize(m_entries)) {
            if (east < std::ssize(m_entries))
                east = consider(m_entries[east]) ? east + 1 : std::ssize(m_entries);
            if (west >= 0)
                west = consider(m_entries[west]) ? west - 1 : -1;
        }
        return found;
    }

    BlockId nearestOne(Vec2 point) const
    {
        return nearest<1>(point, [](const Entry &) { return true; }).ids()[0];
    }

private:
    std::vector<Entry> m_entries;
    float m_south = 0;
    float m_north = 0;
};

inline void NearestIndex::sort()
{
    const auto westOf = [](const Entry &a, const Entry &b) { return a.position.x < b.position.x; };
    m_south = std::numeric_limits<float>::max();
    m_north = -m_south;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        m_south = std::min(m_south, entry->position.y);
        m_north = std::max(m_north, entry->position.y);
        if (entry != m_entries.begin() && westOf(*entry, *(entry - 1)))
            std::rotate(std::upper_bound(m_entries.begin(), entry, *entry, westOf), entry, entry + 1);
    }
}

} // namespace acies
