// The strip across the top of the window: the views, the title, and the current view's buttons.
#pragma once

#include "viewer/widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace acies::app {

class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar();

    /// Adds a view's tab and buttons. The last button is styled as primary, except in the first view, whose primary
    /// button is on its page.
    void addView(const QString &name, const QList<QAction *> &actions);
    /// Enables or disables each tab, and selects one with its buttons. It does not send the signal of a click.
    void showTabs(const std::vector<bool> &enabled, int current);
    QTabBar &tabs() { return *m_tabs; }
    void setTitle(const QString &title) { m_title->setText(title); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLabel *m_brand = viewer::label("Acies", "brand");
    QTabBar *m_tabs = viewer::withRole("views", new QTabBar);
    viewer::ElidedLabel *m_title = viewer::withRole("strong", new viewer::ElidedLabel);
    QStackedWidget *m_buttons = new QStackedWidget;
};

} // namespace acies::app
