// Answers the modal dialogs and menus that would otherwise block a test.
#pragma once

#include "sim/io/storage.h"
#include "tests/support/accessible.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace acies::scenes {

/// Runs `answer` on the next dialog or menu of this class that opens while `context` exists.
template <class Dialog> void onNext(QObject &context, const std::function<void(Dialog &)> &answer)
{
    auto *timer = new QTimer(&context);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        QWidget *front =
            std::is_same_v<Dialog, QMenu> ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (auto *dialog = qobject_cast<Dialog *>(front)) {
            timer->stop();
            if (!QByteArray(dialog->metaObject()->className()).startsWith('Q')) // Qt's own are not ours to name.
                verifyNamesIn(*dialog);
            answer(*dialog);
        }
    });
    timer->start(5);
}

inline void answerNextFileDialog(QObject &context, const Path &path)
{
    onNext<QFileDialog>(context, [path](QFileDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        dialog.findChild<QAbstractItemView *>("listView")->clearSelection(); // Typing would also clear it.
        name->setText(QString::fromStdString(path.string()));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

inline void answerNextMessageBox(QObject &context, QMessageBox::StandardButton answer)
{
    onNext<QMessageBox>(context, [answer](QMessageBox &box) { QTest::mouseClick(box.button(answer), Qt::LeftButton); });
}

} // namespace acies::scenes
