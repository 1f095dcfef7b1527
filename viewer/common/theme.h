// Every colour of the program, by day and by night.
#pragma once

#include "sim/model/config.h"

#include <QColor>

#include <array>

namespace acies {

struct GoColours {
    QColor wood, lines, latest, refused;
    std::array<QColor, 8> stones; ///< By team. New teams are named after these.
    QColor numberOnDark, numberOnPale;
};

struct Theme {
    bool dark = false;
    QColor window, card, inset, tint, border, text, muted, faint, accent, highlight, warning;
    QColor good, poor, bad; ///< Of cohesion.
    PerSide<QColor> sides; ///< Of blocks, which carry a white icon.
    PerSide<QColor> inks; ///< Of a side's text and lines, on cards and on the map.
    ByEnum<GroundLook, QColor> ground;
    QColor highGround, beyond, mapInk;
    QColor foliage, timber, shore; ///< Mixed into the ground.
    QColor barBack, starRim, spark; ///< On the blocks and between them.
    GoColours go;

    /// The highlight, dark enough for text.
    QColor caution() const { return highlight.darker(dark ? 100 : 150); }
    QColor ofCohesion(float cohesion) const { return cohesion > 0.6F ? good : cohesion > 0.35F ? poor : bad; }
};

const Theme &lightTheme();
const Theme &darkTheme();
/// The one that suits the application's palette.
const Theme &theme();
/// Sets the application's style, font and palette.
void applyTheme(const Theme &chosen);

QColor faded(QColor colour, double opacity);
QColor mixed(const QColor &from, const QColor &to, double share);

} // namespace acies
