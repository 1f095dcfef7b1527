// The game from its first move to its last, in the colours of who moved. Dragging along it shows any position.
#pragma once

#include "app/tabletop/board/board_table.h"

#include <QAbstractSlider>

namespace acies {

class MoveSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit MoveSlider(BoardTable &table);

    double xOf(int move) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    BoardTable &m_table;
};

} // namespace acies
