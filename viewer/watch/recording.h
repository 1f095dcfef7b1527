// A replay made ready to be shown. It can be opened on any thread, and then used on one.
#pragma once

#include "sim/replay/debrief.h"
#include "sim/replay/replay.h"
#include "viewer/field/picture.h"
#include "viewer/text/story.h"

namespace acies {

class Recording {
public:
    /// Null after errors. Of the frames it reads only the first and, for the story and the debrief, the last.
    static std::shared_ptr<Recording> open(const Path &path, Diagnostics &diagnostics);

    Replay &replay() { return *m_replay; }
    const Replay &replay() const { return *m_replay; }
    const Chronicle &chronicle() const { return m_replay->chronicle(); }
    const Muster &muster() const { return m_replay->muster(); }
    const Course &course() const { return m_course; }
    const Story &story() const { return m_story; }
    const std::vector<LineRecord> &debrief() const { return m_debrief; }
    const std::shared_ptr<const Stage> &stage() const { return m_stage; }
    Seconds duration() const { return chronicle().result.duration(); }

    /// The last tick at or before a time. Null if that part of the file is damaged.
    std::shared_ptr<const Frame> frameAt(double seconds, Diagnostics &diagnostics);
    /// It depends on the time alone, and not on what was shown before.
    std::optional<Picture> pictureAt(double seconds, bool withTrails, Diagnostics &diagnostics);
    const Sample &sampleAt(double seconds) const;

private:
    std::shared_ptr<Replay> m_replay;
    Course m_course;
    Story m_story;
    std::vector<LineRecord> m_debrief;
    std::shared_ptr<const Stage> m_stage;
    std::deque<std::shared_ptr<const Frame>> m_frames; ///< The last few that were asked for.
    std::map<Tick, std::vector<Vec2>> m_footprints;
};

using RecordingPtr = std::shared_ptr<Recording>;

} // namespace acies
