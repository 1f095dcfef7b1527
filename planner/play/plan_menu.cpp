#include "planner/play/plan_menu.h"

#include "planner/document/import_menu.h"
#include "sim/formats/library.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/file_dialogs.h"

namespace acies::planner {

using namespace viewer;

void offerPlansIn(QMenu &menu, BattleDocument &document, GameSession &session)
{
    const auto use = [&document](const Tactic &plan) {
        document.editPlan(Words::tr("Take another plan"), [&](Tactic &own) { own = plan; });
    };
    const auto take = [use, &document, &session](const Path &path) {
        Diagnostics diagnostics;
        const Side us = document.side();
        const std::optional<Battle> taken =
            withPieceFrom(document.battle(), planOf(us), path, *document.config(), diagnostics);
        Q_EMIT session.diagnosticsReported(diagnostics);
        if (taken)
            use(taken->sides[us].tactic);
    };
    const auto save = [&menu, &document, &session] {
        const std::optional<Path> path =
            askWhereToSave(menu.parentWidget(), Words::tr("Save this plan"), nameOf(document.tactic()), "tactic.yaml");
        if (Diagnostics diagnostics; path && !saveBytes(*path, tacticText(document.tactic()), diagnostics))
            Q_EMIT session.diagnosticsReported(diagnostics);
    };
    menu.addAction(Words::tr("&Save this plan…"), &menu, save);
    menu.addSeparator();
    QAction *last = menu.addAction(Words::tr("Your &last plan"), &menu,
                                   [use, &session] { use(session.game().rounds.back().plan); });
    QObject::connect(&menu, &QMenu::aboutToShow, last,
                     [last, &session] { last->setEnabled(!session.game().rounds.empty()); });
    addFileChoice(menu, take);
    addShippedChoices(menu, shippedPlanPaths(), take);
}

} // namespace acies::planner
