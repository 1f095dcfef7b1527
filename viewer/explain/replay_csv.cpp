#include "viewer/explain/replay_csv.h"

#include "viewer/explain/reasons.h"
#include "viewer/text/csv.h"
#include "viewer/text/terms.h"

namespace acies::viewer {
namespace {

std::optional<int> unlessNoBlock(BlockId id) { return id == noBlock ? std::nullopt : std::optional(id); }

} // namespace

std::string eventsCsv(const BattleSummary &summary)
{
    const OrderOfBattle &orderOfBattle = summary.orderOfBattle;
    std::string text = "time_s,kind,side,side_name,contingent,name,other,x_m,y_m,face,order,priority,text\r\n";
    for (const BattleEvent &event : summary.events)
        text += (CsvRow() << event.tick * tickSeconds << idOf(event.kind) << event.side
                          << sideName(orderOfBattle.battle, event.side) << event.block
                          << blockName(orderOfBattle, event.block) << unlessNoBlock(event.other) << event.position.x
                          << event.position.y << (event.kind == BattleEventKind::Shock ? idOf(event.face) : "")
                          << (event.kind == BattleEventKind::Order ? idOf(event.order) : "") << event.priority
                          << eventText(orderOfBattle, event))
                    .text();
    return text;
}

std::string framesCsvHeading()
{
    return "time_s,id,side,sector,line,type,x_m,y_m,heading_deg,soldiers,cohesion,tiredness,ammunition,state,order,"
           "target,felled,morale\r\n";
}

std::string frameCsv(const OrderOfBattle &orderOfBattle, const Frame &frame)
{
    std::string text;
    for (BlockId id = 0; id < std::ssize(frame.blocks); ++id) {
        const BlockFrame &block = frame.blocks[id];
        const BlockIdentity &identity = orderOfBattle.blocks[id];
        if (block.isVisible())
            text += (CsvRow() << frame.time() << id << identity.side << idOf(identity.line.sector)
                              << identity.line.index + 1 << orderOfBattle.contingentOf(id).type
                              << std::round(block.position.x * 10.0) / 10 << std::round(block.position.y * 10.0) / 10
                              << block.headingDegrees << block.soldiers << block.cohesion << block.tiredness
                              << block.ammunition << idOf(block.state) << idOf(block.order)
                              << unlessNoBlock(block.target.id) << block.lossesInflicted << idOf(block.morale))
                        .text();
    }
    return text;
}

} // namespace acies::viewer
