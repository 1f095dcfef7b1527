// Monkey testing: random clicks, drags, scrolls and keys anywhere in the window. The same seed gives the same input.
#pragma once

#include "tests/support/user.h"

#include <QRandomGenerator>
#include <QWheelEvent>

namespace acies::scenes {

class Monkey {
public:
    /// The monkey never picks a control whose object name is in `excluded`.
    Monkey(User &user, quint32 seed, QStringList excluded)
        : m_user(user), m_random(seed), m_excluded(std::move(excluded))
    {
        // A modal dialog or popup would block the test, so this timer rejects or closes it.
        QObject::connect(&m_dismissTimer, &QTimer::timeout, [] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->reject();
            else if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
        });
        m_dismissTimer.start(20);
    }

    void act()
    {
        QWidget &target = anyControl();
        const QPoint point = pointIn(target);
        switch (m_random.bounded(12)) {
        case 0:
            User::drag(target, point, target.mapFromGlobal(m_user.window.mapToGlobal(pointIn(m_user.window))));
            break;
        case 1: scroll(target, point); break;
        case 2: QTest::mouseDClick(&target, Qt::LeftButton, {}, point); break;
        case 3: pressAnyKey(); break;
        case 4:
        case 5:
            target.setFocus();
            pressAnyKey();
            break;
        case 6:
            target.setFocus();
            m_user.type(anyOf<QString>({"no", "007", "-1", "0,5", "1e9", "99999999", "<b>", "=1+1", "a: #", "%1"}));
            m_user.press(Qt::Key_Tab);
            break;
        default: QTest::mouseClick(&target, Qt::LeftButton, {}, point);
        }
        if (QApplication::activePopupWidget() != nullptr) {
            for (int down = m_random.bounded(8); down > 0; --down)
                m_user.press(Qt::Key_Down);
            m_user.press(Qt::Key_Return);
        }
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        settle();
    }

    /// Cancels the background work that would take seconds, and waits for the rest.
    void settle()
    {
        QCoreApplication::processEvents();
        const QString view = m_user.currentView();
        for (viewer::Task *task : m_user.window.findChildren<viewer::Task *>())
            if (view == "start" || view == "odds" || view == "design"
                || task->parent()->inherits("acies::planner::LiveOdds"))
                task->cancel();
        for (QAbstractButton *stop : m_user.window.findChildren<QAbstractButton *>("stopComputer"))
            stop->click();
        m_user.wait();
    }

private:
    template <class Value> Value anyOf(const QList<Value> &values) { return values[m_random.bounded(values.size())]; }

    QPoint pointIn(const QWidget &widget)
    {
        return {m_random.bounded(std::max(1, widget.width())), m_random.bounded(std::max(1, widget.height()))};
    }

    QWidget &anyControl()
    {
        QList<QWidget *> all = m_user.window.centralWidget()->findChildren<QWidget *>();
        all.removeIf([&](const QWidget *widget) {
            const bool takesInput = (widget->focusPolicy() & Qt::TabFocus) != 0
                || widget->inherits("acies::planner::LineCard") || widget->objectName() == "qt_scrollarea_viewport"
                || widget->parent()->inherits("acies::viewer::FieldView");
            return !takesInput || !widget->isVisible() || !widget->isEnabled()
                || m_excluded.contains(widget->objectName());
        });
        return *anyOf(all);
    }

    void scroll(QWidget &target, QPoint point)
    {
        QWheelEvent wheel(point, target.mapToGlobal(point), {}, {0, m_random.bounded(-5, 6) * 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&target, &wheel);
    }

    void pressAnyKey()
    {
        const auto key = anyOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Delete,
                                         Qt::Key_Home, Qt::Key_End, Qt::Key_1, Qt::Key_5, Qt::Key_Escape});
        if (m_random.bounded(3) == 0)
            m_user.press(anyOf<Qt::Key>({Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_X, Qt::Key_V, Qt::Key_M}),
                         Qt::ControlModifier);
        else
            m_user.press(key, anyOf<Qt::KeyboardModifiers>({{}, {}, Qt::ShiftModifier, Qt::AltModifier}));
    }

    User &m_user;
    QRandomGenerator m_random;
    QStringList m_excluded;
    QTimer m_dismissTimer;
};

} // namespace acies::scenes
