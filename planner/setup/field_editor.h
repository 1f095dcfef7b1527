// Shows the whole field, north up, with both armies, and lets the user paint it by mouse or keyboard. Each stroke is
// one undo step.
#pragma once

#include "planner/controls/drag_guard.h"
#include "planner/controls/unit_cards.h"
#include "planner/setup/brush.h"
#include "planner/setup/field_drags.h"
#include "viewer/render/field_view.h"
#include "viewer/widgets/task.h"

namespace acies::planner {

/// The colour of a stroke while it is being drawn.
QColor colourOf(const GameConfig &config, const Brush &brush);

class FieldEditor : public viewer::FieldView {
    Q_OBJECT

public:
    explicit FieldEditor(BattleDocument &document);

    const Brush &brush() const { return m_brush; }
    void setBrush(const Brush &brush);
    /// Returns the document's field. If the file gives no size, the size on the screen is filled in.
    Field field() const;
    QPointF pixelOf(MapCell cell) const;
    UnitCards &unitCards() { return m_unitCards; }

Q_SIGNALS:
    void deployed(const acies::Diagnostics &diagnostics);
    void landmarkChosen(int index, bool isNew);

protected:
    bool viewportEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void redeploy();
    MapCell cellAt(QPointF pixel) const;
    std::optional<FieldDrag> draggableAt(QPointF pixel) const;
    void placeLandmark(QPointF pixel);
    void dab(MapCell from);
    void commit();
    void paintStroke(QPainter &painter, const viewer::ViewTransform &view) const;

    BattleDocument &m_document;
    Brush m_brush;
    DragGuard m_guard;
    UnitCards m_unitCards{m_document, this};
    std::optional<FieldDrag> m_dragged;
    Vec2 m_draggedFrom;
    Vec2 m_draggedTo;
    std::set<MapCell> m_stroke;
    MapCell m_cursor;
    bool m_needsFraming = true;
    viewer::Task m_task{this};
};

} // namespace acies::planner
