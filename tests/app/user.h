// A user at the window, with a mouse and a keyboard.
#pragma once

#include "app/desktop/main_window.h"
#include "planner/field/preview.h"
#include "tests/support/folder.h"

#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

namespace acies::scenes {

class User {
public:
    explicit User(QSize size = {1440, 900})
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        window.resize(size);
        window.show();
        wait();
    }

    /// The visible widget at a path of object names, such as "rule1/order".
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
    void click(const QString &path) { QTest::mouseClick(&find(path), Qt::LeftButton); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(keyboard(), key, modifiers); }
    void type(const QString &letters)
    {
        for (const QChar letter : letters)
            QTest::keyClicks(keyboard(), letter);
    }

    /// Opens a combo box, and walks to an item with the keys.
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

    /// Opens a button's menu, and types the key of an item.
    void pick(const QString &path, const QString &key)
    {
        onNext<QMenu>([key](QMenu &menu) { QTest::keyClicks(&menu, key); });
        click(path);
        wait();
    }

    static void drag(QWidget &widget, QPoint from, QPoint to)
    {
        constexpr int moves = 50;
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        for (int i = 1; i <= moves; ++i)
            QTest::mouseMove(&widget, from + (to - from) * i / moves);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }

    /// Until the work in the background is done, and the window has the keyboard again.
    void wait()
    {
        const auto isIdle = [this] {
            const QList<Task *> tasks = window.findChildren<Task *>();
            return std::none_of(tasks.begin(), tasks.end(), [](const Task *task) { return task->isRunning(); });
        };
        window.activateWindow();
        if (!QTest::qWaitFor(isIdle, 120'000) || !QTest::qWaitForWindowActive(&window, 60'000))
            throw std::runtime_error("the window stays busy");
        for (int depth = 0; depth < 4; ++depth) // A change of layout climbs one parent at a time.
            QCoreApplication::processEvents();
    }

    void open(const Path &path)
    {
        willName(path);
        press(Qt::Key_O, Qt::ControlModifier);
        wait();
    }

    /// Answers the next file dialog.
    void willName(const Path &path)
    {
        onNext<QFileDialog>([path](QFileDialog &dialog) {
            auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
            name->setText(QString::fromStdString(path.string()));
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    void willAnswer(QMessageBox::StandardButton answer)
    {
        onNext<QMessageBox>([answer](QMessageBox &box) { QTest::mouseClick(box.button(answer), Qt::LeftButton); });
    }

    MainWindow window;

private:
    QWidget *keyboard()
    {
        if (QWidget *popup = QApplication::activePopupWidget())
            return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
        return window.focusWidget() != nullptr ? window.focusWidget() : &window;
    }

    template <class Dialog> void onNext(const std::function<void(Dialog &)> &answer)
    {
        auto *timer = new QTimer(&window);
        QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
            QWidget *front =
                std::is_same_v<Dialog, QMenu> ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
            if (auto *dialog = qobject_cast<Dialog *>(front)) {
                timer->stop();
                answer(*dialog);
            }
        });
        timer->start(5);
    }
};

/// A user with a replay open.
class Watcher : public User {
public:
    explicit Watcher(const Path &replay, QSize size = {1440, 900}) : User(size) { open(replay); }

    QPoint pixelOf(BlockId id) const { return view.lens()(view.picture().blocks[id].position).toPoint(); }

    void scrubTo(double seconds)
    {
        auto &timeline = find<Timeline>("timeline");
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {static_cast<int>(timeline.chart().xOf(seconds)), 20});
    }

    /// Once the whole map is drawn.
    QImage screen()
    {
        window.grab();
        while (view.isBusy() && QTest::qWaitFor([this] { return !view.isBusy(); }, 60'000))
            window.grab();
        return window.grab().toImage();
    }

    BattleView &view = window.watchPage().view();
    Clock &clock = window.watchPage().clock();
};

} // namespace acies::scenes
