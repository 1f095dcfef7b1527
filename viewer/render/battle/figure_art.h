// The artwork of single soldiers, horses and engines, seen from above. Units are metres on the map, where a figure is
// larger than life because it stands for several soldiers. The front is up.
#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace acies::viewer {

/// What a troop type's figures ride, wield and wear.
struct Kit {
    enum class Mount : std::uint8_t { None, Horse, BardedHorse, Chariot, Elephant, Engine };
    enum class Arm : std::uint8_t { Sword, Axe, Spear, Pike, Javelin, Sling, Bow, Longbow, Crossbow };
    enum class Shield : std::uint8_t { None, Small, Round, Oval, Square };
    enum class Head : std::uint8_t { Bare, Cap, Bronze, Steel, Crested };

    Mount mount = Mount::None;
    Arm arm = Arm::Sword;
    Shield shield = Shield::None;
    Head head = Head::Cap;
};

/// Returns the index of the kit that goes with a troop icon. An unknown icon gets a swordsman's.
int kitIndexOf(const QString &icon);
const Kit &kitAt(int index);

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
