// The ids by which files and JSON name the values of an enum.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace acies {

/// An enum is named by a function `namesOf(Enum)` beside it, which lists its ids in the order of its values.
template <class... Words> constexpr auto names(Words... words)
{
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class Enum> inline constexpr auto idsOf = namesOf(Enum{});
template <class Enum> inline constexpr std::size_t countOf = idsOf<Enum>.size();

template <class Enum> constexpr std::size_t indexOf(Enum value) { return static_cast<std::size_t>(value); }
template <class Enum> constexpr std::string_view idOf(Enum value) { return idsOf<Enum>[indexOf(value)]; }

template <class Enum> constexpr auto valuesOf()
{
    std::array<Enum, countOf<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

template <class Enum> constexpr std::optional<Enum> fromId(std::string_view id)
{
    for (const Enum value : valuesOf<Enum>())
        if (idOf(value) == id)
            return value;
    return std::nullopt;
}

/// One value for each value of an enum.
template <class Enum, class T> struct ByEnum {
    std::array<T, countOf<Enum>> values{};

    bool operator==(const ByEnum &) const = default;
    constexpr T &operator[](Enum key) { return values[indexOf(key)]; }
    constexpr const T &operator[](Enum key) const { return values[indexOf(key)]; }
};

/// Lower case, with underscores for spaces and hyphens, and our spelling of "centre" and "armor".
std::string normalId(std::string_view typed);
/// True if `normalId(typed)` is `id`. It is quicker, since it copies nothing.
bool spellsId(std::string_view typed, std::string_view id);

} // namespace acies
