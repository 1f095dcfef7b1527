// What a round of marching, fighting or standing does to a block: tiredness, disorder, recovery and stakes.
#pragma once

namespace acies {

struct World;

void tireAndRest(World &world);

} // namespace acies
