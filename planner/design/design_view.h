// The Design view: which mod is open, and a tab for each of the designer's tools.
#pragma once

#include "planner/document/config_document.h"
#include "planner/saving/document_saver.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

class DesignView : public QWidget {
    Q_OBJECT

public:
    DesignView(ConfigDocument &configDocument, DocumentSaver &saver);

Q_SIGNALS:
    void watchWanted(const acies::ConfigPtr &config, const acies::Battle &battle, acies::Seed seed);
    void modChosen(const acies::Path &mod);
    void exportWanted();
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

private:
    void showStatus();

    ConfigDocument &m_configDocument;
    QPushButton *m_mod = viewer::menuButton("mod");
};

} // namespace acies::planner
