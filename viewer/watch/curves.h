// Charts a battle's phases and who is ahead over time, with marks for turning points and notes.
#pragma once

#include "viewer/explain/headlines.h"
#include "viewer/watch/loaded_replay.h"

namespace acies::viewer {

struct TimelineMark {
    enum class Kind : std::uint8_t { Neutral, OfSide, Note };

    Seconds time = 0;
    QString text;
    Kind kind = Kind::Neutral;
    Side side = 0;
    float weight = 0; ///< When not every caption fits, those with the highest weight are shown.

    bool operator==(const TimelineMark &) const = default;
};

/// Returns marks for the turning points and the notes, in time order.
std::vector<TimelineMark> marksOf(const LoadedReplay &loadedReplay);

/// Lays out and draws the chart within `box`.
struct CurveChart {
    QRectF box;
    double duration = 1;

    double knownUntil = std::numeric_limits<double>::infinity(); ///< Nothing after this time is drawn.

    QRectF plot() const { return box.adjusted(6, 25, -6, -22); }
    double xOf(double seconds) const { return plot().left() + plot().width() * seconds / duration; }
    double secondsAt(double x) const { return std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0) * duration; }

    /// If `other` is not null, a dashed curve shows who is ahead in that second battle.
    void paint(QPainter &painter, const LoadedReplay &replay, const BattleSummary *other,
               const std::vector<TimelineMark> &marks, const Theme &colours) const;

    /// Draws the row of phases, and fills in the one that is under way at `now`.
    void paintPhases(QPainter &painter, const std::vector<Phase> &phases, double now, const Theme &colours) const;
};

} // namespace acies::viewer
