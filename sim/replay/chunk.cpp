#include "sim/replay/chunk.h"

#include "sim/base/limits.h"

#include <zstd.h>

#include <bit>
#include <iterator>
#include <memory>
#include <utility>

namespace acies {
namespace {

constexpr std::int32_t largest = 1 << 29;

/// Lists the stored columns in order. Add new columns at the end: in files that lack one, the field keeps its default.
template <class Block, class Column> constexpr void forEachColumn(Block &block, Column &column)
{
    column.scaled(block.position.x, 10);
    column.scaled(block.position.y, 10);
    column.whole(block.headingDegrees, 0, 359);
    column.whole(block.soldiers, 0, limits::soldiersPerSide);
    column.share(block.cohesion);
    column.share(block.tiredness);
    column.whole(block.ammunition, 0, largest);
    column.code(block.state);
    column.code(block.presence);
    column.flags(block.loose, block.hidden, block.stakes, block.engaged, block.unseen);
    column.code(block.order);
    column.whole(block.ruleIndex, -1, limits::rulesPerLine - 1);
    column.code(block.activity);
    column.code(block.fallback);
    column.block(block.subject);
    column.block(block.attackTarget);
    for (auto *target : {&block.target, &block.runnerUp}) {
        column.block(target->id);
        column.scaled(target->score, 1);
        column.whole(target->facts, 0, 255);
    }
    column.whole(block.lossesInflicted, 0, limits::soldiersPerSide);
    column.whole(block.blocked, 0, largest);
    column.whole(block.idle, 0, largest);
    using enum CohesionLossCause;
    static_assert(countOf<CohesionLossCause> == 9, "Give the new cause a column at the end of this function.");
    for (const auto cause :
         {Missiles, Melee, Shock, FlankAndRear, FleeingFriends, ArmyLosses, Commander, Ground, Terror})
        column.scaled(block.cohesionLost[cause], 1000);
    column.code(block.morale);
    column.code(block.manoeuvre);
    column.whole(block.lineFacingDegrees, -1, 359);
    column.code(block.formation);
}

/// A base for column visitors, which implements the other kinds of column with `whole` and `scaled`.
template <class Self> struct Columns {
    int blocks = 0;

    Self &self() { return static_cast<Self &>(*this); }
    void share(auto &value) { self().scaled(value, 1000, 0, 1000); }
    void block(auto &id) { self().whole(id, noBlock, blocks - 1); }
    template <class Enum> void code(Enum &value) { self().whole(value, 0, countOf<std::remove_const_t<Enum>> - 1); }
};

struct Unpacker : Columns<Unpacker> {
    std::span<const std::int32_t> row; ///< The stored values that are still to be read.

    std::int32_t take() { return std::exchange(row, row.subspan(1)).front(); }
    template <class Value> void whole(Value &value, int /*least*/, int /*most*/)
    {
        if (!row.empty())
            value = static_cast<Value>(take());
    }
    void scaled(float &value, float scale, int /*least*/ = 0, int /*most*/ = 0)
    {
        if (!row.empty())
            value = static_cast<float>(take()) / scale;
    }
    void flags(auto &...flag)
    {
        if (row.empty())
            return;
        const std::int32_t bits = take();
        int bit = 0;
        ((flag = (bits >> bit++ & 1) != 0), ...);
    }
};

struct Ranges : Columns<Ranges> {
    std::vector<std::pair<int, int>> all;

    void whole(auto /*value*/, int least, int most) { all.emplace_back(least, most); }
    void scaled(float /*value*/, float /*scale*/, int least = -largest, int most = largest)
    {
        all.emplace_back(least, most);
    }
    void flags(auto... /*flag*/) { all.emplace_back(0, largest); }
};

std::vector<std::pair<int, int>> columnRanges(int blocks)
{
    Ranges ranges{{blocks}, {}};
    const BlockFrame block;
    forEachColumn(block, ranges);
    return ranges.all;
}

std::size_t columnCount()
{
    static const std::size_t count = columnRanges(0).size();
    return count;
}

constexpr std::size_t longestNumberBytes = 5;
/// The bit set of changed columns is stored as two numbers of this many bits.
constexpr unsigned halfBits = 30;
constexpr int halfMask = (1 << halfBits) - 1;
constexpr int mostColumns = 2 * halfBits;

/// Writes a number as a zigzag varint, with seven bits per byte.
template <class Out> Out put(Out out, std::int32_t value)
{
    std::uint32_t bits = static_cast<std::uint32_t>(value) << 1U ^ static_cast<std::uint32_t>(value >> 31);
    for (; bits >= 0x80; bits >>= 7U)
        *out++ = static_cast<std::uint8_t>(bits | 0x80U);
    *out++ = static_cast<std::uint8_t>(bits);
    return out;
}

/// Writes the delta of each column that has changed, and updates `last`.
struct Packer : Columns<Packer> {
    std::int32_t *last;
    std::uint8_t *out;
    std::uint64_t changed = 0;
    unsigned column = 0;

    void whole(auto value, int /*least*/ = 0, int /*most*/ = 0)
    {
        if (const auto now = static_cast<std::int32_t>(value); now != last[column]) {
            out = put(out, now - std::exchange(last[column], now));
            changed |= std::uint64_t{1} << column;
        }
        ++column;
    }
    void scaled(float value, float scale, int least = -largest, int most = largest)
    {
        const float units = std::clamp(value * scale, static_cast<float>(least), static_cast<float>(most));
        whole(units + std::copysign(0.5F, units));
    }
    void flags(auto... flag)
    {
        int bits = 0;
        int bit = 0;
        ((bits |= static_cast<int>(flag) << bit++), ...);
        whole(bits);
    }
};

class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint8_t> bytes) : m_bytes(bytes) {}

    bool isValid() const { return m_valid; }
    bool isAtEnd() const { return m_at == m_bytes.size(); }

    /// Returns `base` plus the next number. If that is missing or out of range, returns `least` and makes the reader
    /// invalid.
    std::int32_t next(int least, int most, std::int64_t base = 0)
    {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; m_at < m_bytes.size() && shift < 7 * longestNumberBytes; shift += 7) {
            const std::uint8_t byte = m_bytes[m_at++];
            bits |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte >= 0x80)
                continue;
            const std::int64_t value =
                base + (static_cast<std::int64_t>(bits >> 1U) ^ -static_cast<std::int64_t>(bits & 1U));
            if (value >= least && value <= most)
                return static_cast<std::int32_t>(value);
            break;
        }
        m_valid = false;
        return least;
    }

private:
    std::span<const std::uint8_t> m_bytes;
    std::size_t m_at = 0;
    bool m_valid = true;
};

Bytes compressed(const Bytes &plain)
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(size) != 0) // The buffer fits the worst case, so the only possible error is lack of memory.
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

std::optional<Bytes> decompressed(std::span<const std::uint8_t> packed, std::size_t mostBytes)
{
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > mostBytes) // This also rejects zstd's codes for an unknown or unreadable size.
        return std::nullopt;
    Bytes plain(size);
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size)
        return std::nullopt;
    return plain;
}

} // namespace

int ticksPerChunk(std::size_t blocks)
{
    return std::clamp(static_cast<int>(32768 / std::max<std::size_t>(1, blocks)), 8, 128);
}

void ChunkWriter::add(const Frame &frame)
{
    const std::size_t columns = columnCount();
    const bool isFirst = m_ticks++ == 0;
    if (isFirst) {
        m_last = frame.blocks;
        m_values.assign(m_last.size() * columns, 0);
    }
    m_changes.resize(std::max(m_changes.size(), m_used + m_last.size() * (columns + 2) * longestNumberBytes));
    std::uint8_t *end = m_changes.data() + m_used;
    std::array<std::uint8_t, mostColumns * longestNumberBytes> row{};
    for (std::size_t id = 0; id < m_last.size(); ++id) {
        Packer packer{{}, &m_values[id * columns], row.data()};
        if (isFirst || frame.blocks[id] != m_last[id]) {
            m_last[id] = frame.blocks[id];
            forEachColumn(frame.blocks[id], packer);
        }
        end = put(end, static_cast<std::int32_t>(packer.changed & halfMask));
        end = put(end, static_cast<std::int32_t>(packer.changed >> halfBits));
        end = std::copy(row.data(), packer.out, end);
    }
    m_used = end - m_changes.data();

    const auto out = std::back_inserter(m_lossesAndVolleys);
    put(out, static_cast<int>(frame.losses.size()));
    for (const Loss &loss : frame.losses)
        for (const int value : {loss.victim, loss.by, loss.soldiers, static_cast<int>(loss.kind)})
            put(out, value);
    put(out, static_cast<int>(frame.volleys.size()));
    for (const Volley &volley : frame.volleys)
        put(put(out, volley.shooter), volley.target);
}

Bytes ChunkWriter::finish()
{
    Bytes plain;
    for (const int value : {m_ticks, static_cast<int>(m_last.size()), static_cast<int>(columnCount())})
        put(std::back_inserter(plain), value);
    plain.insert(plain.end(), m_changes.data(), m_changes.data() + m_used);
    plain.insert(plain.end(), m_lossesAndVolleys.begin(), m_lossesAndVolleys.end());
    m_ticks = 0;
    m_used = 0;
    m_lossesAndVolleys.clear();
    return compressed(plain);
}

std::optional<Chunk> Chunk::unpack(std::span<const std::uint8_t> packed, Tick first, int ticks, int blocks)
{
    constexpr int mostLossesPerBlock = 16;
    const std::size_t cells = static_cast<std::size_t>(ticks) * blocks;
    const std::optional<Bytes> plain = decompressed(packed, (cells + 1) * 2 * mostColumns * longestNumberBytes);
    if (!plain)
        return std::nullopt;
    NumberReader reader(*plain);
    reader.next(ticks, ticks);
    reader.next(blocks, blocks);
    std::vector<std::pair<int, int>> ranges = columnRanges(blocks);
    const int columns = reader.next(1, mostColumns);
    if (!reader.isValid() || plain->size() < 2 * cells)
        return std::nullopt;

    Chunk chunk;
    chunk.m_first = first;
    chunk.m_blocks = blocks;
    ranges.resize(columns, {-largest, largest});
    // Zero is in the range of every column, so a value that never changes needs no check.
    std::vector<std::int32_t> now(static_cast<std::size_t>(blocks) * columns);
    chunk.m_values.reserve(cells * columns);
    const std::uint64_t everyColumn = (std::uint64_t{1} << columns) - 1;
    for (int tick = 0; tick < ticks; ++tick) {
        for (std::int32_t *row = now.data(); row != now.data() + now.size(); row += columns) {
            std::uint64_t changed = reader.next(0, static_cast<int>(everyColumn & halfMask));
            changed |= static_cast<std::uint64_t>(reader.next(0, static_cast<int>(everyColumn >> halfBits)))
                << halfBits;
            for (; changed != 0; changed &= changed - 1) {
                const int column = std::countr_zero(changed);
                row[column] = reader.next(ranges[column].first, ranges[column].second, row[column]);
            }
        }
        chunk.m_values.insert(chunk.m_values.end(), now.begin(), now.end());
    }
    for (int tick = 0; tick < ticks && reader.isValid(); ++tick) {
        for (Loss &loss : chunk.m_losses.emplace_back(reader.next(0, mostLossesPerBlock * blocks)))
            loss = {reader.next(0, blocks - 1), reader.next(noBlock, blocks - 1),
                    reader.next(0, limits::soldiersPerSide),
                    static_cast<LossKind>(reader.next(0, countOf<LossKind> - 1))};
        for (Volley &volley : chunk.m_volleys.emplace_back(reader.next(0, blocks)))
            volley = {reader.next(0, blocks - 1), reader.next(0, blocks - 1)};
    }
    return reader.isValid() && reader.isAtEnd() ? std::optional(std::move(chunk)) : std::nullopt;
}

Frame Chunk::frame(Tick tick) const
{
    const std::size_t ticks = m_losses.size();
    const std::size_t index = tick - m_first;
    Frame frame{tick, std::vector<BlockFrame>(m_blocks), m_losses[index], m_volleys[index]};
    for (std::size_t id = 0; id < frame.blocks.size(); ++id) {
        const std::size_t columns = m_values.size() / ticks / m_blocks;
        Unpacker unpacker{{}, std::span(m_values).subspan((index * m_blocks + id) * columns, columns)};
        forEachColumn(frame.blocks[id], unpacker);
        if (BlockFrame &block = frame.blocks[id]; block.state == State::Retreat) // Older files have no morale column.
            block.morale = block.fallback == Fallback::Broken ? Morale::Routing : block.morale;
    }
    return frame;
}

} // namespace acies
