#include "tests/app/user.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

using namespace acies;
using namespace acies::scenes;

namespace {

/// Clicks, drags and types anywhere in the view on show.
class Monkey {
public:
    Monkey(User &user, quint32 seed) : m_user(user), m_random(seed)
    {
        // A list is walked and chosen from, and a question is called off.
        QObject::connect(&m_answering, &QTimer::timeout, [] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->reject();
            else if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
        });
        m_answering.start(20);
    }

    void act()
    {
        QWidget &target = anyControl();
        switch (m_random.bounded(6)) {
        case 0:
            User::drag(target, pointIn(target),
                       target.mapFromGlobal(m_user.window.mapToGlobal(pointIn(m_user.window))));
            break;
        case 1: pressAnyKey(); break;
        case 2:
            target.setFocus();
            pressAnyKey();
            break;
        default: QTest::mouseClick(&target, Qt::LeftButton, {}, pointIn(target));
        }
        if (QApplication::activePopupWidget() != nullptr) {
            for (int down = m_random.bounded(8); down > 0; --down)
                m_user.press(Qt::Key_Down);
            m_user.press(Qt::Key_Return);
        }
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        m_user.wait();
    }

private:
    QPoint pointIn(const QWidget &widget)
    {
        return {m_random.bounded(std::max(1, widget.width())), m_random.bounded(std::max(1, widget.height()))};
    }

    /// But for those that leave the view or start long work.
    QWidget &anyControl()
    {
        const QStringList spared{"views", "fightButton",   "backToPlanButton", "against",
                                 "plan",  "suggestChange", "watchTypicalNow",  "side"};
        QList<QWidget *> all = m_user.window.centralWidget()->findChildren<QWidget *>();
        all.removeIf([&](const QWidget *widget) {
            const bool takesInput = (widget->focusPolicy() & Qt::TabFocus) != 0 || widget->inherits("acies::LineCard")
                || widget->parent()->inherits("acies::FieldView");
            return !takesInput || !widget->isVisible() || !widget->isEnabled() || spared.contains(widget->objectName());
        });
        return *all[m_random.bounded(all.size())];
    }

    void pressAnyKey()
    {
        const QList<QKeyCombination> keys{Qt::Key_Up,
                                          Qt::Key_Down,
                                          Qt::Key_Left,
                                          Qt::Key_Delete,
                                          Qt::Key_1,
                                          Qt::Key_5,
                                          Qt::Key_Escape,
                                          Qt::SHIFT | Qt::Key_Right,
                                          Qt::ALT | Qt::Key_Left,
                                          Qt::ALT | Qt::Key_Right,
                                          Qt::ALT | Qt::Key_Up,
                                          Qt::CTRL | Qt::Key_Z,
                                          Qt::CTRL | Qt::Key_Y,
                                          Qt::CTRL | Qt::Key_D,
                                          Qt::CTRL | Qt::Key_X,
                                          Qt::CTRL | Qt::Key_V,
                                          Qt::CTRL | Qt::Key_M};
        const QKeyCombination key = keys[m_random.bounded(keys.size())];
        m_user.press(key.key(), key.keyboardModifiers());
    }

    User &m_user;
    QRandomGenerator m_random;
    QTimer m_answering;
};

} // namespace

class TestRandomInput : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whateverIsDoneCanBeSavedAndUndone()
    {
        constexpr int steps = 300;
        applyTheme(lightTheme());
        for (const MainWindow::View view : {MainWindow::Plan, MainWindow::Setup}) {
            User user({1280, 720});
            user.window.showView(view);
            const Battle before = user.desk.battle();
            Monkey monkey(user, qEnvironmentVariableIntValue("ACIES_SEED"));
            for (int step = 0; step < steps; ++step) {
                monkey.act();
                user.window.showView(view); // An arrow key may have reached the tabs.
                Diagnostics diagnostics;
                QVERIFY2(readBattleText(battleText(user.desk.battle()), *config(), diagnostics) == user.desk.battle(),
                         messages(diagnostics).c_str());
            }
            QVERIFY(user.desk.history().count() > 10);
            user.desk.history().setIndex(0);
            QVERIFY(user.desk.battle() == before);
        }
    }
};

QTEST_MAIN(TestRandomInput)
#include "test_random_input.moc"
