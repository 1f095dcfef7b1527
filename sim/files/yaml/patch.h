// Changes a YAML text in place, so that its comments and layout survive a save.
#pragma once

#include "sim/files/yaml/node.h"

namespace acies {

/// `text` is tidied, and `written` is its tree. `before` and `after` are what our writer makes of the file's value and
/// of the edited one; only where those two differ is the text touched. Aliases and odd layouts can defeat the patch, so
/// the caller must read the result back, and use `rewriteKeepingComments` if it is wrong.
std::string patchYaml(const std::string &text, const Node &written, const Node &before, const Node &after);

/// `after` written afresh, under all the comments of `text`.
std::string rewriteKeepingComments(const std::string &text, const Node &after);

} // namespace acies
