#include "viewer/render/battle/outline.h"

#include "viewer/render/field_snapshot.h"
#include "viewer/render/scatter.h"

namespace acies::viewer {

namespace {

constexpr double halfWidthMetres = 31;
constexpr double softMetres = 30;
constexpr double reachMetres = 54;
constexpr float edgeLevel = 0.42F;

class FootprintGrid {
public:
    FootprintGrid(const std::vector<Footprint> &footprints, double cellMetres) : m_cell(cellMetres)
    {
        QPolygonF centers;
        for (const Footprint &footprint : footprints)
            centers << footprint.center / m_cell;
        const double margin = reachMetres / m_cell + 2;
        m_box = centers.boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect();
        m_nodes.resize(static_cast<std::size_t>(m_box.width()) * m_box.height());
        for (const Footprint &footprint : footprints)
            add(footprint);
        // Dividing by the breadth keeps a front straight where two blocks overlap, and the minimum keeps corners
        // square.
        for (Node &node : m_nodes)
            if (node.breadth > 0)
                node.level = std::min(node.breadth, node.weight / std::min(node.breadth, 1.3F));
    }

    /// Marches squares: links each crossed edge of the grid to the next, and then follows the links round.
    BandOutline outline() const
    {
        const int width = m_box.width();
        std::vector<int> next(2 * m_nodes.size(), -1);
        std::vector<int> starts;
        for (int node = 0; node + width + 1 < std::ssize(m_nodes); ++node) {
            const std::array inside{isInside(node), isInside(node + 1), isInside(node + width + 1),
                                    isInside(node + width)};
            if (inside[0] == inside[1] && inside[1] == inside[2] && inside[2] == inside[3])
                continue;
            const std::array edges{2 * node, 2 * (node + 1) + 1, 2 * (node + width), 2 * node + 1};
            for (int leaving = 0; leaving < 4; ++leaving) {
                if (!inside[leaving] || inside[(leaving + 1) % 4])
                    continue;
                int entering = leaving + 1;
                while (!inside[(entering + 1) % 4])
                    ++entering;
                next[edges[leaving]] = edges[entering % 4];
                starts.push_back(edges[leaving]);
            }
        }
        BandOutline found;
        for (const int start : starts) {
            std::vector<int> loop;
            for (int edge = start; next[edge] >= 0; edge = std::exchange(next[edge], -1))
                loop.push_back(edge);
            if (!loop.empty())
                addLoop(found, loop);
        }
        return found;
    }

private:
    struct Node {
        float level = 0;
        float weight = 0; ///< The sum of the blocks' boxes.
        float breadth = 0; ///< The same, with each box's front and rear pushed out.
        float aheadX = 0, aheadY = 0, disorder = 0; ///< Sums, weighted by each block's part of `weight`.
    };

    bool isInside(int node) const { return m_nodes[node].level > edgeLevel; }
    int otherEndOf(int edge) const { return edge / 2 + (edge % 2 == 0 ? 1 : m_box.width()); }
    QPoint placeOf(int node) const { return m_box.topLeft() + QPoint(node % m_box.width(), node / m_box.width()); }

    void add(const Footprint &footprint)
    {
        const auto ramp = [](double away, double half) {
            return std::clamp(0.5 + (half - std::abs(away)) / softMetres, 0.0, 1.0);
        };
        const QPointF ahead = footprint.ahead;
        const QRect near =
            QRectF((footprint.center - QPointF(reachMetres, reachMetres)) / m_cell, QSizeF(2, 2) * reachMetres / m_cell)
                .toAlignedRect();
        for (int row = near.top(); row <= near.bottom(); ++row)
            for (int column = near.left(); column <= near.right(); ++column) {
                const QPointF offset = QPointF(column, row) * m_cell - footprint.center;
                const double across = ramp(QPointF::dotProduct(offset, normalOf(ahead)), halfWidthMetres);
                const double along = ramp(QPointF::dotProduct(offset, ahead), footprint.halfDepth);
                const double weight = across * along;
                Node &node = m_nodes[(row - m_box.top()) * m_box.width() + column - m_box.left()];
                node.weight += static_cast<float>(weight);
                node.breadth += static_cast<float>(across * std::min(1.0, 5 * along));
                node.aheadX += static_cast<float>(weight * ahead.x());
                node.aheadY += static_cast<float>(weight * ahead.y());
                node.disorder += static_cast<float>(weight * footprint.disorder);
            }
    }

    QPointF crossingOf(int edge) const
    {
        const float from = m_nodes[edge / 2].level;
        const double share = (edgeLevel - from) / (m_nodes[otherEndOf(edge)].level - from);
        return (placeOf(edge / 2) + (edge % 2 == 0 ? QPointF(share, 0) : QPointF(0, share))) * m_cell;
    }

    void addLoop(BandOutline &found, const std::vector<int> &edges) const
    {
        constexpr double raggedMetres = 7;
        QPolygonF smooth;
        for (const int edge : edges)
            smooth << crossingOf(edge);
        QPolygonF &loop = found.loops.emplace_back(smooth);
        const qsizetype count = smooth.size();
        bool wasFront = false;
        for (qsizetype i = 0; i <= count; ++i) {
            const int edge = edges[i % count];
            const int inner = isInside(edge / 2) ? edge / 2 : otherEndOf(edge);
            const Node &node = m_nodes[inner];
            const QPointF outwards = -normalOf(unitOf(smooth[(i + 1) % count] - smooth[(i + count - 1) % count]));
            const bool isFront = QPointF::dotProduct(outwards, QPointF(node.aheadX, node.aheadY)) > 0.6 * node.weight;
            if (isFront && !wasFront)
                found.fronts.emplace_back();
            if (isFront)
                found.fronts.back() << smooth[i % count];
            else if (i < count)
                loop[i] += outwards * raggedMetres * node.disorder / node.weight
                    * jitter(placeOf(inner).x(), placeOf(inner).y());
            wasFront = isFront;
        }
    }

    double m_cell;
    QRect m_box; ///< In cells from the scene's origin, so that the outline does not shimmer when the box changes.
    std::vector<Node> m_nodes;
};

} // namespace

BandOutline outlineOf(const std::vector<Footprint> &footprints, double cellMetres)
{
    return footprints.empty() ? BandOutline() : FootprintGrid(footprints, cellMetres).outline();
}

} // namespace acies::viewer
