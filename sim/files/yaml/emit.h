// Nodes to YAML text, in the layout of the shipped files.
#pragma once

#include "sim/files/yaml/node.h"

namespace acies {

/// A whole file, ending in a newline.
std::string emitYaml(const Node &root);

/// A value on one line, with brackets and braces.
std::string emitInline(const Node &node);

/// Entry `index` of a map or list in block style. The first line is not indented; the others are, by `indent`.
std::string emitEntry(const Node &collection, std::size_t index, int indent);

} // namespace acies
