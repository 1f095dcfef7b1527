// Finds the outline of a body of troops. Each block adds a soft-edged box to a grid, and the outline is a contour of
// the result, so that neighbours merge into one band and a block that strays pulls a bulge after it.
#pragma once

#include <QPolygonF>

#include <vector>

namespace acies::viewer {

/// One block's part of a band, in scene coordinates.
struct Footprint {
    QPointF center;
    QPointF ahead;
    double halfDepth = 20;
    double disorder = 0; ///< From 0 to 1. The rear and sides of a disordered block are ragged.
};

struct BandOutline {
    std::vector<QPolygonF> loops; ///< Holes are loops too, and run the other way round.
    std::vector<QPolygonF> fronts; ///< The stretches of the loops that face forwards.
};

BandOutline outlineOf(const std::vector<Footprint> &footprints, double cellMetres);

} // namespace acies::viewer
