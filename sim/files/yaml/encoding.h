// Bytes of a text file, as editors save them, to UTF-8.
#pragma once

#include <optional>
#include <string>

namespace acies {

struct DecodedText {
    std::string text; ///< UTF-8 without a byte-order mark, and with "\n" line ends.
    bool isGuess = false; ///< The bytes were not Unicode, and no other code page can be told from Windows-1252.
};

/// From UTF-8, UTF-16 or Windows-1252. Nothing if the bytes are not text.
std::optional<DecodedText> decodeText(const std::string &bytes);

} // namespace acies
