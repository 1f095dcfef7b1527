// What a player may learn of an army whose plan is secret. Each function copies the allowed fields into a blank value,
// so a new field stays hidden until it is listed here.
#pragma once

#include "sim/replay/battle_summary.h"
#include "sim/replay/frame.h"

namespace acies::playtest {

inline BlockFrame asEnemySees(const BlockFrame &block)
{
    BlockFrame seen;
    seen.position = block.position;
    seen.headingDegrees = block.headingDegrees;
    seen.soldiers = block.soldiers;
    seen.cohesion = block.cohesion;
    seen.tiredness = block.tiredness;
    seen.ammunition = block.ammunition;
    seen.state = block.state;
    seen.morale = block.morale;
    seen.presence = block.presence;
    seen.formation = block.formation;
    seen.loose = block.loose;
    seen.hidden = block.hidden;
    seen.stakes = block.stakes;
    seen.engaged = block.engaged;
    seen.unseen = block.unseen;
    seen.attackTarget = block.attackTarget;
    seen.cohesionLost = block.cohesionLost;
    seen.lossesInflicted = block.lossesInflicted;
    return seen;
}

inline BattleEvent asEnemySees(const BattleEvent &event)
{
    BattleEvent seen;
    seen.tick = event.tick;
    seen.kind = event.kind;
    seen.side = event.side;
    seen.block = event.block;
    seen.other = event.other;
    seen.position = event.position;
    seen.face = event.face;
    return seen;
}

inline BlockIdentity asEnemySees(const BlockIdentity &block)
{
    BlockIdentity seen;
    seen.side = block.side;
    seen.line.sector = block.line.sector;
    seen.contingent = block.contingent;
    seen.soldiers = block.soldiers;
    seen.commander = block.commander;
    return seen;
}

} // namespace acies::playtest
