// One slot of a line: its category, chosen from a menu, and its rank, set with one click on a dot.
#pragma once

#include "planner/desk.h"
#include "viewer/common/icons.h"

#include <QAbstractButton>

namespace acies {

class SlotTile : public QAbstractButton {
    Q_OBJECT

public:
    SlotTile(Desk &desk, LinePlace line, int index);

    void refresh();
    QPointF dotCenter(int rank) const;
    QSize sizeHint() const override { return {110, 84}; }
    QSize minimumSizeHint() const override { return {70, 84}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void openMenu();
    void change(const QString &description, const std::function<void(Slot &)> &edit);
    void setRank(int rank);

    Desk &m_desk;
    LinePlace m_line;
    int m_index;
    Slot m_slot;
    QString m_icon;
    IconPainter m_icons;
};

} // namespace acies
