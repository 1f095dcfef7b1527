// Where each line of a battle went, sampled thinly enough to be read when a replay is opened.
#pragma once

#include "sim/replay/replay.h"
#include "viewer/render/field_snapshot.h"

namespace acies::viewer {

/// All positions are in scene coordinates, with the first side at the bottom.
class Tracks {
public:
    Tracks() = default;
    /// Skips any part of the replay that is damaged.
    Tracks(Replay &replay, const TroopGroups &groups);

    /// Returns a box round the lines that are not broken, or round all lines if every one is.
    QRectF extentAt(double seconds, std::optional<Side> side = {}) const;

    /// Returns a box round a line at a time, and round the way that it goes in the next `lookAhead` seconds. It leaves
    /// out times at which the line is broken.
    QRectF extentOfLine(int group, double seconds, double lookAhead) const;

    /// Returns an arrow for each manoeuvre that has just begun, which fades as the line follows it.
    std::vector<Arrow> arrowsAt(double seconds) const;

private:
    struct Spot {
        QPointF center;
        QRectF extent; ///< Empty if none of the line is in sight.
        bool isBroken = false;
    };

    struct Sweep {
        double start = 0;
        double end = 0;
        Arrow arrow;
    };

    static Spot spotOf(const TroopGroup &group, const Frame &frame);
    void addSweeps(std::size_t group);
    std::size_t indexAt(double seconds) const;

    double m_interval = 1; ///< Seconds between samples.
    std::vector<Side> m_sides; ///< By group.
    std::vector<std::vector<Spot>> m_spots; ///< By time, then by group.
    std::vector<Sweep> m_sweeps;
};

} // namespace acies::viewer
