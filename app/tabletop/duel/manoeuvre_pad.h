// A button for each manoeuvre of a fighter, with its track.
#pragma once

#include "sim/tabletop/duel/tables.h"

#include <QWidget>

namespace acies {

class ManoeuvrePad : public QWidget {
    Q_OBJECT

public:
    ManoeuvrePad();

    void offer(const DuelBooks &books, Side us, PageNumber page);
    void focusFirst();

Q_SIGNALS:
    void chosen(int manoeuvre);

private:
    class Key;

    std::vector<Key *> m_keys;
};

} // namespace acies
