// The reference page of the YAML files, made from the descriptions that also read and check them.
#pragma once

#include <string>

namespace acies {

/// In Markdown.
std::string referencePage();

} // namespace acies
