// Edits the mod's name, author and version, and whether it starts from nothing.
#pragma once

#include "planner/document/config_document.h"

#include <QWidget>

namespace acies::planner {

class AboutForm : public QWidget {
    Q_OBJECT

public:
    explicit AboutForm(ConfigDocument &configDocument);

Q_SIGNALS:
    void refused(const QString &reason);
};

} // namespace acies::planner
