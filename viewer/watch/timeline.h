// A chart of the battle that works as a slider: clicking or dragging on it seeks to that time.
#pragma once

#include "viewer/watch/clock.h"
#include "viewer/watch/curves.h"

#include <QWidget>

namespace acies::viewer {

class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Clock &clock);

    void setContents(LoadedReplayPtr loadedReplay, LoadedReplayPtr other, std::vector<TimelineMark> marks);
    const std::vector<TimelineMark> &marks() const { return m_marks; }
    CurveChart chart() const { return {rect(), std::max(1.0, m_clock.duration()), m_knownUntil}; }

    /// Hides what comes after this time.
    void setKnownUntil(double seconds);
    /// Seeks to the next mark in `direction`, or to the start or end of the battle if there is none.
    void jump(int direction);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    const TimelineMark *markAt(QPointF pixel) const;

    Clock &m_clock;
    LoadedReplayPtr m_loadedReplay;
    LoadedReplayPtr m_other;
    std::vector<TimelineMark> m_marks;
    std::vector<Phase> m_phases;
    double m_knownUntil = CurveChart().knownUntil;
    QPixmap m_chart; ///< Cached image of the chart; null when it must be redrawn.
    int m_directionBeforeDrag = 0;
};

} // namespace acies::viewer
