#include "viewer/watch/loaded_replay.h"

namespace acies::viewer {

LoadedReplayPtr LoadedReplay::open(const Path &path, Diagnostics &diagnostics)
{
    auto loadedReplay = std::make_shared<LoadedReplay>();
    loadedReplay->m_replay = Replay::open(path, diagnostics);
    const std::optional<Frame> last = loadedReplay->m_replay
        ? loadedReplay->m_replay->frame(loadedReplay->m_replay->lastTick(), diagnostics)
        : std::nullopt;
    if (!last)
        return nullptr;
    loadedReplay->m_turningPoints = turningPointsOf(loadedReplay->summary());
    loadedReplay->m_story = storyOf(loadedReplay->summary(), loadedReplay->m_turningPoints, *last);
    loadedReplay->m_debrief = debriefOf(loadedReplay->summary(), *last);
    loadedReplay->m_visuals = makeBattleVisuals(loadedReplay->orderOfBattle(), loadedReplay->summary().fallen);
    loadedReplay->m_tracks = Tracks(*loadedReplay->m_replay, loadedReplay->m_turningPoints.groups);
    loadedReplay->m_flights.resize(last->blocks.size());
    for (const BattleEvent &event : loadedReplay->summary().events)
        if (event.kind == BattleEventKind::Retreat && !event.byOrder)
            loadedReplay->m_flights[event.block].push_back(event.tick);
    return loadedReplay;
}

void LoadedReplay::setNearSide(Side us)
{
    if (std::exchange(m_nearSide, us) == us)
        return;
    OrderOfBattle shown = orderOfBattle();
    std::vector<Fallen> fallen = summary().fallen;
    if (us == 1) {
        shown.battle.field = turnedRound(shown.battle.field);
        for (Fallen &mark : fallen)
            mark.position = -mark.position;
    }
    m_visuals = makeBattleVisuals(std::move(shown), fallen);
    m_trailPositions.clear();
}

std::shared_ptr<const Frame> LoadedReplay::frameAt(double seconds, Diagnostics &diagnostics)
{
    const Tick tick = std::clamp(static_cast<Tick>(seconds / tickSeconds), 0, m_replay->lastTick());
    for (const std::shared_ptr<const Frame> &frame : m_frames)
        if (frame->tick == tick)
            return frame;
    std::optional<Frame> frame = m_replay->frame(tick, diagnostics);
    if (!frame)
        return nullptr;
    if (m_frames.size() > 2)
        m_frames.pop_front();
    return m_frames.emplace_back(std::make_shared<const Frame>(std::move(*frame)));
}

void LoadedReplay::addMotion(FieldSnapshot &snapshot, const Frame &frame, const Frame &next) const
{
    for (std::size_t id = 0; id < frame.blocks.size(); ++id) {
        const BlockFrame &block = frame.blocks[id];
        snapshot.speeds.push_back(
            next.blocks[id].isVisible() ? distance(block.position, next.blocks[id].position) / tickSeconds : 0);
        const auto later = std::ranges::upper_bound(m_flights[id], frame.tick);
        const bool flees = block.morale == Morale::Routing && later != m_flights[id].begin();
        snapshot.secondsInFlight.push_back(flees ? static_cast<float>(snapshot.seconds - *(later - 1) * tickSeconds)
                                                 : 0);
    }
    snapshot.manoeuvres = m_tracks.arrowsAt(snapshot.seconds);
    for (Arrow &arrow : snapshot.manoeuvres)
        arrow.points = QTransform().rotate(180 * m_nearSide).map(arrow.points);
}

std::optional<FieldSnapshot> LoadedReplay::snapshotAt(double seconds, bool withTrails, Diagnostics &diagnostics)
{
    seconds = std::clamp<double>(seconds, 0, duration());
    const std::shared_ptr<const Frame> frame = frameAt(seconds, diagnostics);
    if (!frame)
        return std::nullopt;
    const double share = (seconds - frame->time()) / tickSeconds;
    const std::shared_ptr<const Frame> next = frameAt(seconds + tickSeconds, diagnostics);
    if (!next)
        return std::nullopt;
    FieldSnapshot snapshot;
    snapshot.visuals = m_visuals;
    snapshot.seconds = seconds;
    snapshot.blocks = interpolateBlocks(*frame, *next, share);
    addMotion(snapshot, *frame, *next);
    const float turn = m_nearSide == 0 ? 1 : -1;
    for (BlockFrame &block : snapshot.blocks) {
        block.position = block.position * turn;
        block.headingDegrees = (block.headingDegrees + 180 * m_nearSide) % 360;
    }
    if (!withTrails)
        return snapshot;

    // A trail spans at most the length of two chunks, so that seeking stays fast in the largest battles.
    constexpr Tick stride = 8;
    const Tick latest = frame->tick - frame->tick % stride;
    const Tick earliest = std::max(0, latest - std::min(12 * stride, 2 * ticksPerChunk(frame->blocks.size())));
    std::erase_if(m_trailPositions, [&](const auto &entry) { return entry.first < earliest || entry.first > latest; });
    for (Tick tick = latest; tick >= earliest; tick -= stride) {
        if (!m_trailPositions.contains(tick)) {
            const std::optional<Frame> earlier = m_replay->frame(tick, diagnostics);
            if (!earlier)
                return std::nullopt;
            for (const BlockFrame &block : earlier->blocks)
                m_trailPositions[tick].push_back(block.isVisible() ? block.position * turn : hiddenPosition);
        }
        snapshot.trails.push_back(m_trailPositions[tick]);
    }
    return snapshot;
}

} // namespace acies::viewer
