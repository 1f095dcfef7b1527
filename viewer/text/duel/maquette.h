// Fighters as small solid models, which can be drawn from any side.
#pragma once

#include "sim/tabletop/duel/duel.h"
#include "viewer/text/duel/pen.h"

namespace acies {

/// In metres: x to the model's right, y ahead, z up.
struct Ball {
    double x = 0;
    double y = 0;
    double z = 0;
    double radius = 0;
};

/// The skin stretched over some balls. From every side, its outline is the hull of their circles.
struct Solid {
    /// Flat paint, which shows only from the side that it faces.
    struct Patch {
        Pigment colour = 0;
        Ball facing;
        std::vector<Ball> corners;
    };

    Pigment colour = 0;
    std::vector<Ball> balls;
    std::vector<Patch> patches = {};
};

struct Maquette {
    std::vector<Solid> mount;
    std::vector<Solid> upperWorks; ///< Left out of the fighter's own view, which they would block.
    double eyeMetres = 0; ///< The height that is level with the horizon, in an enemy's view.
    double spanMetres = 0; ///< What fills a picture's height at the shortest range.
    double lengthMetres = 0;
    double rollDegrees = 0; ///< Wings that are seen edge on show nothing.
    Ball seat; ///< Where the own view turns about; its radius is how far behind that the eye is.
};

Maquette maquetteOf(Likeness likeness, Pigment livery);

struct Vantage {
    Ball focus; ///< Its radius is the distance to the eye.
    double headingDegrees = 0; ///< The model's, clockwise from the line of sight.
    double upDegrees = 0; ///< How steeply the eye looks up.
    double rollDegrees = 0;
    double pointsPerMetre = 1; ///< At the focus.
    QPointF at; ///< Where the focus is on paper.
    double haze = 0;
};

/// From the farthest to the nearest.
void drawSolids(Drawing &drawing, const std::vector<Solid> &solids, const Vantage &from);

} // namespace acies
