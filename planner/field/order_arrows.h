// Arrows that sketch what the orders of the army in the south will make it do.
#pragma once

#include "viewer/field/picture.h"

namespace acies {

/// Every rule of the selected line, and the opening order of each other line.
std::vector<Arrow> orderArrows(const Picture &picture, std::optional<LinePlace> selected);

} // namespace acies
