// Addresses single values of a config by their key paths, for tables, sweeps and lists of changes.
#pragma once

#include "sim/formats/config_files.h"

namespace acies {

/// The keys that lead to a value, such as {"weapons", "longbow", "range_m"}.
using KeyPath = std::vector<std::string>;

/// These convert a path to the form "weapons.longbow.range_m", and back.
std::string dotted(const KeyPath &path);
KeyPath keyPathOf(std::string_view text);

struct ConfigValue {
    KeyPath path;
    std::string text; ///< The value as written in a file. Empty if the key is left out and has no default.
    const Schema *schema = nullptr;
};

/// Lists every scalar value in file order, including those that the files leave out.
std::vector<ConfigValue> valuesIn(const GameConfig &config);
const ConfigValue *valueAt(const std::vector<ConfigValue> &values, const KeyPath &path);

struct ConfigChange {
    enum class Kind : std::uint8_t { Changed, Added, Removed };

    Kind kind = Kind::Changed;
    KeyPath path; ///< The value's path, or the entry's path if an entry was added or removed.
    std::string before;
    std::string after;
};
constexpr auto namesOf(ConfigChange::Kind /*tag*/) { return names("changed", "added", "removed"); }

/// Leaves out a mod's name and its new translations.
std::vector<ConfigChange> changesBetween(const GameConfig &before, const GameConfig &after);

} // namespace acies
