// The reference page of the YAML files, made from the descriptions that also read and check them.
#pragma once

#include "sim/files/codec.h"

namespace acies {

/// In Markdown.
std::string referencePage(const std::vector<std::pair<std::string, const Shape *>> &kinds);

} // namespace acies
