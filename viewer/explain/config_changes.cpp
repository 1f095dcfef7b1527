#include "viewer/explain/config_changes.h"

#include "sim/io/json.h"
#include "viewer/text/words.h"

#include <nlohmann/json.hpp>

namespace acies::viewer {

QString changeText(const ConfigChange &change)
{
    const QString key = toQt(dotted(change.path));
    const auto value = [](const std::string &text) {
        constexpr std::size_t longest = 80; // A picture's text is far longer.
        return text.empty() ? QString("–") : text.size() > longest ? QString("…") : toQt(text);
    };
    if (change.kind == ConfigChange::Kind::Changed)
        return QString("%1: %2 → %3").arg(key, value(change.before), value(change.after));
    return (change.kind == ConfigChange::Kind::Added ? Words::tr("%1: added") : Words::tr("%1: removed")).arg(key);
}

std::string changeJson(const ConfigChange &change)
{
    return jsonLine({{"key", dotted(change.path)},
                     {"kind", idOf(change.kind)},
                     {"before", change.before},
                     {"after", change.after}});
}

} // namespace acies::viewer
