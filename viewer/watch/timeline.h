// The battle's curves as a slider: click or drag on it to go to that time.
#pragma once

#include "viewer/watch/clock.h"
#include "viewer/watch/curves.h"

#include <QWidget>

namespace acies {

class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Clock &clock);

    void setContents(RecordingPtr recording, RecordingPtr other, std::vector<Mark> marks);
    const std::vector<Mark> &marks() const { return m_marks; }
    CurveChart chart() const { return {rect(), std::max(1.0, m_clock.duration())}; }
    /// To the next mark that way, or else to that end of the battle.
    void jump(int direction);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    const Mark *markAt(QPointF pixel) const;

    Clock &m_clock;
    RecordingPtr m_recording;
    RecordingPtr m_other;
    std::vector<Mark> m_marks;
    QPixmap m_chart; ///< Null when it must be drawn again.
    int m_directionBeforeDrag = 0;
};

} // namespace acies
