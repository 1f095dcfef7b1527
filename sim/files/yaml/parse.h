// The strict reader that stands in front of yaml-cpp: one document, no key twice, merges resolved, sizes bounded.
#pragma once

#include "sim/files/yaml/node.h"

#include <optional>

namespace acies {

/// `text` is decoded already. A tree may come back along with errors, such as a repeated key, so that the caller
/// can go on and find the rest in the same pass. Text with no `fileName` is the program's own, or came over a network:
/// its aliases may copy no more than a few times its length, so that it costs about as much to read as to send.
/// The nodes' offsets are into the text as `tidyYaml` leaves it.
std::optional<Node> parseYaml(const std::string &text, const std::string &fileName, Diagnostics &diagnostics);

/// The offset just past the quote that closes the one at `start`, or npos.
std::size_t endOfQuoted(std::string_view text, std::size_t start);

} // namespace acies
