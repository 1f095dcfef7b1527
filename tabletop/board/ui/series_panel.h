// Plays many games of the open rules, and shows who wins how often.
#pragma once

#include "tabletop/board/ui/board_game_document.h"

#include <QWidget>

namespace acies::tabletop {

class SeriesPanel : public QWidget {
    Q_OBJECT

public:
    explicit SeriesPanel(const BoardGameDocument &gameDocument);

private:
    viewer::Task m_task{this};
};

} // namespace acies::tabletop
