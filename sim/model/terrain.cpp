#include "sim/model/terrain.h"

namespace acies {

Terrain::Terrain(const GameConfig &config, const Field &field)
    : m_columns(field.columns), m_rows(field.rows),
      m_halfSize(Vec2{static_cast<float>(m_columns), static_cast<float>(m_rows)} * (blockMetres / 2)),
      m_lastCell{static_cast<float>(m_columns - 1), static_cast<float>(m_rows - 1)}, m_kinds(config.terrain),
      m_ground(static_cast<std::size_t>(m_columns) * m_rows,
               static_cast<std::uint8_t>(entryIndex(m_kinds, config.combat.openGround)))
{
    std::array<std::uint8_t, 256> kindOfLetter{};
    for (std::size_t i = 0; i < m_kinds.size(); ++i) {
        kindOfLetter[static_cast<unsigned char>(m_kinds[i].letter)] = static_cast<std::uint8_t>(i);
        ByEnum<Mobility, float> &slowness = m_slowness.emplace_back();
        for (const Mobility mobility : valuesOf<Mobility>()) {
            float &speed = m_kinds[i].effects[mobility].speed;
            speed = m_kinds[i].passable ? speed : 0;
            slowness[mobility] = speed > 0 ? 1 / speed : 0;
        }
    }
    if (!field.height.empty())
        m_heights.resize(m_ground.size());
    for (Cell cell = 0; cell < std::ssize(m_ground); ++cell) {
        const int fromNorth = m_rows - 1 - cell / m_columns;
        if (!field.ground.empty())
            m_ground[cell] = kindOfLetter[static_cast<unsigned char>(field.ground[fromNorth][cell % m_columns])];
        if (!field.height.empty())
            m_heights[cell] =
                static_cast<float>(field.height[fromNorth][cell % m_columns] - '0') * field.heightStepMetres;
        m_uniform = m_uniform && m_ground[cell] == m_ground[0];
    }
    if (!m_uniform) {
        compareMobilities();
        computeExits();
        computeEasyCells();
    }
}

void Terrain::computeEasyCells()
{
    constexpr int most = std::numeric_limits<std::uint8_t>::max();
    for (const std::uint8_t kind : m_ground)
        m_easyCells.push_back(
            std::ranges::all_of(m_slowness[kind].values, [](float each) { return each > 0 && each <= 1; }) ? most : 0);
    // One sweep spreads the distances from the south-west. The field is then turned round for the other.
    for (int sweep = 0; sweep < 2; ++sweep) {
        for (int row = 0; row < m_rows; ++row)
            for (int column = 0; column < m_columns; ++column) {
                std::uint8_t *here = &m_easyCells[row * m_columns + column];
                int nearest = column > 0 ? here[-1] : most;
                if (row > 0)
                    nearest = std::min<int>({nearest, here[-m_columns - (column > 0 ? 1 : 0)], here[-m_columns],
                                             here[-m_columns + (column + 1 < m_columns ? 1 : 0)]});
                *here = static_cast<std::uint8_t>(std::min<int>(*here, nearest + 1));
            }
        std::ranges::reverse(m_easyCells);
    }
}

void Terrain::compareMobilities()
{
    std::array<bool, 256> isUsed{};
    for (const std::uint8_t kind : m_ground)
        isUsed[kind] = true;
    ByEnum<Mobility, std::vector<float>> slownesses;
    for (const Mobility mobility : valuesOf<Mobility>()) {
        for (std::size_t kind = 0; kind < m_slowness.size(); ++kind)
            slownesses[mobility].push_back(isUsed[kind] ? m_slowness[kind][mobility] : 0);
        m_movesLike[mobility] = static_cast<Mobility>(std::ranges::find(slownesses.values, slownesses[mobility])
                                                      - slownesses.values.begin());
    }
}

void Terrain::computeExits()
{
    m_exits.resize(m_ground.size());
    for (const Mobility mobility : valuesOf<Mobility>())
        for (int row = 0; row < m_rows; ++row)
            for (int column = 0; column < m_columns; ++column) {
                const Cell cell = row * m_columns + column;
                if (canEnter(cell, mobility))
                    m_leastSlowness[mobility] = std::min(m_leastSlowness[mobility], slowness(cell, mobility));
                const auto isOpen = [&](int across, int along) {
                    return column + across >= 0 && column + across < m_columns && row + along >= 0
                        && row + along < m_rows && canEnter(cell + along * m_columns + across, mobility);
                };
                for (unsigned way = 0; way < neighbourOffsets.size(); ++way) {
                    const auto [across, along] = neighbourOffsets[way];
                    if (isOpen(across, along) && (across == 0 || along == 0 || (isOpen(across, 0) && isOpen(0, along))))
                        m_exits[cell][mobility] |= 1U << way;
                }
            }
}

float Terrain::heightAt(Vec2 point) const
{
    if (isLevel())
        return 0;
    const float x =
        std::clamp((point.x + m_halfSize.x) * cellsPerMetre - 0.5F, 0.0F, static_cast<float>(m_columns - 1));
    const float y = std::clamp((point.y + m_halfSize.y) * cellsPerMetre - 0.5F, 0.0F, static_cast<float>(m_rows - 1));
    const int west = static_cast<int>(x);
    const int south = static_cast<int>(y);
    const int east = std::min(west + 1, m_columns - 1);
    const auto along = [&](int row) {
        const float start = m_heights[row * m_columns + west];
        return start + (m_heights[row * m_columns + east] - start) * (x - static_cast<float>(west));
    };
    const float start = along(south);
    return start + (along(std::min(south + 1, m_rows - 1)) - start) * (y - static_cast<float>(south));
}

float Terrain::grade(Vec2 from, Vec2 to) const
{
    return isLevel() ? 0 : gradeOf(heightAt(to) - heightAt(from), distance(from, to));
}

bool Terrain::isInSight(Vec2 from, Vec2 to) const
{
    if (!isLevel()) {
        // The sight line is raised by a rider's height, plus a margin because the height map comes in whole steps.
        constexpr float eyeMetres = 4;
        const float start = heightAt(from) + eyeMetres;
        const float end = heightAt(to) + eyeMetres;
        const int samples = static_cast<int>(distance(from, to) * cellsPerMetre);
        for (int i = 1; i <= samples; ++i) {
            const float share = static_cast<float>(i) / static_cast<float>(samples + 1);
            if (heightAt(from + (to - from) * share) > start + (end - start) * share)
                return false;
        }
    }
    const Cell own = cellAt(from);
    if (m_uniform && !ground(own).sightMetres)
        return true;
    float used = 0;
    return forEachCellAlong(from, to, [&](Cell cell, float metres) {
        if (const std::optional<float> &sight = ground(cell).sightMetres; sight && cell != own)
            used += metres / std::max(1.0F, *sight);
        return used <= 1;
    });
}

} // namespace acies
