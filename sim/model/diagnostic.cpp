#include "sim/model/diagnostic.h"

namespace acies {
namespace {

/// A mistake that is made more often than this gets one message for all its places.
constexpr std::size_t mostPlacesListed = 3;
/// Once a file has this many different mistakes of one problem, further ones count as repeats of the last.
constexpr std::size_t mostMistakes = 50;

} // namespace

void Diagnostics::error(Place place, Problem problem, Details details, const std::function<Details()> &hints)
{
    add({Severity::Error, std::move(place), problem, std::move(details)}, hints);
    ++m_errors;
}

void Diagnostics::warning(Place place, Problem problem, Details details)
{
    add({Severity::Warning, std::move(place), problem, std::move(details)}, {});
}

void Diagnostics::add(Diagnostic diagnostic, const std::function<Details()> &hints)
{
    std::vector<Mistake> &known = m_mistakes[{diagnostic.place.file, diagnostic.problem, diagnostic.severity}];
    auto same = std::find_if(known.begin(), known.end(),
                             [&](const Mistake &mistake) { return mistake.details == diagnostic.details; });
    if (same == known.end() && known.size() < mostMistakes)
        same = known.insert(known.end(), {std::move(diagnostic.details), hints ? hints() : Details(), {}});
    (same == known.end() ? known.back() : *same).positions.emplace(diagnostic.place.line, diagnostic.place.column);
}

std::vector<Diagnostic> Diagnostics::sorted() const
{
    std::vector<Diagnostic> list;
    for (const auto &[kind, all] : m_mistakes) {
        const auto &[file, problem, severity] = kind;
        // The first detail is the key. So many wrong values for one key are one habit, such as a unit after each.
        std::vector<Mistake> mistakes;
        for (const Mistake &mistake : all) {
            const auto habit = std::find_if(mistakes.begin(), mistakes.end(), [&](const Mistake &earlier) {
                return earlier.details.size() > 1 && earlier.details.front() == mistake.details.front();
            });
            if (all.size() == mostMistakes && habit != mistakes.end())
                habit->positions.insert(mistake.positions.begin(), mistake.positions.end());
            else
                mistakes.push_back(mistake);
        }
        for (Mistake &mistake : mistakes) {
            mistake.details.insert(mistake.details.end(), mistake.hints.begin(), mistake.hints.end());
            const bool isListedOnce = all.size() == mostMistakes || mistake.positions.size() > mostPlacesListed;
            const int repeats = isListedOnce ? static_cast<int>(mistake.positions.size()) - 1 : 0;
            for (const auto &[line, column] : mistake.positions) {
                list.push_back({severity, {file, line, column}, problem, mistake.details, repeats});
                if (isListedOnce)
                    break;
            }
        }
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const Diagnostic &a, const Diagnostic &b) { return a.place < b.place; });
    return list;
}

} // namespace acies
