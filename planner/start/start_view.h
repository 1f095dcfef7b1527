// The start screen: the lessons, the shipped battles, plans and armies, and the user's own files.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/document/user_settings.h"
#include "planner/start/file_preview.h"
#include "sim/model/game.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/task.h"

#include <QTabBar>

namespace acies::planner {

class StartView : public QWidget {
    Q_OBJECT

public:
    enum Tab : int { Lessons, History, Battles, Plans, Armies, Yours };

    /// `mods` refers to the window's list, which may grow. Recent files for which `elsewhere` is true are left out.
    StartView(const BattleDocument &document, const UserSettings &userSettings, const std::vector<Path> &mods,
              std::function<bool(const Path &)> elsewhere);

    /// Offers to go on with this game first. An empty title offers none.
    void setUnfinishedGame(const QString &title);

Q_SIGNALS:
    void aboutToShow();
    void continueChosen();
    void gameChosen(acies::SoloGame::Mode mode);
    void chosen(const acies::Path &path, acies::Side side);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    std::vector<Path> pathsOn(Tab tab) const;
    QString noteOn(Tab tab) const;
    void fill();
    void arrange();

    const BattleDocument &m_document;
    const UserSettings &m_userSettings;
    const std::vector<Path> &m_mods;
    std::function<bool(const Path &)> m_elsewhere;
    QTabBar *m_tabs = new QTabBar;
    QLabel *m_note = viewer::paragraph({}, "muted");
    QPushButton *m_next = viewer::button("nextLesson", {});
    QPushButton *m_continue = viewer::button("continue", acies::planner::StartView::tr("Continue"), "primary");
    QGridLayout *m_grid = new QGridLayout;
    std::vector<QWidget *> m_cards;
    viewer::Task m_task{this};
};

} // namespace acies::planner
