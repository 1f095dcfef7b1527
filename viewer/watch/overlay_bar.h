// The switches for what is drawn over the field.
#pragma once

#include "viewer/field/picture.h"

#include <QFrame>

namespace acies {

class OverlayBar : public QFrame {
    Q_OBJECT

public:
    OverlayBar();
    const Overlays &overlays() const { return m_overlays; }

Q_SIGNALS:
    void changed();

private:
    Overlays m_overlays;
};

} // namespace acies
