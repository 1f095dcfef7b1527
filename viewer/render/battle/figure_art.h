// The artwork of single soldiers, horses and engines, seen from above. Units are metres on the map, where a figure is
// larger than life because it stands for several soldiers. The front is up.
#pragma once

#include "sim/model/config.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace acies::viewer {

/// What a troop type's figures ride, wield and wear.
struct Kit {
    Mount mount = Mount::None;
    Arm arm = Arm::Sword;
    Shield shield = Shield::None;
    Head head = Head::Cap;
    QString picture{}; ///< A mod's own drawing of the soldier.
    int variant = 0; ///< Tells apart the kits that look different, in a sprite cache.
};

Kit kitOf(const GameConfig &config, const ContingentType &type);

enum class Pose : std::uint8_t { Standing, Striking, Fleeing, Fallen };

struct Figure {
    Kit kit;
    Pose pose = Pose::Standing;
    int coat = 0; ///< One of `horseCoats`.
    QColor colour;
    bool hasDarkMarks = false; ///< The second side's shields have a dark device, and the first side's a pale one.
};

inline constexpr int horseCoats = 4;

QRectF boundsOf(const Kit &kit, Pose pose);
void paintFigure(QPainter &painter, const Figure &figure);

/// The banner is upright, with its foot at the origin. The first side's is square, and the second's swallow-tailed.
inline constexpr QRectF bannerBounds(-1.5, -18, 13.5, 19);
void paintBanner(QPainter &painter, const QColor &colour, bool isSwallowTailed, bool isCommanders, int flutter);

} // namespace acies::viewer
