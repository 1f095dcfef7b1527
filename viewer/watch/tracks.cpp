#include "viewer/watch/tracks.h"

#include "viewer/explain/line_status.h"

namespace acies::viewer {

Tracks::Tracks(Replay &replay, const TroopGroups &groups)
{
    // Each sample may cost the reading of a chunk, so a larger battle gets fewer.
    const int samples = std::clamp(120'000 / std::max(1, static_cast<int>(groups.indexOf.size())), 16, 200);
    const Tick stride = std::max(ticksIn(20), replay.lastTick() / samples);
    m_interval = stride * tickSeconds;
    for (Tick tick = 0; tick <= replay.lastTick(); tick += stride) {
        Diagnostics ignored;
        std::vector<Spot> &spots = m_spots.emplace_back(groups.all.size());
        if (const std::optional<Frame> frame = replay.frame(tick, ignored))
            std::ranges::transform(groups.all, spots.begin(),
                                   [&](const TroopGroup &group) { return spotOf(group, *frame); });
    }
    for (const TroopGroup &group : groups.all) {
        m_sides.push_back(group.side);
        addSweeps(m_sides.size() - 1);
    }
}

Tracks::Spot Tracks::spotOf(const TroopGroup &group, const Frame &frame)
{
    Spot spot{{}, {}, statusOf(group, frame.blocks).isBroken};
    QPolygonF places;
    for (const BlockId id : group.blocks)
        if (const BlockFrame &block = frame.blocks[id];
            block.isVisible() && (block.state == State::Retreat) == spot.isBroken) {
            places << toScene(block.position);
            spot.center += (places.last() - spot.center) / static_cast<double>(places.size());
        }
    // The extent leaves out strays.
    double meanMetres = 0;
    for (const QPointF place : places)
        meanMetres += QLineF(place, spot.center).length() / static_cast<double>(places.size());
    for (const QPointF place : places)
        if (QLineF(place, spot.center).length() <= 2.2 * meanMetres + blockMetres)
            spot.extent |= QRectF(place - QPointF(25, 25), QSizeF(50, 50));
    return spot;
}

/// A sweep lasts while the line keeps moving without turning back, up to a length that fits on the screen.
void Tracks::addSweeps(std::size_t group)
{
    constexpr double leastSpeed = 0.4;
    constexpr double shortestMetres = 140;
    for (std::size_t first = 0, last = 0; first + 1 < m_spots.size(); first = std::max(last, first + 1)) {
        const Spot &start = m_spots[first][group];
        QPolygonF path{start.center};
        QPointF heading;
        double metres = 0;
        for (last = first; last + 1 < m_spots.size() && metres < (start.isBroken ? 300 : 1100); ++last) {
            const Spot &next = m_spots[last + 1][group];
            const QLineF step(path.last(), next.center);
            const QPointF way = unitOf(next.center - path.last());
            if (start.extent.isEmpty() || next.extent.isEmpty() || next.isBroken != start.isBroken
                || step.length() < leastSpeed * m_interval || QPointF::dotProduct(way, heading) < -0.3)
                break;
            path << next.center;
            heading = way;
            metres += step.length();
        }
        const bool hasFledBefore = start.isBroken && first > 1 && m_spots[first - 2][group].isBroken;
        if (QLineF(path.first(), path.last()).length() < shortestMetres || hasFledBefore)
            continue;
        // A few corners make a sweeping curve, where every sample would make a wobbly one.
        QPolygonF corners;
        const qsizetype count = std::min<qsizetype>(path.size() - 1, 4);
        for (qsizetype i = 0; i <= count; ++i)
            corners << path[i * (path.size() - 1) / count];
        m_sweeps.push_back({static_cast<double>(first) * m_interval,
                            static_cast<double>(last) * m_interval,
                            {corners, m_sides[group], start.isBroken, 1, 1.7}});
    }
}

std::size_t Tracks::indexAt(double seconds) const
{
    return std::min(m_spots.size() - 1, static_cast<std::size_t>(std::lround(std::max(0.0, seconds) / m_interval)));
}

QRectF Tracks::extentAt(double seconds, std::optional<Side> side) const
{
    QRectF standing;
    QRectF all;
    for (std::size_t group = 0; const Spot &spot : m_spots[indexAt(seconds)])
        if (const Side own = m_sides[group++]; side.value_or(own) == own) {
            all |= spot.extent;
            standing |= spot.isBroken ? QRectF() : spot.extent;
        }
    return standing.isEmpty() ? all : standing;
}

QRectF Tracks::extentOfLine(int group, double seconds, double lookAhead) const
{
    QRectF extent;
    for (std::size_t i = indexAt(seconds); i <= indexAt(seconds + lookAhead); ++i)
        if (!m_spots[i][group].isBroken)
            extent |= m_spots[i][group].extent;
    return extent;
}

std::vector<Arrow> Tracks::arrowsAt(double seconds) const
{
    std::vector<Arrow> arrows;
    for (const Sweep &sweep : m_sweeps)
        if (const double done = (seconds - sweep.start) / (sweep.end - sweep.start); done > 0 && done < 0.8)
            arrows.emplace_back(sweep.arrow).opacity =
                0.62 * std::min({1.0, (seconds - sweep.start) / 8, (0.8 - done) / 0.35});
    return arrows;
}

} // namespace acies::viewer
