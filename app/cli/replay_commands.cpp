#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "sim/files/yaml/numbers.h"
#include "sim/replay/replay.h"
#include "viewer/text/reasons.h"

namespace acies {
namespace {

void printFrame(const Chronicle &chronicle, const Frame &frame)
{
    print(Words::tr("At %1").arg(clockText(frame.time())));
    std::vector<QStringList> rows{{Words::tr("Id"), Words::tr("Troops"), "x", "y", Words::tr("Soldiers"),
                                   Words::tr("Cohesion"), Words::tr("Order"), Words::tr("Why")}};
    for (BlockId id = 0; id < std::ssize(frame.blocks); ++id)
        if (const BlockFrame &block = frame.blocks[id]; block.isVisible())
            rows.push_back(
                {QString::number(id), blockName(chronicle.muster, id), QString::number(std::lround(block.position.x)),
                 QString::number(std::lround(block.position.y)), countText(block.soldiers), percentText(block.cohesion),
                 chronicle.knowsPlan[chronicle.muster.blocks[id].side] ? nameOf(block.order) : "?",
                 whyText(chronicle, frame, id)});
    printTable(rows);
}

/// The first tick at or after a time, as a real number, since the time may be far past the end.
double tickAt(double seconds) { return std::ceil(seconds / tickSeconds - 1e-9); }

} // namespace

ExitStatus framesCommand(const Options &options)
{
    Diagnostics diagnostics;
    const std::shared_ptr<Replay> replay = Replay::open(options.files.front(), diagnostics);
    if (!replay)
        return report(diagnostics);
    const double start = options.atSeconds.value_or(0);
    if (tickAt(start) > replay->lastTick())
        diagnostics.error({replay->path().string()}, Problem::PastTheEnd,
                          {numberText(start), std::to_string(replay->lastTick() * tickSeconds)});
    const double period = std::max<double>(options.everySeconds.value_or(0), tickSeconds);
    for (int i = 0; tickAt(start + i * period) <= replay->lastTick() && (i == 0 || options.everySeconds); ++i) {
        const std::optional<Frame> frame = replay->frame(static_cast<Tick>(tickAt(start + i * period)), diagnostics);
        if (!frame)
            break;
        if (options.json)
            printRaw(frameJson(replay->chronicle(), *frame));
        else
            printFrame(replay->chronicle(), *frame);
    }
    return report(diagnostics);
}

ExitStatus eventsCommand(const Options &options)
{
    Diagnostics diagnostics;
    if (const std::shared_ptr<Replay> replay = Replay::open(options.files.front(), diagnostics))
        for (const BattleEvent &event : replay->chronicle().events) {
            if (options.json)
                printRaw(eventJson(event));
            else
                print(clockText(event.tick * tickSeconds).rightJustified(7) + QString("  #%1  ").arg(event.block, -4)
                      + eventText(replay->muster(), event));
        }
    return report(diagnostics);
}

} // namespace acies
