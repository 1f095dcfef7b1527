// The whole field, north up, with both armies on it, to be painted by mouse or keyboard. A stroke is one edit.
#pragma once

#include "planner/common/drag_guard.h"
#include "planner/setup/brush.h"
#include "viewer/common/task.h"
#include "viewer/field/field_view.h"

namespace acies {

/// What the brush's strokes look like before they are let go.
QColor colourOf(const GameConfig &config, const Brush &brush);

class FieldEditor : public FieldView {
    Q_OBJECT

public:
    explicit FieldEditor(Desk &desk);

    const Brush &brush() const { return m_brush; }
    void setBrush(const Brush &brush);
    /// The desk's, with the size that it has on the screen if its file leaves that open.
    Field field() const;
    QPointF pixelOf(MapCell cell) const;

Q_SIGNALS:
    void deployed(const acies::Diagnostics &diagnostics);

protected:
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void redeploy();
    MapCell cellAt(QPointF pixel) const;
    void dab(MapCell from);
    void commit();
    void paintStroke(QPainter &painter, const Lens &view) const;

    Desk &m_desk;
    Brush m_brush;
    DragGuard m_guard;
    std::set<MapCell> m_stroke;
    MapCell m_cursor;
    bool m_needsFraming = true;
    Task m_task{this};
};

} // namespace acies
