// JSON Schemas of the YAML files, from the descriptions that read them, so that editors can complete and check them.
#pragma once

#include "sim/files/keys.h"

namespace acies {

/// The ids that it offers are those of `config`. The schema of a config is that of a mod, where no key is required.
std::string schemaOf(const Shape &file, const GameConfig &config);

} // namespace acies
