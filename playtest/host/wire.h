// Converts values to and from JSON, for messages and for the record. A struct becomes convertible by listing its keys
// in `static void fields(auto &self, auto field)`.
#pragma once

#include "playtest/host/protocol.h"
#include "sim/io/json.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace acies::playtest {

using acies::Json;

template <class Value>
concept HasFields = requires(Value &value) { Value::fields(value, [](const char *, auto &) {}); };
template <class Value>
concept IsOptional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept IsList = std::ranges::range<Value> && !std::convertible_to<Value, std::string> && !std::same_as<Value, Json>;

template <class Value> Json toJson(const Value &value)
{
    if constexpr (std::is_enum_v<Value>) {
        return idOf(value);
    } else if constexpr (IsOptional<Value>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (IsList<Value>) {
        Json list = Json::array();
        for (const auto &item : value)
            list.push_back(toJson(item));
        return list;
    } else if constexpr (HasFields<Value>) {
        Json map = Json::object();
        Value::fields(value, [&](const char *key, const auto &part) { map[key] = toJson(part); });
        return map;
    } else {
        return value;
    }
}

/// Throws `Refused`, naming `key`, unless `json` has the value's type. A struct's missing keys keep their defaults.
template <class Value> void readJson(const Json &json, const char *key, Value &value)
{
    const auto expect = [key](bool holds) { refuseUnless(holds, Refusal::BadField, key); };
    if constexpr (std::same_as<Value, Json>) {
        value = json;
    } else if constexpr (std::is_enum_v<Value>) {
        const std::optional<Value> named = json.is_string() ? fromId<Value>(json.get<std::string>()) : std::nullopt;
        expect(named.has_value());
        value = *named;
    } else if constexpr (IsOptional<Value>) {
        if (json.is_null())
            value.reset();
        else
            readJson(json, key, value.emplace());
    } else if constexpr (IsList<Value>) {
        if constexpr (requires { value.resize(0); })
            value.resize(json.size());
        expect(json.is_array() && json.size() == value.size());
        for (std::size_t i = 0; i < value.size(); ++i)
            readJson(json[i], key, value[i]);
    } else if constexpr (HasFields<Value>) {
        expect(json.is_object());
        Value::fields(value, [&](const char *inner, auto &part) {
            if (const auto found = json.find(inner); found != json.end())
                readJson(*found, inner, part);
        });
    } else {
        if constexpr (std::same_as<Value, bool>)
            expect(json.is_boolean());
        else if constexpr (std::is_integral_v<Value>)
            expect(json.is_number_unsigned()
                       ? std::in_range<Value>(json.get<std::uint64_t>())
                       : json.is_number_integer() && std::in_range<Value>(json.get<std::int64_t>()));
        else
            expect(std::is_floating_point_v<Value> ? json.is_number() : json.is_string());
        value = json.get<Value>();
    }
}

template <class Value> Value fromJson(const Json &json, const char *key = "")
{
    Value value{};
    readJson(json, key, value);
    return value;
}

/// Reads one key of a map. The key may be missing only if `Value` is optional.
template <class Value> Value fieldOf(const Json &map, const char *key)
{
    const auto found = map.find(key);
    return found != map.end() ? fromJson<Value>(*found, key) : fromJson<Value>(Json(), key);
}

/// Reads an index into a list of this size. Throws `Refused` if it is out of range.
inline int indexIn(const Json &map, const char *key, std::size_t size)
{
    const int index = fieldOf<int>(map, key);
    refuseUnless(index >= 0 && std::cmp_less(index, size), Refusal::NoSuchThing, key);
    return index;
}

/// Reads a text and trims it. Throws `Refused` if it has more than `mostLetters` characters, or any control character
/// other than a newline or a tab.
std::string textIn(const Json &map, const char *key, std::size_t mostLetters);
/// Works like `textIn`, but returns an empty string if the key is missing.
inline std::string optionalTextIn(const Json &map, const char *key, std::size_t mostLetters)
{
    return map.contains(key) ? textIn(map, key, mostLetters) : std::string();
}

/// Throws `Refused` unless the text is a JSON map that is not nested too deeply.
Json parseMessage(std::string_view text);
/// Bytes that are not UTF-8 become replacement characters.
std::string messageText(const Json &message);

} // namespace acies::playtest
