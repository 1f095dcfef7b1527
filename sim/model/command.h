// A tactic that several commanders share, each holding some of its sectors.
#pragma once

#include "sim/model/tactic.h"

namespace acies {

using Sectors = ByEnum<Sector, bool>;
inline constexpr Sectors allSectors{{true, true, true}};

/// `tactic` with these sectors of `from`. What concerns the whole plan goes with the center.
inline Tactic withSectors(Tactic tactic, const Sectors &sectors, const Tactic &from)
{
    for (const Sector sector : valuesOf<Sector>())
        if (sectors[sector])
            tactic.sectors[sector] = from.sectors[sector];
    if (sectors[Sector::Center]) {
        tactic.name = from.name;
        tactic.description = from.description;
        tactic.align = from.align;
    }
    return tactic;
}

/// An otherwise blank tactic.
inline Tactic onlySectors(const Sectors &sectors, const Tactic &from) { return withSectors({}, sectors, from); }

inline Sectors justThe(Sector sector)
{
    Sectors sectors;
    sectors[sector] = true;
    return sectors;
}

} // namespace acies
