// Strips across the window that tell of long work and of faults, and block nothing.
#pragma once

#include "sim/model/diagnostic.h"
#include "viewer/common/controls.h"
#include "viewer/common/task.h"

#include <QProgressBar>
#include <QTimer>

namespace acies {

/// Shows a task's progress with a button to cancel it, once the task has taken a moment.
class ProgressStrip : public QFrame {
    Q_OBJECT

public:
    explicit ProgressStrip(Task &task);

private:
    ElidedLabel *m_text = new ElidedLabel;
    QProgressBar *m_bar = new QProgressBar;
    QTimer m_delay;
};

class MessageStrip : public QFrame {
    Q_OBJECT

public:
    explicit MessageStrip(const char *objectName = "message");

    /// Empty while it is hidden.
    QString text() const { return isHidden() ? QString() : m_text->text(); }
    void showText(const QString &text);
    /// The errors, if there are any; otherwise it hides.
    void showErrors(const Diagnostics &diagnostics);

private:
    QLabel *m_text = paragraph();
};

} // namespace acies
