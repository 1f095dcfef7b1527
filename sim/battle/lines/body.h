// Moves the free blocks of a line as one body. A line's decision changes only its own state, its stations and its
// blocks' posts.
#pragma once

#include "sim/battle/world.h"

namespace acies {

struct Body {
    World &world;
    const LineSetup &setup;
    LineState &line;
    std::vector<Block *> &members; ///< The blocks that are free to move with the line.

    Station &stationOf(const Block &block) const { return world.stations[block.id]; }
    Mobility mobility() const { return members.front()->stats->mobility; }
    /// Returns the mean position of the members.
    Vec2 middle() const;
    /// Returns the mean of the members' stations, in the line's axes.
    Vec2 meanOffset() const;
    /// Returns the least box, in `axes`, that holds the members' centres.
    Box extent(LineAxes axes) const;
};

/// What a line's blocks have chosen to attack.
struct Objective {
    const Block *nearest = nullptr; ///< The target that is nearest to its attacker. Fugitives do not count.
    float gapMetres = 0;
    bool liesAhead = false; ///< Some block has its target straight ahead.
};

// body.cpp

/// Gives every block the station in which it was deployed.
void takeDeployedStations(World &world);
/// Returns whether the members are mostly far from their stations, as they are after a fight.
bool isScattered(const Body &body);
/// Returns the middle of the members, as it would be if those who have fallen behind were on their stations.
Vec2 dressedMiddle(const Body &body);
/// Closes the members up into the line's formation. Its ranks face `facing`, and are as deep as they were deployed and
/// at most `mostFiles` wide.
void formRanks(const Body &body, Vec2 facing, int mostFiles = limits::blocksPerSide);
/// Sends the members one round's march along `direction`. Those who are ahead of their stations wait for the rest.
void stepTogether(const Body &body, Vec2 direction);
/// Wheels the line about its inner end for one round. Returns true once it faces `facing`.
bool wheelTowards(const Body &body, Vec2 facing);

// journey.cpp

/// Leads the line to its rule's places, and then into its facing and formation. Returns false if the line should
/// follow its order instead.
bool followJourney(const Body &body);

// enemy_places.cpp

struct EnemyPlace {
    Vec2 point;
    bool isCorner = false; ///< The point is only on the way round to the enemy's rear.
};
/// Returns where to go next to reach a part of the enemy, or nullopt if no enemy is in sight or there is no way round.
std::optional<EnemyPlace> placeByEnemy(const Body &body, const Waypoint &waypoint);

// march.cpp

/// Leads the line to its objective, until part of it has reached the enemy.
void march(const Body &body, const Objective &objective);

/// Keeps each member that has free enemy troops before it marching on them, and drops it from the members.
void keepFront(const Body &body);

// passage.cpp

/// Leads the line through a gap or past an obstacle that lies before `objective`. Returns false if there is none.
bool crossPassage(const Body &body, Vec2 objective);

// go_round.cpp

/// Leads the line round the enemy's end. Returns false once it is round, or cannot get round.
bool goRound(const Body &body, const Objective &objective);

// openings.cpp

/// Takes away the openings that have closed, and keeps the others from being given out again.
void keepOpenings(World &world);
/// Drops from the members the blocks that have an opening, and the blocks that follow those who strike or fight.
void dropStrikers(const Body &body);
/// Gives the members the nearest openings within `reachMetres`, no two the same, and drops them from the members. Those
/// nearest to the enemy choose first. If `direction` is set, only openings on that side of an enemy count.
void shareOutOpenings(const Body &body, float reachMetres, std::optional<Vec2> direction = {});

// guard_ends.cpp

/// Bends back each open end of a standing line that an enemy is coming round, and straightens it afterwards.
void bendBackEnds(const Body &body);
/// Sends free blocks of a standing line against enemies who are fighting on a flank nearby.
void sendHelp(const Body &body);

} // namespace acies
