// A block's state machine: the table of transitions between its five states.
#pragma once

#include "sim/battle/codes.h"

namespace acies {

struct World;

enum class StateCondition : std::uint8_t {
    Breaks,
    OrderedToRetreat,
    Collides,
    ContactLost,
    ShockSpent,
    HasShot,
    HasNoShot,
    Rallies
};
constexpr auto namesOf(StateCondition /*tag*/)
{
    return names("breaks", "ordered_to_retreat", "collides", "contact_lost", "shock_spent", "has_shot", "has_no_shot",
                 "rallies");
}

struct Transition {
    State from;
    StateCondition on;
    State to;
};

/// A block takes the first row for its state whose condition holds.
inline constexpr auto transitions = std::to_array<Transition>({
    {State::Moving, StateCondition::Breaks, State::Retreat},
    {State::Moving, StateCondition::OrderedToRetreat, State::Retreat},
    {State::Moving, StateCondition::Collides, State::Shock},
    {State::Moving, StateCondition::HasShot, State::Ranged},
    {State::Ranged, StateCondition::Breaks, State::Retreat},
    {State::Ranged, StateCondition::OrderedToRetreat, State::Retreat},
    {State::Ranged, StateCondition::Collides, State::Shock},
    {State::Ranged, StateCondition::HasNoShot, State::Moving},
    {State::Shock, StateCondition::Breaks, State::Retreat},
    {State::Shock, StateCondition::OrderedToRetreat, State::Retreat},
    {State::Shock, StateCondition::ContactLost, State::Moving},
    {State::Shock, StateCondition::ShockSpent, State::Melee},
    {State::Melee, StateCondition::Breaks, State::Retreat},
    {State::Melee, StateCondition::OrderedToRetreat, State::Retreat},
    {State::Melee, StateCondition::ContactLost, State::Moving},
    {State::Melee, StateCondition::Collides, State::Shock},
    {State::Retreat, StateCondition::Rallies, State::Moving},
});

/// A set of conditions, with one bit for each.
using StateConditions = unsigned;
constexpr StateConditions bitOf(StateCondition condition, bool holds = true)
{
    return static_cast<StateConditions>(holds) << indexOf(condition);
}

constexpr State nextState(State state, StateConditions conditions)
{
    for (const Transition &transition : transitions)
        if (transition.from == state && (conditions & bitOf(transition.on)) != 0)
            return transition.to;
    return state;
}

/// Applies at most one transition to each block.
void changeStates(World &world);

} // namespace acies
