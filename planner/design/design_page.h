// The Design view's page.
#pragma once

#include "planner/design/design_view.h"
#include "planner/window/page.h"
#include "sim/formats/package.h"

namespace acies::planner {

class DesignPage : public PageOf<DesignView> {
    Q_OBJECT

public:
    explicit DesignPage(Workspace &workspace) : PageOf(workspace, "design") {}

    PageTraits traits() const override { return {tr("Design"), tr("Desi&gn"), {"undo", "save"}}; }
    QStringList title() const override;
    Editing editing() override;
    void showRecovered(const Document &document) override;

    bool opens(const FileKind &kind) const override { return &kind == &packageFile; }
    void open(const FileKind &kind, const Path &path) override;
    /// Asks where to, and writes the open mods, or the open battle with its mod, as one file.
    void exportPackage(Package::Kind kind);

private:
    DesignView *buildView() override;
};

} // namespace acies::planner
