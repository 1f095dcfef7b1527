// Numbers as people type them, read and written without regard to the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace acies {

struct TypedNumber {
    double value = 0;
    /// Set when the text has a second reading, as "1,500" has where a fraction is allowed.
    std::optional<double> otherReading;
};

/// Accepts leading zeros, groups of three digits, and a decimal comma. Nothing for any other text, NaN included.
std::optional<TypedNumber> parseNumber(std::string_view text, bool wholeExpected);

/// The shortest text that reads back as the same value.
std::string numberText(float value);
std::string numberText(double value);

} // namespace acies
