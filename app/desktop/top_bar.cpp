#include "app/desktop/top_bar.h"

#include <QAction>
#include <QMenu>

namespace acies::app {

using namespace viewer;

TopBar::TopBar()
{
    withRole("bar", this);
    named("views", tr("Views"), m_tabs)->setUsesScrollButtons(false);
    m_title->setObjectName("title");
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout *layout = row({m_brand, m_tabs, m_title, m_buttons}, 20);
    layout->setStretch(2, 1);
    layout->setContentsMargins(18, 0, 14, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(960);
    m_tabs->setExpanding(false);
}

/// In a narrower window the tabs close up, and then the program's name and the title go.
void TopBar::resizeEvent(QResizeEvent * /*event*/)
{
    const bool isTiny = width() < 1120;
    const char *fit = isTiny ? "tiny" : width() < 1400 ? "narrow" : "wide";
    m_brand->setVisible(!isTiny);
    m_title->setVisible(!isTiny);
    layout()->setSpacing(width() < 1400 ? 8 : 20);
    layout()->setContentsMargins(isTiny ? 6 : 18, 0, isTiny ? 12 : 14, 0);
    if (m_tabs->property("fit") != fit) {
        m_tabs->setProperty("fit", fit);
        m_tabs->setStyleSheet(QString("/* %1 */").arg(fit)); // This makes the style read the property again.
    }
}

void TopBar::showTabs(const std::vector<bool> &enabled, int current)
{
    const QSignalBlocker blocker(m_tabs);
    for (int index = 0; index < m_tabs->count(); ++index)
        if (m_tabs->isTabEnabled(index) != enabled[index])
            m_tabs->setTabEnabled(index, enabled[index]);
    m_tabs->setCurrentIndex(current);
    m_buttons->setCurrentIndex(current);
}

void TopBar::addView(const QString &name, const QList<QAction *> &actions)
{
    QHBoxLayout *layout = row({nullptr});
    for (QAction *action : actions) {
        QPushButton *made =
            button("", action->iconText(), action == actions.last() && m_tabs->count() > 0 ? "primary" : "");
        made->setObjectName(action->objectName() + "Button");
        made->setEnabled(action->isEnabled());
        made->setMenu(action->menu());
        connect(action, &QAction::changed, made, [made, action] {
            made->setEnabled(action->isEnabled());
            made->setText(action->iconText());
        });
        connect(made, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(made);
    }
    m_buttons->addWidget(panel("", layout, {}));
    m_tabs->addTab(name);
}

} // namespace acies::app
