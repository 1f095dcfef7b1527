// JSON as the commands print it: one value a line, with its keys in the order in which they were given.
#pragma once

#include <nlohmann/json.hpp>

namespace acies {

using OrderedJson = nlohmann::ordered_json;

/// Without a line end. Bytes that are not UTF-8 become replacement characters.
inline std::string jsonLine(const OrderedJson &json)
{
    return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

} // namespace acies
