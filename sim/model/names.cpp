#include "sim/model/names.h"

namespace acies {

std::string normalId(std::string_view typed)
{
    std::string id;
    for (const char letter : typed) {
        if (letter == ' ' || letter == '-')
            id += '_';
        else
            id += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    if (id == "centre")
        return "center";
    if (id == "armor")
        return "armour";
    return id;
}

} // namespace acies
