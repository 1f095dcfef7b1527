// Mends what pasting and JSON writers put into YAML, and what yaml-cpp would refuse or misread.
#pragma once

#include <string>
#include <string_view>

namespace acies {

struct TidyYaml {
    std::string text;
    std::size_t longestBytes = 0; ///< Of the longest value.
    std::size_t longestAt = 0; ///< Its offset in `text`.
    std::size_t longBytes = 0; ///< Of all the values that are longer than a text may be.
};

/// No-break and other wide spaces become plain ones where they indent or separate, and stay inside texts. Blank lines
/// lose their tabs, and JSON's pairs of surrogate escapes become one escape. Every line keeps its number, and tidying
/// twice changes nothing more.
TidyYaml tidyYaml(std::string_view text);

} // namespace acies
