// The flow graph in Graphviz's dot language.
#pragma once

#include "sim/tabletop/board/position.h"

#include <span>

namespace acies::board {

/// The words on the edges, and the colours as "#rrggbb".
struct GraphStyle {
    std::string yes, no, otherwise, each, done, refused, allowed;
    std::string ink = "#1f252d";
    std::string line = "#636b76";
    std::string paper = "#ffffff";
    std::string dialogue = "#e8eff8";
    std::string active = "#f0c04c";
};

/// Operations are boxes, dialogues double boxes, dice octagons, forks diamonds or ovals, and joins points.
/// The active node of `position` is filled, and the calls that led to it are ringed. Node 3 of routine 1 is "n1_3".
std::string dotText(const Rules &rules, std::span<const int> routines, const Position *position,
                    const GraphStyle &style);

} // namespace acies::board
