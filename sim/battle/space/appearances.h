// Troops that come onto the field late, or out of hiding.
#pragma once

namespace acies {

struct World;

void bringOnArrivals(World &world);
/// Those that have moved or shot, or have an enemy close by.
void revealTheHidden(World &world);

} // namespace acies
