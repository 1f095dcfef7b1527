// What a fighter sees on a page, and the signs for its manoeuvres. The books and the window show the same drawings.
#pragma once

#include "sim/tabletop/duel/tables.h"
#include "viewer/text/duel/pen.h"

namespace acies {

inline constexpr QSizeF duelPictureSize(372, 252);

/// Of any page, the lost one too. It reaches beyond its size, and is to be cropped.
Drawing pictureOn(const DuelBooks &books, Side us, PageNumber page);
/// Its track from above, in a square of this side.
Drawing signOf(const Manoeuvre &manoeuvre, double side, Pigment ink, Pigment faint);

} // namespace acies
