#include "sim/tabletop/language/rules.h"

#include "sim/tabletop/language/compiler.h"

namespace acies::board {

std::string Rules::nameOf(int sort, int value) const
{
    if (sort == intSort)
        return std::to_string(value);
    return value == none ? "none" : sorts[sort].values[value];
}

std::string Rules::nameOf(int sort, const Set &values) const
{
    std::string text;
    for (const int value : values)
        text.append(text.empty() ? "" : ",").append(nameOf(sort, value));
    return '{' + text + '}';
}

int Rules::routineNamed(std::string_view name) const
{
    const auto found =
        std::find_if(routines.begin(), routines.end(), [&](const Routine &each) { return each.name == name; });
    return found == routines.end() ? none : static_cast<int>(found - routines.begin());
}

int Rules::valueNamed(int sort, std::string_view name) const
{
    const std::vector<std::string> &values = sorts[sort].values;
    const auto found = std::find(values.begin(), values.end(), name);
    return found == values.end() ? none : static_cast<int>(found - values.begin());
}

RulesPtr compileRules(std::string source, Faults &faults)
{
    const auto rules = std::make_shared<Rules>();
    rules->source = std::move(source);
    const std::optional<Syntax> file = parseRules(rules->source, faults);
    if (!file)
        return nullptr;
    Names known(*rules);
    declare(*file, known);
    compileRoutines(*file, known);
    const Faults found = known.faults();
    faults.insert(faults.end(), found.begin(), found.end());
    return found.empty() ? rules : nullptr;
}

} // namespace acies::board
