#include "viewer/explain/replay_json.h"

#include "sim/replay/line_frame.h"
#include "viewer/explain/debrief.h"
#include "viewer/explain/reasons.h"
#include "viewer/text/json.h"

#include <nlohmann/json.hpp>

namespace acies::viewer {
namespace {

OrderedJson blockOrNull(BlockId id) { return id == noBlock ? OrderedJson() : OrderedJson(id); }

OrderedJson blockFrameJson(const BattleSummary &summary, const Frame &frame, BlockId id)
{
    const BlockFrame &block = frame.blocks[id];
    const BlockIdentity &identity = summary.orderOfBattle.blocks[id];
    const std::optional<Rule> rule = summary.orderOfBattle.ruleOf(id, block.ruleIndex);
    const bool knowsPlan = summary.knowsPlan[identity.side];
    return {{"id", id},
            {"side", identity.side},
            {"sector", idOf(identity.line.sector)},
            {"line", identity.line.index + 1},
            {"type", summary.orderOfBattle.contingentOf(id).type},
            {"x_m", rounded(block.position.x, 10)},
            {"y_m", rounded(block.position.y, 10)},
            {"heading_deg", block.headingDegrees},
            {"soldiers", block.soldiers},
            {"cohesion", rounded(block.cohesion, 1000)},
            {"tiredness", rounded(block.tiredness, 1000)},
            {"ammunition", block.ammunition},
            {"state", idOf(block.state)},
            {"morale", idOf(block.morale)},
            {"loose", block.loose},
            {"formation", idOf(block.formation)},
            {"order", knowsPlan ? OrderedJson(idOf(block.order)) : OrderedJson()},
            {"priority", rule && knowsPlan ? OrderedJson(rule->priority) : OrderedJson()},
            {"target", blockOrNull(block.target.id)},
            {"why", whyText(summary, frame, id).toStdString()}};
}

} // namespace

std::string frameJson(const BattleSummary &summary, const Frame &frame)
{
    OrderedJson blocks = OrderedJson::array();
    for (BlockId id = 0; id < std::ssize(frame.blocks); ++id)
        if (frame.blocks[id].isVisible())
            blocks.push_back(blockFrameJson(summary, frame, id));
    OrderedJson lines = OrderedJson::array();
    for (const LineFrame &line : linesOf(summary.orderOfBattle, frame))
        lines.push_back({{"side", line.side},
                         {"sector", idOf(line.place.sector)},
                         {"line", line.place.index + 1},
                         {"x_m", rounded(line.position.x, 10)},
                         {"y_m", rounded(line.position.y, 10)},
                         {"facing_deg", line.facingDegrees},
                         {"frontage_m", std::lround(line.frontageMetres)},
                         {"morale", idOf(line.morale)},
                         {"manoeuvre", idOf(line.manoeuvre)}});
    return jsonLine({{"time_s", frame.time()}, {"contingents", std::move(blocks)}, {"lines", std::move(lines)}});
}

std::string sentenceJson(const Sentence &sentence, int paragraph)
{
    OrderedJson json{{"paragraph", paragraph}, {"text", sentence.text.toStdString()}};
    if (const std::optional<BattleEvent> &moment = sentence.moment)
        json.update({{"time_s", moment->tick * tickSeconds},
                     {"contingent", moment->block},
                     {"x_m", std::lround(moment->position.x)},
                     {"y_m", std::lround(moment->position.y)}});
    return jsonLine(json);
}

std::string lineJson(const LineReport &report, Tick lastTick)
{
    OrderedJson rules = OrderedJson::array();
    for (const RuleReport &rule : report.rules) {
        OrderedJson periods = OrderedJson::array();
        for (const auto &[from, to] : rule.periods)
            periods.push_back({from * tickSeconds, to * tickSeconds});
        rules.push_back({{"priority", rule.rule.priority},
                         {"fate", idOf(rule.fate)},
                         {"applied_s", periods},
                         {"text", ruleOutcomeText(rule, lastTick).toStdString()}});
    }
    return jsonLine({{"side", report.side},
                     {"sector", idOf(report.place.sector)},
                     {"line", report.place.index + 1},
                     {"contingents", report.blocks},
                     {"soldiers", report.soldiers},
                     {"lost", report.lost},
                     {"felled", report.lossesInflicted},
                     {"broken", report.broken},
                     {"idle_s", report.idle},
                     {"blocked_s", report.blocked},
                     {"rules", rules}});
}

} // namespace acies::viewer
