#include "viewer/text/json.h"

#include "viewer/text/terms.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace acies::viewer {

double rounded(double value, double steps) { return std::round(value * steps) / steps + 0.0; }
OrderedJson orNull(const std::optional<double> &value) { return value ? OrderedJson(*value) : OrderedJson(); }
OrderedJson orNull(const std::optional<int> &value) { return value ? OrderedJson(*value) : OrderedJson(); }

std::string placementJson(const Army &army, const PlacedBlocks &formation)
{
    OrderedJson blocks = OrderedJson::array();
    for (const PlacedBlock &block : formation)
        blocks.push_back({{"sector", idOf(block.line.sector)},
                          {"line", block.line.index + 1},
                          {"slot", block.slot + 1},
                          {"type", army.contingents[block.contingent].type},
                          {"soldiers", block.soldiers},
                          {"column", block.column},
                          {"row", block.row()}});
    return jsonLine({{"blocks", blocks}});
}

std::string resultJson(const Battle &battle, const Result &result)
{
    OrderedJson sides;
    for (const Side us : bothSides) {
        const SideResult &side = result.sides[us];
        sides.push_back({{"name", sideName(battle, us).toStdString()},
                         {"soldiers", side.soldiers},
                         {"lost", side.lost},
                         {"lost_in_rout", side.lostInRout},
                         {"fled", side.fled},
                         {"standing", side.standing}});
    }
    return jsonLine({{"winner", orNull(result.winner)},
                     {"reason", idOf(result.reason)},
                     {"seed", result.seed},
                     {"seed_text", std::to_string(result.seed)},
                     {"duration_s", result.duration()},
                     {"ticks", result.ticks},
                     {"contingent_steps", result.blockSteps},
                     {"hash", result.hash},
                     {"sides", sides}});
}

std::string eventJson(const BattleEvent &event)
{
    OrderedJson json{{"time_s", event.tick * tickSeconds},
                     {"kind", idOf(event.kind)},
                     {"side", event.side},
                     {"contingent", event.block},
                     {"x_m", std::lround(event.position.x)},
                     {"y_m", std::lround(event.position.y)}};
    if (event.other != noBlock)
        json["other"] = event.other;
    if (event.kind == BattleEventKind::Order) {
        json["order"] = idOf(event.order);
        json["priority"] = orNull(event.priority);
    } else if (event.kind == BattleEventKind::Shock) {
        json["face"] = idOf(event.face);
    } else if (event.kind == BattleEventKind::Retreat) {
        json["by_order"] = event.byOrder;
    }
    return jsonLine(json);
}

std::string shippedJson(const std::string &path, std::string_view kind, const std::string &name)
{
    return jsonLine({{"path", path}, {"kind", kind}, {"name", name}});
}

} // namespace acies::viewer
