// One line on the formation board: its slots, and a mark if one of its rules has a flaw.
#pragma once

#include "planner/plan/formation/line_actions.h"
#include "planner/plan/formation/slot_tile.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

class LineCard : public QFrame {
    Q_OBJECT

public:
    LineCard(BattleDocument &document, LinePlace place, const LineActions &actions);

    void refresh();
    /// Each warning is a complete sentence.
    void showWarnings(const QStringList &warnings);
    const std::vector<SlotTile *> &tiles() const { return m_tiles; }

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showSelection();
    void openMenu(QPoint where);

    BattleDocument &m_document;
    LinePlace m_place;
    const LineActions &m_actions;
    std::vector<SlotTile *> m_tiles;
    QLabel *m_warning = viewer::label("!", "alert");
};

} // namespace acies::planner
