// The script of a directed showing: for each second of the film, the time in the battle, the camera and the caption.
#pragma once

#include "viewer/watch/loaded_replay.h"

namespace acies::viewer {

struct ShowingStyle {
    bool isQuick = false; ///< The whole battle at an even pace in a few seconds, without captions.
    bool isCalm = false; ///< The camera holds still.
};

struct Shot {
    double battleSeconds = 0;
    QRectF scene; ///< What the camera takes in, as seen from the replay's near side.
    Caption caption;
};

class Showing {
public:
    Showing(const LoadedReplay &replay, ShowingStyle style);

    double length() const { return m_keys.back().time; }
    Shot at(double time) const;

    /// Returns the first time of the showing at which the battle has come as far as `battleSeconds`.
    double timeOf(double battleSeconds) const;

    /// The time in the battle at which the result is plain and the showing ends. It leaves out most of the pursuit.
    double lastBattleSeconds() const { return m_keys.back().battleSeconds; }

    struct TimedCaption {
        double start = 0;
        double end = 0;
        QString title;
        QString text;
    };

    /// They are in order, and never overlap.
    const std::vector<TimedCaption> &captions() const { return m_captions; }

private:
    struct Key {
        double time = 0;
        double battleSeconds = 0;
        QRectF scene;
    };

    void add(double lasting, double battleSeconds, const QRectF &scene);
    void addOpening(const LoadedReplay &replay);
    void addCrises(const LoadedReplay &replay, double end);
    void addLull(const LoadedReplay &replay, double lasting, double until, const QRectF &scene);
    double paceAt(std::size_t key) const;

    std::vector<Key> m_keys;
    std::vector<TimedCaption> m_captions;
};

/// A showing that is saved has no end card. It holds its last picture for a few seconds, under a caption of the result.
inline double filmLengthOf(const Showing &showing) { return showing.length() + 4; }
Caption resultCaptionOf(const LoadedReplay &replay);

/// Fits a shot's scene into the part of a screen that is clear of the scoreboard and the caption.
ViewTransform framingOf(const Shot &shot, const QRectF &screen);

} // namespace acies::viewer
