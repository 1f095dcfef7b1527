// A button whose menu turns the field's overlays on and off.
#pragma once

#include "viewer/render/field_snapshot.h"

#include <QPushButton>

namespace acies::viewer {

class OverlayMenu : public QPushButton {
    Q_OBJECT

public:
    OverlayMenu();

    const Overlays &overlays() const { return m_overlays; }
    void setCalm(bool isCalm) { m_calm->setChecked(isCalm); }

Q_SIGNALS:
    void changed();

private:
    Overlays m_overlays;
    QAction *m_calm = nullptr;
};

} // namespace acies::viewer
