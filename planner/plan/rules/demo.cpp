#include "planner/plan/rules/demo.h"

#include "sim/formats/game_files.h"
#include "sim/replay/capture.h"

#include <deque>

namespace acies::planner {

using namespace viewer;

namespace {

Path pathOfDemo(const Topic &topic)
{
    const std::string_view id = std::visit([](auto value) { return idOf(value); }, topic);
    return shippedPath("demos/" + std::string(id) + ".battle.yaml");
}

const LineSetup &lineToWatch(const Scenario &scenario)
{
    const auto height = [](const LineSetup &line) {
        return line.side == 0 && !line.rules.empty() ? line.rules.front().rule.priority : -1;
    };
    return *std::max_element(scenario.lines.begin(), scenario.lines.end(),
                             [&](const LineSetup &a, const LineSetup &b) { return height(a) < height(b); });
}

/// Returns the area that the blocks cover in all the frames. Retreating blocks may leave it.
QRectF sceneOf(const std::vector<Frame> &frames)
{
    constexpr double roomMetres = 40;
    QRectF scene;
    for (const Frame &frame : frames)
        for (const BlockFrame &block : frame.blocks)
            if (block.isVisible() && (block.state != State::Retreat || &frame == &frames.front()))
                scene |= QRectF(toScene(block.position) - QPointF(roomMetres, roomMetres),
                                QSizeF(2 * roomMetres, 2 * roomMetres));
    return scene;
}

} // namespace

std::optional<Demo> demoOf(const Topic &topic, Side us)
{
    constexpr std::size_t ticksBefore = ticksIn(50);
    constexpr std::size_t ticksAfter = ticksIn(70);
    Diagnostics diagnostics;
    const std::optional<LoadedBattle> loaded = loadBattle(pathOfDemo(topic), {}, diagnostics);
    const ScenarioPtr scenario = loaded ? prepareScenario(loaded->config, loaded->battle, {}, diagnostics) : nullptr;
    if (!scenario)
        return std::nullopt;
    const LineSetup &line = lineToWatch(*scenario);
    std::deque<Frame> frames;
    std::optional<std::size_t> starts;
    forEachFrame(scenario, 1, [&](const Frame &frame) {
        frames.push_back(frame);
        if (!starts && frames.back().blocks[line.first].ruleIndex == line.rules.front().index)
            starts = frames.size() - 1;
        if (!starts && frames.size() > ticksBefore)
            frames.pop_front();
        // A later rule that shows an order or an event is cut short. Anything else is shown until the battle ends.
        const bool isBrief = std::holds_alternative<Order>(topic) || std::holds_alternative<Trigger>(topic);
        return starts.value_or(0) == 0 || !isBrief || frames.size() <= *starts + ticksAfter;
    });
    if (!starts)
        return std::nullopt;
    Demo demo{{}, {frames.begin(), frames.end()}, *starts, {}};
    demo.scene = sceneOf(demo.frames);
    demo.picture.visuals = makeBattleVisuals(orderOfBattleOf(*scenario), {}, us);
    for (BlockId id = line.first; id < line.end; ++id)
        demo.picture.selected.push_back(id);
    return demo;
}

} // namespace acies::planner
