// The pursuit that goes on for miles after a battle, which the field is too small to hold.
#pragma once

namespace acies {

struct World;

/// Takes its toll from each block of a beaten army's foot that is about to leave the field.
void pursueBeyondTheField(World &world);

} // namespace acies
