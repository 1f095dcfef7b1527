#include "sim/io/yaml/encoding.h"

#include <utf8.h>

namespace acies {
namespace {

DecodedText fromUtf8(const std::string &bytes)
{
    const auto end = utf8::find_invalid(bytes.begin(), bytes.end());
    return {{bytes.begin(), end}, end == bytes.end()};
}

DecodedText fromUtf16(const std::string &bytes)
{
    const std::size_t highByte = bytes.starts_with("\xFF") ? 1 : 0;
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2)
        units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[i + highByte]) << 8U
                                       | static_cast<std::uint8_t>(bytes[i + 1 - highByte]));
    DecodedText decoded{{}, bytes.size() % 2 == 0};
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded.text));
    } catch (const utf8::exception &) {
        decoded.isComplete = false;
    }
    return decoded;
}

} // namespace

DecodedText decodeText(const std::string &bytes)
{
    const bool isUtf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const auto [raw, isComplete] = isUtf16 ? fromUtf16(bytes) : fromUtf8(bytes);

    std::string text;
    text.reserve(raw.size());
    for (std::size_t i = raw.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < raw.size(); ++i) {
        if (raw[i] == '\r' && raw[i + 1] == '\n')
            continue;
        const char letter = raw[i] == '\r' ? '\n' : raw[i];
        if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t')
            return {std::move(text), false};
        text += letter;
    }
    return {std::move(text), isComplete};
}

} // namespace acies
