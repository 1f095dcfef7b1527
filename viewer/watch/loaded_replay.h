// An open replay, with the derived data needed to show it. It can be opened on any thread, and must then be used from
// only one.
#pragma once

#include "sim/replay/debrief.h"
#include "sim/replay/replay.h"
#include "viewer/explain/story.h"
#include "viewer/watch/tracks.h"

namespace acies::viewer {

class LoadedReplay {
public:
    /// Opens a replay, or returns null on error. Of a large battle it reads only a few frames.
    static std::shared_ptr<LoadedReplay> open(const Path &path, Diagnostics &diagnostics);

    Replay &replay() { return *m_replay; }
    const Replay &replay() const { return *m_replay; }
    const BattleSummary &summary() const { return m_replay->summary(); }
    const OrderOfBattle &orderOfBattle() const { return m_replay->orderOfBattle(); }
    const TurningPoints &turningPoints() const { return m_turningPoints; }
    const Tracks &tracks() const { return m_tracks; }
    const Story &story() const { return m_story; }
    const std::vector<LineReport> &debrief() const { return m_debrief; }
    const std::shared_ptr<const BattleVisuals> &visuals() const { return m_visuals; }
    /// Turns the field of every snapshot round, if need be, so that this side stands at the bottom.
    void setNearSide(Side us);
    Side nearSide() const { return m_nearSide; }
    Seconds duration() const { return summary().result.duration(); }

    /// Returns the last frame at or before a time, or null if that part of the file is damaged.
    std::shared_ptr<const Frame> frameAt(double seconds, Diagnostics &diagnostics);
    /// Returns the field at a time. The result does not depend on which times were requested earlier.
    std::optional<FieldSnapshot> snapshotAt(double seconds, bool withTrails, Diagnostics &diagnostics);
    const Sample &sampleAt(double seconds) const { return acies::sampleAt(summary(), seconds); }

private:
    void addMotion(FieldSnapshot &snapshot, const Frame &frame, const Frame &next) const;

    std::shared_ptr<Replay> m_replay;
    Tracks m_tracks;
    std::vector<std::vector<Tick>> m_flights; ///< By block, each tick at which it took to flight.
    Side m_nearSide = 0;
    TurningPoints m_turningPoints;
    Story m_story;
    std::vector<LineReport> m_debrief;
    std::shared_ptr<const BattleVisuals> m_visuals;
    std::deque<std::shared_ptr<const Frame>> m_frames; ///< Cache of the last few frames that were read.
    std::map<Tick, std::vector<Vec2>> m_trailPositions;
};

using LoadedReplayPtr = std::shared_ptr<LoadedReplay>;

} // namespace acies::viewer
