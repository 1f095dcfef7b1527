// The ids by which files and JSON name the values of an enum.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace acies {

/// To give an enum ids, declare a function `namesOf(Enum)` beside it that returns `names(...)` with the ids in the
/// order of the enum's values.
template <class... Words> constexpr auto names(Words... words)
{
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

/// Returns the ids of an enum that has a function `traitsOf(Enum)`. That function is a switch, so the compiler names
/// any value that lacks an id. It must return an empty `id` past the last value.
template <class Enum> constexpr auto namesFromTraits()
{
    constexpr std::size_t count = [] {
        std::size_t found = 0;
        while (!traitsOf(static_cast<Enum>(found)).id.empty())
            ++found;
        return found;
    }();
    std::array<std::string_view, count> ids;
    for (std::size_t i = 0; i < count; ++i)
        ids[i] = traitsOf(static_cast<Enum>(i)).id;
    return ids;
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

/// Returns the ids of the values that have a trait, separated by commas.
template <class Enum, class Trait> std::string idsWith(Trait trait)
{
    std::string ids;
    for (const Enum value : valuesOf<Enum>())
        if (std::invoke(trait, traitsOf(value)))
            ids.append(ids.empty() ? "" : ", ").append(idOf(value));
    return ids;
}

/// An array that is indexed by an enum.
template <class Enum, class T> struct ByEnum {
    std::array<T, countOf<Enum>> values{};

    bool operator==(const ByEnum &) const = default;
    constexpr T &operator[](Enum key) { return values[indexOf(key)]; }
    constexpr const T &operator[](Enum key) const { return values[indexOf(key)]; }
};

/// Returns `typed` in lower case, with underscores for spaces and hyphens. "centre" becomes "center", and "armor"
/// becomes "armour".
std::string normalId(std::string_view typed);
/// Returns whether `normalId(typed)` equals `id`. This is faster, because it avoids the copy.
bool spellsId(std::string_view typed, std::string_view id);

} // namespace acies
