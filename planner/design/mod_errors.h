// A strip that lists what is wrong with the mods' files. Each error is a link to its line.
#pragma once

#include "planner/design/workshop.h"
#include "viewer/common/controls.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace acies {

/// A file's text, to mend by hand.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    SourceDialog(const Diagnostic &fault, QWidget *parent);

private:
    void save();

    Path m_path;
    std::string m_original;
    QLabel *m_note = paragraph({}, "warning");
    QPlainTextEdit *m_text = new QPlainTextEdit;
};

class ModErrors : public QFrame {
    Q_OBJECT

public:
    explicit ModErrors(const Workshop &workshop);
    /// Empty while there are none.
    QString text() const;

private:
    void refresh();

    const Workshop &m_workshop;
    std::vector<Diagnostic> m_errors;
    QTreeWidget *m_list = new QTreeWidget;
};

} // namespace acies
