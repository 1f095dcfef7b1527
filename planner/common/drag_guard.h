// Calls off a drag when a key is pressed, the window loses the keyboard, or the desk changes under it.
//
// A drag changes nothing until it is dropped, so there is nothing to put back. The key is swallowed: Undo or Delete in
// the middle of a drag only ends the drag.
#pragma once

#include "planner/desk/desk.h"

namespace acies {

class DragGuard : public QObject {
    Q_OBJECT

public:
    explicit DragGuard(Desk &desk);

    void begin();
    /// True if the drag was still on.
    bool end();
    bool isOn() const { return m_on; }

Q_SIGNALS:
    void cancelled();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void cancel();

    bool m_on = false;
};

} // namespace acies
