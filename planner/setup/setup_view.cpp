#include "planner/setup/setup_view.h"

#include "planner/setup/army_editor.h"
#include "planner/setup/brush_bar.h"
#include "planner/setup/setting_form.h"
#include "viewer/text/problems.h"
#include "viewer/text/terms.h"

#include <QStackedWidget>

namespace acies::planner {

using namespace viewer;

SetupView::SetupView(BattleDocument &document, ImportMenu &importMenu, BattleFile &battleFile)
{
    auto *editor = new FieldEditor(document);
    connect(editor, &FieldEditor::landmarkChosen, this, [this] { m_tabs->setCurrentIndex(0); });
    QLabel *warning = paragraph({}, "warning");
    warning->setObjectName("setupWarning");
    warning->hide();
    named("setupTabs", tr("What to edit"), m_tabs)->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(false);
    auto *forms = new QStackedWidget;
    for (QWidget *form :
         std::initializer_list<QWidget *>{new SettingForm(document, *editor),
                                          new ArmyEditor(document, 0, importMenu, battleFile, editor->unitCards()),
                                          new ArmyEditor(document, 1, importMenu, battleFile, editor->unitCards())}) {
        form->layout()->setContentsMargins(12, 4, 12, 10);
        forms->addWidget(scrollAreaOf(column({form})));
        m_tabs->addTab(tr("Battle"));
    }
    QFrame *side = panel("card", column({m_tabs, forms}, 6), {0, 2, 0, 0});
    side->setFixedWidth(420);
    QVBoxLayout *middle = column({warning, editor});
    middle->setStretch(1, 1);
    setLayout(row({new BrushBar(document, *editor), panel("", middle, {}), side}, 10));
    setFocusProxy(editor);

    connect(m_tabs, &QTabBar::currentChanged, forms, &QStackedWidget::setCurrentIndex);
    document.follow(&BattleDocument::changed, this, [this, &document] {
        for (const Side us : bothSides)
            m_tabs->setTabText(1 + us, asCaption(tr("Army: %1").arg(sideName(document.battle(), us).simplified())));
    });
    connect(editor, &FieldEditor::deployed, this, [warning](const Diagnostics &diagnostics) {
        QStringList errors;
        for (const Diagnostic &diagnostic : diagnostics.sorted())
            if (diagnostic.severity == Severity::Error)
                errors << problemSentence(diagnostic);
        showIfAny(warning, errors.join('\n'));
    });
}

} // namespace acies::planner
