#include "sim/tabletop/board/routes.h"

#include "sim/tabletop/board/machine.h"

#include <deque>

namespace acies::board {

std::map<int, std::vector<Choice>> routesOf(const Rules &rules, const Position &position, const Unit &unit)
{
    constexpr std::int64_t mostSteps = 3'000'000;
    constexpr std::size_t mostCells = 400;
    const auto isStep = [&](const Choice &choice) {
        if (choice.action < 0 || choice.arguments.size() != 3)
            return false;
        const std::vector<Parameter> &parameters = rules.routines[choice.action].parameters;
        return parameters[1].type == Type{unit.sort} && parameters[2].type == Type{cellSort}
        && choice.arguments[1][0] == unit.index;
    };
    std::map<int, std::vector<Choice>> routes;
    std::deque<std::pair<Position, std::vector<Choice>>> open{{position, {}}};
    Machine machine(rules, position);
    const auto hasRoom = [&] { return machine.steps() < mostSteps && routes.size() < mostCells; };
    for (; !open.empty() && hasRoom(); open.pop_front()) {
        machine.reset(open.front().first);
        for (const Choice &choice : machine.choices()) {
            if (!isStep(choice) || !hasRoom())
                continue;
            const int cell = choice.arguments[2][0];
            if (cell == unit.cell || routes.contains(cell))
                continue;
            machine.reset(open.front().first);
            machine.choose(choice);
            const Position &after = machine.position();
            if (!after.links[rules.sorts[unit.sort].placement].first(unit.index, cell))
                continue;
            std::vector<Choice> &route = routes[cell] = open.front().second;
            route.push_back(choice);
            if (after.awaiting == Awaiting::Choice && after.chooser == position.chooser && after.stack == position.stack
                && after.locals == position.locals)
                open.emplace_back(after, route);
        }
    }
    return routes;
}

} // namespace acies::board
