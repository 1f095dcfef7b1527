// Finds an army's nearest blocks at any distance. It holds their positions at the start of the round, west to east.
#pragma once

#include "sim/battle/codes.h"

#include <bit>
#include <span>

namespace acies {

/// This is more than the distance between any two blocks.
inline constexpr float anyDistanceMetres = 1e6F;

/// The `Count` nearest blocks so far, nearest first. Ties go to the lower id.
template <std::size_t Count> class Nearest {
public:
    Nearest() { m_keys.fill(~std::uint64_t{0}); }

    /// Returns `noBlock` for a place that is not filled.
    BlockId operator[](std::size_t place) const { return static_cast<BlockId>(m_keys[place]); }
    bool isFull() const { return (*this)[Count - 1] != noBlock; }
    float worstDistanceSquared() const
    {
        return std::bit_cast<float>(static_cast<std::uint32_t>(m_keys.back() >> 32U));
    }

    void offer(BlockId id, float distanceSquared)
    {
        std::uint64_t key = keyOf(id, distanceSquared);
        for (std::uint64_t &kept : m_keys) {
            const std::uint64_t further = key < kept ? kept : key;
            kept = key < kept ? key : kept;
            key = further;
        }
    }

private:
    /// The bits of a positive float sort in the same order as its value.
    static std::uint64_t keyOf(BlockId id, float distanceSquared)
    {
        return std::uint64_t{std::bit_cast<std::uint32_t>(distanceSquared)} << 32U | static_cast<std::uint32_t>(id);
    }

    std::array<std::uint64_t, Count> m_keys{};
};

/// Where the last search from about the same point looked. Any value gives the same answer.
struct SearchHint {
    float metres = 0;
    int first = 0;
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

    /// `update` refreshes an entry, or returns false to drop it.
    template <class Update> void refresh(Update update)
    {
        std::size_t kept = 0;
        for (const Entry &entry : m_entries) {
            m_entries[kept].id = entry.id;
            kept += update(m_entries[kept]) ? 1 : 0;
        }
        m_entries.resize(kept);
    }
    void clear() { m_entries.clear(); }
    void add(const Entry &entry) { m_entries.push_back(entry); }
    /// Call this after any change, before the next search.
    void sort();

    /// Calls `visit` for each entry whose position `isWithin` a shape that lies between `westX` and `eastX`. `isWithin`
    /// should have no branches.
    template <class Shape, class Visit> void forEachIn(float westX, float eastX, Shape isWithin, Visit visit) const
    {
        forEachFrom(indexAt(westX), eastX, isWithin, visit);
    }

    /// Returns the union of `bitsOf(position)` over the entries between `westX` and `eastX`, and over some other
    /// positions. `bitsOf` should have no branches.
    template <class Bits> unsigned unionOver(float westX, float eastX, Bits bitsOf) const
    {
        unsigned bits = 0;
        for (std::ptrdiff_t first = indexAt(westX); first < std::ssize(m_entries) && m_xs[first] <= eastX;
             first += batch)
            bits |= unionOverBatch(first, [&](Vec2 position, std::ptrdiff_t /*lane*/) { return bitsOf(position); });
        return bits;
    }

    /// Searches in growing circles, but need not find a block that is further away than `mostMetres`.
    template <std::size_t Count, class Filter>
    Nearest<Count> nearest(Vec2 point, Filter wanted, SearchHint &hint, float mostMetres = anyDistanceMetres) const
    {
        constexpr float marginMetres = 10;
        const float leastMetres = std::max(0.0F, std::max(m_south - point.y, point.y - m_north));
        if (m_entries.empty() || leastMetres > mostMetres)
            return {};
        for (float metres = std::max(hint.metres, leastMetres + marginMetres);;
             metres += std::max(blockMetres, metres - leastMetres)) {
            metres = std::min(metres, mostMetres);
            const float rounding = 1 + metres / 1000;
            const float half = std::sqrt(squared(metres) - squared(leastMetres)) + rounding;
            if (!isJustWestOf(hint.first, point.x - half))
                hint.first = static_cast<int>(std::max<std::ptrdiff_t>(0, indexAt(point.x - half) - 1));
            Nearest<Count> found;
            forEachFrom(
                hint.first, point.x + half, [=](Vec2 at) { return lengthSquared(at - point) <= squared(metres); },
                [&](const Entry &entry) {
                    if (wanted(entry))
                        found.offer(entry.id, lengthSquared(entry.position - point));
                });
            if (found.isFull() || metres == mostMetres || metres > furthestMetres(point)) {
                hint.metres = found.isFull() ? std::sqrt(found.worstDistanceSquared()) + marginMetres : metres;
                return found;
            }
        }
    }

    BlockId nearestOne(Vec2 point, float likelyMetres) const
    {
        SearchHint hint{likelyMetres};
        return nearest<1>(point, [](const Entry &) { return true; }, hint)[0];
    }

private:
    /// This many entries are tested at once, in a loop that the compiler turns into vector instructions.
    static constexpr std::ptrdiff_t batch = 8;

    /// Returns the index of the first entry at or east of `x`. The search has no branch that depends on `x`.
    std::ptrdiff_t indexAt(float x) const
    {
        std::ptrdiff_t first = 0;
        for (std::size_t count = m_entries.size() + 1; count > 1; count -= count / 2) {
            const auto middle = first + static_cast<std::ptrdiff_t>(count / 2);
            first = m_xs[middle - 1] < x ? middle : first;
        }
        return first;
    }

    /// Returns whether a search eastward from `x` can start at `index`, and wastes little by doing so.
    bool isJustWestOf(std::ptrdiff_t index, float x) const
    {
        return index < std::ssize(m_entries) && (index == 0 || m_xs[index - 1] < x) && m_xs[index + batch / 2] >= x;
    }

    template <class Shape, class Visit>
    void forEachFrom(std::ptrdiff_t first, float eastX, Shape isWithin, Visit visit) const
    {
        static constexpr std::array<unsigned, batch> bitOfLane{1, 2, 4, 8, 16, 32, 64, 128};
        const auto bitIfWithin = [&](Vec2 position, std::ptrdiff_t lane) {
            return bitOfLane[lane] & -static_cast<unsigned>(isWithin(position));
        };
        for (; first < std::ssize(m_entries) && m_xs[first] <= eastX; first += batch)
            for (unsigned bits = unionOverBatch(first, bitIfWithin); bits != 0; bits &= bits - 1)
                visit(m_entries[first + std::countr_zero(bits)]);
    }

    template <class Bits> unsigned unionOverBatch(std::ptrdiff_t first, Bits bitsOf) const
    {
        const float *xs = &m_xs[first];
        const float *ys = &m_ys[first];
        unsigned bits = 0;
#pragma GCC unroll 2
        for (std::ptrdiff_t lane = 0; lane < batch; ++lane)
            bits |= bitsOf(Vec2{xs[lane], ys[lane]}, lane);
        return bits;
    }

    /// No entry is further from `point` than this.
    float furthestMetres(Vec2 point) const
    {
        return 1 + std::max(point.x - m_entries.front().position.x, m_entries.back().position.x - point.x)
            + std::max(point.y - m_south, m_north - point.y);
    }

    std::vector<Entry> m_entries;
    /// The entries' coordinates, followed by a batch of points that are out of every reach.
    std::vector<float> m_xs;
    std::vector<float> m_ys;
    float m_south = 0;
    float m_north = 0;
};

} // namespace acies
