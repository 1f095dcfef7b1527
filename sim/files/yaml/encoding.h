// Bytes of a text file, as editors save them, to UTF-8.
#pragma once

#include <optional>
#include <string>

namespace acies {

/// UTF-8 without a byte-order mark and with "\n" line ends, from UTF-8, UTF-16 or Windows-1252. Nothing if the bytes
/// are not text.
std::optional<std::string> decodeText(const std::string &bytes);

} // namespace acies
