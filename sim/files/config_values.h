// Single values of a config, by their paths of keys: for tables, sweeps and lists of changes.
#pragma once

#include "sim/files/config_files.h"

namespace acies {

/// {"weapons", "longbow", "range_m"}
using KeyPath = std::vector<std::string>;

/// "weapons.longbow.range_m", and back.
std::string dotted(const KeyPath &path);
KeyPath keyPathOf(std::string_view text);

struct ConfigValue {
    KeyPath path;
    std::string text; ///< As a file would have it. Empty if the key is left out and has no default.
    const Shape *shape = nullptr;
};

/// Every single value, stated or not, in the order of the files.
std::vector<ConfigValue> valuesIn(const GameConfig &config);
const ConfigValue *valueAt(const std::vector<ConfigValue> &values, const KeyPath &path);

struct ConfigChange {
    enum class Kind : std::uint8_t { Changed, Added, Removed };

    Kind kind = Kind::Changed;
    KeyPath path; ///< Of an entry, if it was added or removed.
    std::string before;
    std::string after;
};
constexpr auto namesOf(ConfigChange::Kind /*tag*/) { return names("changed", "added", "removed"); }

std::vector<ConfigChange> changesBetween(const GameConfig &before, const GameConfig &after);

/// States the value in a mod's tree, with the maps that lead to it.
void stateIn(Node &mod, const ConfigValue &value);

} // namespace acies
