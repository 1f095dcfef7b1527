// Shows one slot of a line and the troops in it. A menu chooses its category, and a click on a dot sets its rank.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/plan/formation/edits.h"
#include "sim/replay/battle_summary.h"
#include "viewer/widgets/icons.h"

#include <QAbstractButton>

namespace acies::planner {

class SlotTile : public QAbstractButton {
    Q_OBJECT

public:
    SlotTile(BattleDocument &document, SlotPlace place);

    void refresh();
    /// Takes the preview's order of battle, in which the player's army is side 0, or null if deployment failed.
    void showTroops(const OrderOfBattle *orderOfBattle);
    SlotPlace place() const { return m_place; }
    QPointF dotCenter(int rank) const;
    QSize sizeHint() const override { return {110, 34}; }
    QSize minimumSizeHint() const override { return {50, 34}; }

Q_SIGNALS:
    /// Emitted for an arrow key, with the steps to the right and to the rear.
    void stepped(int across, int back, bool carriesSlot);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void openMenu();
    void change(const QString &description, const std::function<void(Slot &)> &edit);
    void setRank(int rank);

    BattleDocument &m_document;
    SlotPlace m_place;
    Slot m_slot;
    QString m_icon;
    QString m_caption;
    QString m_troops;
    QString m_troopsIcon;
    bool m_holdsStrongest = false;
    viewer::IconPainter m_icons;
};

} // namespace acies::planner
