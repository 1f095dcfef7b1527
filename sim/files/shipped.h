// The files of configs/, which the build puts into the programs.
#pragma once

#include <span>
#include <string_view>

namespace acies {

/// Its path is "shipped:/" and its name in configs/.
struct ShippedFile {
    std::string_view name;
    std::string_view bytes;
};

std::span<const ShippedFile> shippedFiles();

} // namespace acies
