// Decides what is heard as a battle plays: the din of the troops, louder for those in view, and horns at its turns.
#pragma once

#include "viewer/explain/story.h"
#include "viewer/render/field_snapshot.h"
#include "viewer/sound/synthesiser.h"

namespace acies::viewer {

/// `seen` is the part of the scene that is in view.
Din dinOf(const FieldSnapshot &snapshot, const QRectF &seen);

class Soundtrack {
public:
    explicit Soundtrack(const Story &story);

    /// Returns the next `count` samples, for a playback that has now reached `snapshot`. Drums beat before the battle,
    /// and the din dies away after it.
    QByteArray next(const FieldSnapshot &snapshot, const QRectF &seen, int count);

private:
    std::vector<BattleEvent> m_hornCalls;
    std::optional<double> m_seconds;
    Synthesiser m_synthesiser;
};

} // namespace acies::viewer
