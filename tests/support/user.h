// Simulates a user who drives the main window with the mouse and keyboard.
#pragma once

#include "app/desktop/main_window.h"
#include "planner/plan/map/plan_map.h"
#include "planner/watch/watch_page.h"
#include "tests/support/dialogs.h"
#include "tests/support/temp_folder.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QTest>

namespace acies::scenes {

class User {
    TempFolder m_ownHome;

public:
    /// Opens the window on the Plan view. The live odds are off, because they would keep the processor busy. If `home`
    /// is given, the window instead starts normally, with the settings saved in that folder.
    explicit User(QSize size = {1440, 900}, const std::optional<Path> &home = {})
        : userSettings(QString::fromStdString(home.value_or(m_ownHome.path()).string())),
          window(prepared(home.has_value()))
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        window.resize(size);
        window.show();
        if (!home)
            workspace.show("plan");
        wait();
    }

    /// Returns the id of the view that is shown.
    QString currentView() const { return workspace.currentPage().id(); }
    /// Builds the Watch view if it has never been shown.
    viewer::WatchView &watchView() const { return workspace.page<planner::WatchPage>().view(); }
    /// Returns the replay in the Watch view, or null.
    viewer::LoadedReplayPtr loadedReplay() const { return watchView().loadedReplay(); }

    /// Builds the views that have never been shown, for tests that look at every widget.
    void buildEveryView() const
    {
        for (const auto &page : workspace.pages())
            page->widget();
    }

    /// Returns the index of a view's tab.
    int tabOf(const QString &view) const
    {
        const auto found = std::ranges::find(workspace.pages(), view, &planner::Page::id);
        if (found == workspace.pages().end())
            throw std::runtime_error("there is no view " + view.toStdString());
        return static_cast<int>(found - workspace.pages().begin());
    }

    void clickView(const QString &view) { clickTab("views", tabOf(view)); }

    bool sees(const QString &name)
    {
        const QList<QWidget *> all = window.findChildren<QWidget *>(name);
        return std::any_of(all.begin(), all.end(), [](const QWidget *each) { return each->isVisible(); });
    }

    /// Returns the visible widget at a path of object names, such as "rule1/order".
    template <class Widget = QWidget> Widget &find(const QString &path)
    {
        QCoreApplication::processEvents();
        QWidget *widget = &window;
        for (const QString &name : path.split('/')) {
            const QList<QWidget *> all = widget->findChildren<QWidget *>(name);
            const auto found =
                std::find_if(all.begin(), all.end(), [](const QWidget *each) { return each->isVisible(); });
            if (found == all.end())
                throw std::runtime_error("nothing on the screen is called " + path.toStdString());
            widget = *found;
        }
        return dynamic_cast<Widget &>(*widget);
    }

    QString text(const QString &path) { return find<QLabel>(path).text(); }
    void click(const QString &path)
    {
        QWidget &target = find(path);
        verifyNamesIn(*target.window());
        QTest::mouseClick(&target, Qt::LeftButton);
        verifyNamesIn(window);
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(focusTarget(), key, modifiers); }
    void type(const QString &letters)
    {
        for (const QChar letter : letters)
            QTest::keyClicks(focusTarget(), letter);
    }

    /// Opens a combo box, and selects an item with the keyboard.
    void choose(const QString &path, const QString &item)
    {
        const int index = find<QComboBox>(path).findText(item);
        if (index < 0)
            throw std::runtime_error("there is no item " + item.toStdString());
        click(path);
        press(Qt::Key_Home);
        for (int i = 0; i < index; ++i)
            press(Qt::Key_Down);
        press(Qt::Key_Return);
        wait();
    }

    /// Replaces the text of an input box by typing, and presses Tab to leave the box.
    void enter(const QString &path, const QString &value)
    {
        find(path).setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(value);
        press(Qt::Key_Tab);
        wait();
    }

    void clickTab(const QString &path, int index)
    {
        auto &tabs = find<QTabBar>(path);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        wait();
    }

    static void walkOpenMenu(const QStringList &items)
    {
        for (const QString &item : items) {
            auto &menu = dynamic_cast<QMenu &>(*QApplication::activePopupWidget());
            const QList<QAction *> actions = menu.actions();
            const auto found =
                std::ranges::find(actions, item, [](const QAction *action) { return action->text().remove('&'); });
            if (found == actions.end())
                qFatal("there is no item %s in the menu that starts with %s", qPrintable(item),
                       qPrintable(actions.first()->text()));
            menu.setActiveAction(*found);
            if (QApplication::activePopupWidget() == &menu)
                QTest::keyClick(&menu, Qt::Key_Return);
        }
    }

    /// Clicks a button and waits until `use` has had its menu. Whether the click itself waits depends on Qt's version.
    void useMenuOf(const QString &path, const std::function<void(QMenu &)> &use)
    {
        bool isUsed = false;
        onNext<QMenu>(window, [&](QMenu &menu) {
            isUsed = true;
            use(menu);
        });
        click(path);
        if (!QTest::qWaitFor([&] { return isUsed; }, 60'000))
            qFatal("%s opens no menu", qPrintable(path));
    }

    /// Opens a button's menu, or one of the menu bar's, and activates each of `items` in turn.
    void walkMenu(const QString &opener, const QStringList &items)
    {
        const auto clickItem = [](auto &menu, const QString &text) {
            for (QAction *action : menu.actions())
                if (action->text().remove('&') == text)
                    return QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
            throw std::runtime_error("there is no item " + text.toStdString());
        };
        if (sees(opener.section('/', -1))) {
            useMenuOf(opener, [&](QMenu &) { walkOpenMenu(items); });
        } else {
            clickItem(*window.menuBar(), opener);
            walkOpenMenu(items);
        }
        wait();
        wait();
    }

    /// Opens a button's menu, and types the key of an item.
    void pick(const QString &path, const QString &key)
    {
        useMenuOf(path, [key](QMenu &menu) { QTest::keyClicks(&menu, key); });
        wait();
    }

    /// Drags with the left button. `midway` is called halfway, while the button is down.
    static void drag(QWidget &widget, QPoint from, QPoint to, const std::function<void()> &midway = {},
                     Qt::KeyboardModifiers modifiers = {})
    {
        constexpr int moves = 50;
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        for (int i = 1; i <= moves; ++i) {
            QTest::mouseMove(&widget, from + (to - from) * i / moves);
            if (midway && i == moves / 2)
                midway();
        }
        QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
    }

    /// Drags from the top of one widget to the top of another.
    void dragBetween(const QString &from, const QString &to, const std::function<void()> &midway = {},
                     Qt::KeyboardModifiers modifiers = {})
    {
        QWidget &source = find(from);
        const QWidget &target = find(to);
        drag(source, {source.width() / 2, 4}, source.mapFromGlobal(target.mapToGlobal(QPoint(target.width() / 2, 4))),
             midway, modifiers);
        wait();
    }

    /// Waits until the live odds are fully refined, which `wait` does not do.
    void waitForOdds()
    {
        if (!QTest::qWaitFor([this] { return !window.findChild<viewer::Task *>("refining")->isRunning(); }, 120'000))
            throw std::runtime_error("the odds never settle");
    }

    /// Waits until the background work is done and the window has the keyboard focus again.
    void wait()
    {
        const auto isIdle = [this] {
            const QList<viewer::Task *> tasks = window.findChildren<viewer::Task *>();
            return std::none_of(tasks.begin(), tasks.end(), [](const viewer::Task *task) {
                return task->isRunning() && task->objectName() != "refining" && task->objectName() != "searching";
            });
        };
        const bool idle = QTest::qWaitFor(isIdle, 120'000);
        window.activateWindow();
        if (!idle || !QTest::qWaitForWindowActive(&window, 60'000))
            throw std::runtime_error("the window stays busy");
        for (int depth = 0; depth < 4; ++depth) // Each pass propagates a layout change up by one parent.
            QCoreApplication::processEvents();
    }

    void open(const Path &path)
    {
        answerNextFileDialog(path);
        press(Qt::Key_O, Qt::ControlModifier);
        wait();
    }

    /// Opens files as the command line does, without a dialog.
    void openFiles(const std::vector<Path> &paths, Side side = 0)
    {
        workspace.opener.openFiles(paths, side);
        wait();
    }

    void answerNextFileDialog(const Path &path) { scenes::answerNextFileDialog(window, path); }
    void answerNextMessageBox(QMessageBox::StandardButton answer) { scenes::answerNextMessageBox(window, answer); }

    /// Answers the next message box by clicking its button that has this object name.
    void clickInNextMessageBox(const QString &name)
    {
        onNext<QMessageBox>(window, [name](QMessageBox &box) {
            QTest::mouseClick(box.findChild<QPushButton *>(name), Qt::LeftButton);
        });
    }

    void save() { pressAndWait(Qt::Key_S, Qt::ControlModifier); }

    void saveAs(const Path &path)
    {
        answerNextFileDialog(path);
        pressAndWait(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    }

    void pressAndWait(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        press(key, modifiers);
        wait();
    }

    void scrubTo(double seconds)
    {
        auto &timeline = find<viewer::Timeline>("timeline");
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {static_cast<int>(timeline.chart().xOf(seconds)), 20});
    }

    planner::UserSettings userSettings;
    app::MainWindow window;
    planner::Workspace &workspace = window.workspace();
    planner::BattleDocument &battleDocument = workspace.battle;
    planner::ConfigDocument &configDocument = workspace.config;

private:
    planner::UserSettings &prepared(bool keepSettings)
    {
        if (!keepSettings)
            userSettings.settings().setValue("liveOdds", false);
        return userSettings;
    }

    QWidget *focusTarget()
    {
        if (QWidget *popup = QApplication::activePopupWidget())
            return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
        return window.focusWidget() != nullptr ? window.focusWidget() : &window;
    }
};

/// Returns the contents of every file under a folder, keyed by path.
inline std::map<Path, std::string> filesIn(const Path &folder)
{
    std::map<Path, std::string> files;
    for (const auto &file : std::filesystem::recursive_directory_iterator(folder))
        if (file.is_regular_file())
            files[file] = bytesOf(file);
    return files;
}

/// A user with a replay open.
class Watcher : public User {
public:
    explicit Watcher(const Path &replay, QSize size = {1440, 900}) : User(size) { open(replay); }

    QPoint pixelOf(BlockId id) const { return view.viewTransform()(view.snapshot().blocks[id].position).toPoint(); }

    void pinNote(const QString &text)
    {
        view.setFocus();
        type('n' + text);
        pressAndWait(Qt::Key_Return);
    }

    /// Waits until the whole map is drawn, and returns an image of the window.
    QImage screen()
    {
        window.grab();
        while (view.isBusy() && QTest::qWaitFor([this] { return !view.isBusy(); }, 60'000))
            window.grab();
        return window.grab().toImage();
    }

    viewer::BattleView &view = window.workspace().page<planner::WatchPage>().view().view();
    viewer::Clock &clock = window.workspace().page<planner::WatchPage>().view().clock();
};

} // namespace acies::scenes
