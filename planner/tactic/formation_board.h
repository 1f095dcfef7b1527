// The three sectors side by side, with a card for each line.
#pragma once

#include "planner/tactic/slot_tile.h"
#include "viewer/common/controls.h"

namespace acies {

class LineCard : public QFrame {
    Q_OBJECT

public:
    LineCard(Desk &desk, LinePlace place);
    void refresh();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void remove();

    Desk &m_desk;
    LinePlace m_place;
    std::vector<SlotTile *> m_tiles;
    ElidedLabel *m_orders = withRole("strong", new ElidedLabel);
};

class FormationBoard : public QWidget {
    Q_OBJECT

public:
    explicit FormationBoard(Desk &desk);

private:
    struct Column {
        QVBoxLayout *lines = nullptr;
        QPushButton *add = nullptr;
        std::vector<LineCard *> cards;
    };

    void refresh();
    void addLine(Sector sector);

    Desk &m_desk;
    ByEnum<Sector, Column> m_columns;
};

} // namespace acies
