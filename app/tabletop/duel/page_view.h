// A page of a duel book on the screen: its picture, and what it says.
#pragma once

#include "viewer/common/controls.h"
#include "viewer/text/duel/pictures.h"

namespace acies {

/// Fills `area`, and crops what reaches beyond it.
void paintDrawing(QPainter &painter, const Drawing &drawing, const QRectF &area);

class DuelPageView : public QFrame {
    Q_OBJECT

public:
    DuelPageView();

    /// Of any page but the lost one. Its hits count only if a turn ended on it.
    void showPage(const DuelBooks &books, Side us, PageNumber page, bool counts);

private:
    class Canvas;

    Canvas *m_canvas;
    ElidedLabel *m_where = withRole("title", new ElidedLabel);
    ElidedLabel *m_course = withRole("muted", new ElidedLabel);
    QLabel *m_scoring = label({}, "warning");
    QLabel *m_number = label({}, "clock");
};

} // namespace acies
