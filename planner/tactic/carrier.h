// Drags categories, slots and lines about the formation board. A whole drag is one edit, made when it is dropped.
#pragma once

#include "planner/common/drag_guard.h"
#include "planner/tactic/edits.h"

#include <QPixmap>
#include <QWidget>

#include <variant>

namespace acies {

/// A category's id, a slot or a line.
using Load = std::variant<std::string, SlotPlace, LinePlace>;

struct Landing {
    /// For a line, the place before which it goes. For the others a line is filled, or made if it is past the last.
    std::variant<SlotPlace, LinePlace> place;
    QRect mark; ///< On the screen.
};

/// It is also the sheet over the window on which the load and its landing are drawn.
class Carrier : public QWidget {
    Q_OBJECT

public:
    using Find = std::function<std::optional<Landing>(const Load &, QPoint)>;

    /// `find` says where a load would land from a point of the screen.
    Carrier(Desk &desk, QWidget *board, Find find);
    void letDrag(QWidget *source, const Load &load);

protected:
    bool eventFilter(QObject *source, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void lift(QWidget &source);
    void drop(bool copies);
    void dropLine(LinePlace from, LinePlace before, bool copies);

    Desk &m_desk;
    Find m_find;
    DragGuard m_guard;
    Load m_load;
    std::optional<QPoint> m_pressedAt; ///< Until the drag starts. This and the next are on the screen.
    QPoint m_pointer;
    bool m_holding = false; ///< From the start of the drag until the button is released, even if it is cancelled.
    QPixmap m_ghost;
    QPoint m_grip;
    std::optional<Landing> m_landing;
};

} // namespace acies
