#include "sim/files/yaml/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace acies {
namespace {

std::optional<std::string> convert(std::string bytes, const char *from, const char *to = "UTF-8")
{
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char *in = bytes.data();
    char *out = text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = text.size();
    const bool whole = iconv(converter, &in, &inLeft, &out, &outLeft) != static_cast<std::size_t>(-1);
    iconv_close(converter);
    text.resize(text.size() - outLeft);
    return whole ? std::optional(text) : std::nullopt;
}

/// YAML starts with a byte-order mark or an ASCII letter, which tells UTF-16 and its byte order.
const char *unicodeForm(const std::string &bytes)
{
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0'))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0'))
        return "UTF-16BE";
    return "UTF-8";
}

} // namespace

std::optional<DecodedText> decodeText(const std::string &bytes)
{
    std::optional<std::string> decoded = convert(bytes, unicodeForm(bytes));
    // glibc lets numbers beyond Unicode pass as UTF-8, but cannot put them into UTF-16.
    const bool isGuess = !decoded || !convert(*decoded, "UTF-8", "UTF-16LE");
    if (isGuess)
        decoded = convert(bytes, "WINDOWS-1252");
    if (!decoded)
        return std::nullopt;

    const std::string &raw = *decoded;
    std::string text;
    text.reserve(raw.size());
    for (std::size_t i = raw.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < raw.size(); ++i) {
        if (raw[i] != '\r')
            text += raw[i];
        else if (raw[i + 1] != '\n')
            text += '\n';
    }
    const auto isControl = [](unsigned char letter) { return letter < ' ' && letter != '\n' && letter != '\t'; };
    if (std::any_of(text.begin(), text.end(), isControl))
        return std::nullopt;
    return DecodedText{std::move(text), isGuess};
}

} // namespace acies
