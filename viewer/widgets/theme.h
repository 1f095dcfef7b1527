// Defines all of the program's colours, for the light and dark themes.
#pragma once

#include "sim/model/config.h"

#include <QColor>
#include <QFont>

#include <array>

namespace acies::viewer {

struct Theme {
    bool dark = false;
    QColor window, card, inset, tint, border, text, muted, faint, accent, highlight, warning;
    QColor good, poor, bad; ///< Colours for high, medium and low cohesion.
    PerSide<QColor> sides; ///< Fill colour of each side's blocks, which carry a white icon.
    PerSide<QColor> inks; ///< Colour of each side's text and lines, on cards and on the map.
    ByEnum<GroundLook, QColor> ground;
    QColor highGround, outsideField, mapInk;
    QColor dryGrass, foliage, timber, shore; ///< Tints that are mixed into the ground colours.
    QColor barBack, starRim, captionTitle; ///< For dark backings, the commander's star, and the titles of captions.

    /// A mod's own colour is dimmed in the dark theme.
    QColor ofGround(const GroundKind &kind) const
    {
        return kind.colour ? QColor(static_cast<QRgb>(*kind.colour)).darker(dark ? 210 : 100) : ground[kind.look];
    }
    /// Returns the highlight colour, darkened enough to be readable as text.
    QColor caution() const { return highlight.darker(dark ? 100 : 150); }
    QColor ofCohesion(float cohesion) const { return cohesion > 0.6F ? good : cohesion > 0.35F ? poor : bad; }
};

const Theme &lightTheme();
const Theme &darkTheme();
/// Returns the light or dark theme, whichever matches the application's palette.
const Theme &theme();
/// Sets the application's style, font and palette.
void applyTheme(const Theme &chosen);

/// Returns the serif font of titles and place names.
QFont displayFont(int pixels);

QColor faded(QColor colour, double opacity);
QColor mixed(const QColor &from, const QColor &to, double share);

} // namespace acies::viewer
