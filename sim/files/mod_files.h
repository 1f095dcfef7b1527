// Starting a designer's mod, and writing values into one.
#pragma once

#include "sim/files/config_values.h"

namespace acies {

/// Makes the folder if need be, with a file that changes nothing yet and `schema` for editors to check it by.
bool startMod(const Path &folder, const std::string &schema, Diagnostics &diagnostics);

/// Each value goes into the file that has its entry already, or else its table. Nothing else in them changes. No file
/// is replaced until all have been written.
bool saveValues(const Path &mod, const std::vector<ConfigValue> &values, Diagnostics &diagnostics);

} // namespace acies
