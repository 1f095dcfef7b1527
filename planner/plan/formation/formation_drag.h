// Drag and drop of troops, slots and lines from the formation board. A whole drag is one edit, made at the drop.
#pragma once

#include "planner/controls/drag_guard.h"
#include "planner/plan/formation/edits.h"
#include "planner/plan/map/map_edits.h"

#include <QPixmap>
#include <QWidget>

#include <variant>

namespace acies::planner {

/// Contingents of one category, by their index in the army.
struct Troops {
    std::string category;
    std::vector<int> contingents;
};

using DragItem = std::variant<Troops, SlotPlace, LinePlace>;

struct DropTarget {
    /// A dragged line is inserted before this place. For other items, a LinePlace is the line to fill, which is created
    /// if it is past the last line.
    std::variant<SlotPlace, LinePlace> place;
    QRect mark; ///< The area to highlight, in screen coordinates.
    std::optional<MapEdit> onMap{}; ///< Set for troops that are over the map.
};

/// Tracks a drag. It is also the transparent overlay on which the dragged item and its drop target are drawn.
class FormationDrag : public QWidget {
    Q_OBJECT

public:
    using Find = std::function<std::optional<DropTarget>(const DragItem &, QPoint)>;

    /// `find` returns the drop target for an item at a point on the screen.
    FormationDrag(BattleDocument &document, QWidget *board, Find find);
    void makeDraggable(QWidget *source, const DragItem &item);

Q_SIGNALS:
    void ended();

protected:
    bool eventFilter(QObject *source, QEvent *event) override;
    void hideEvent(QHideEvent * /*event*/) override { Q_EMIT ended(); }
    void paintEvent(QPaintEvent *event) override;

private:
    void beginDrag(QWidget &source);
    void drop(bool copies);
    void dropLine(LinePlace from, LinePlace before, bool copies);

    BattleDocument &m_document;
    Find m_find;
    DragGuard m_guard;
    DragItem m_item;
    std::optional<QPoint> m_pressedAt; ///< Set until the drag starts. This and `m_pointer` are in screen coordinates.
    QPoint m_pointer;
    bool m_holding = false; ///< True from the start of the drag until the button is released, even after a cancel.
    QPixmap m_itemImage;
    QPoint m_grabOffset;
    std::optional<DropTarget> m_target;
};

} // namespace acies::planner
