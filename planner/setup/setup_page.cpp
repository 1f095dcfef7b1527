#include "planner/setup/setup_page.h"

#include "planner/setup/army_editor.h"
#include "planner/setup/brush_bar.h"
#include "planner/setup/setting_form.h"
#include "viewer/text/problems.h"
#include "viewer/text/terms.h"

#include <QStackedWidget>

namespace acies {

SetupPage::SetupPage(Desk &desk, Supplies &supplies, BattleFile &battleFile)
{
    auto *editor = new FieldEditor(desk);
    QLabel *trouble = paragraph({}, "warning");
    trouble->setObjectName("setupWarning");
    trouble->hide();
    named("setupTabs", tr("What to edit"), m_tabs)->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(false);
    auto *forms = new QStackedWidget;
    for (QWidget *form :
         std::initializer_list<QWidget *>{new SettingForm(desk, *editor), new ArmyEditor(desk, 0, supplies, battleFile),
                                          new ArmyEditor(desk, 1, supplies, battleFile)}) {
        form->layout()->setContentsMargins(12, 4, 12, 10);
        forms->addWidget(scrolling(column({form})));
        m_tabs->addTab(tr("Battle"));
    }
    QFrame *side = panel("card", column({m_tabs, forms}, 6), {0, 2, 0, 0});
    side->setFixedWidth(420);
    QVBoxLayout *middle = column({trouble, editor});
    middle->setStretch(1, 1);
    setLayout(row({new BrushBar(desk, *editor), panel("", middle, {}), side}, 10));
    setFocusProxy(editor);

    connect(m_tabs, &QTabBar::currentChanged, forms, &QStackedWidget::setCurrentIndex);
    connect(&desk, &Desk::changed, this, [this, &desk] {
        for (const Side us : bothSides)
            m_tabs->setTabText(1 + us, asCaption(tr("Army: %1").arg(sideName(desk.battle(), us).simplified())));
    });
    connect(editor, &FieldEditor::deployed, this, [trouble](const Diagnostics &diagnostics) {
        QStringList errors;
        for (const Diagnostic &diagnostic : diagnostics.sorted())
            if (diagnostic.severity == Severity::Error)
                errors << problemSentence(diagnostic);
        showIfAny(trouble, errors.join('\n'));
    });
}

} // namespace acies
