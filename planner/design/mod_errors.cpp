#include "planner/design/mod_errors.h"

#include "viewer/common/theme.h"
#include "viewer/text/problems.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFontDatabase>
#include <QTextBlock>

namespace acies {

SourceDialog::SourceDialog(const Diagnostic &fault, QWidget *parent) : QDialog(parent), m_path(fault.place.file)
{
    Diagnostics ignored;
    const std::optional<std::string> text = readText(m_path, ignored);
    m_original = text.value_or("");
    setWindowTitle(toQt(m_path.filename().string()));
    resize(760, 500);
    m_note->setText(capitalised(problemText(fault)) + '.');
    named("source", windowTitle(), m_text)->setPlainText(toQt(m_original));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    QTextCursor cursor(
        m_text->document()->findBlockByNumber(std::clamp(fault.place.line, 1, m_text->blockCount()) - 1));
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        std::clamp(fault.place.column, 1, cursor.block().length()) - 1);
    m_text->setTextCursor(cursor);
    QTextEdit::ExtraSelection mark{cursor, {}};
    mark.format.setBackground(theme().warning);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_text->setExtraSelections({mark});

    QPushButton *elsewhere = button("ownEditor", tr("Open in your own editor"));
    QPushButton *cancel = button("cancel", tr("Cancel"));
    QPushButton *saving = button("saveSource", tr("Save"), "primary");
    saving->setEnabled(text && !isShipped(m_path));
    saving->setShortcut(QKeySequence::Save);
    elsewhere->setEnabled(saving->isEnabled());
    QVBoxLayout *layout = column({m_note, m_text});
    layout->addLayout(row({elsewhere, nullptr, cancel, saving}));
    layout->setContentsMargins(12, 12, 12, 12);
    setLayout(layout);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(saving, &QPushButton::clicked, this, &SourceDialog::save);
    connect(elsewhere, &QPushButton::clicked, this, [this] {
        if (QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(m_path.string()))))
            reject();
    });
}

void SourceDialog::save()
{
    Diagnostics diagnostics;
    if (const std::string now = readText(m_path, diagnostics).value_or(""); now != std::exchange(m_original, now))
        m_note->setText(tr("Another program has changed this file. Save again to replace its changes with yours."));
    else if (saveText(m_path, withLineEndsOf(m_path, m_text->toPlainText().toStdString()), diagnostics))
        accept();
    else
        m_note->setText(diagnosticText(diagnostics.sorted().back()));
}

ModErrors::ModErrors(const Workshop &workshop) : m_workshop(workshop)
{
    withRole("warning", this);
    named("modErrors", tr("The mod's errors"), m_list)->setHeaderHidden(true);
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    setLayout(column(
        {paragraph(tr("The mod has errors. The last rules that worked stay in force until they are mended."), "strong"),
         m_list},
        4));
    layout()->setContentsMargins(14, 8, 8, 8);
    connect(&workshop, &Workshop::statusChanged, this, &ModErrors::refresh);
    const auto follow = [this](const QModelIndex &index) {
        if (QApplication::activeModalWidget() != nullptr) // A click may activate too.
            return;
        auto *dialog = new SourceDialog(m_errors.at(index.row()), window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    };
    connect(m_list, &QTreeWidget::clicked, this, follow);
    connect(m_list, &QTreeWidget::activated, this, follow);
    refresh();
}

QString ModErrors::text() const
{
    QStringList lines;
    for (const Diagnostic &error : m_errors)
        lines << diagnosticText(error);
    return lines.join('\n');
}

void ModErrors::refresh()
{
    constexpr int mostInView = 4;
    m_errors = m_workshop.errors().sorted();
    std::erase_if(m_errors, [](const Diagnostic &each) { return each.severity != Severity::Error; });
    m_list->clear();
    QFont underlined = font();
    underlined.setUnderline(true);
    for (const Diagnostic &error : m_errors) {
        const QString file = toQt(Path(error.place.file).filename().string());
        auto *item = new QTreeWidgetItem(
            m_list,
            {error.place.line > 0 ? tr("%1, line %2").arg(file, QString::number(error.place.line)) : file,
             problemText(error)});
        item->setFont(0, underlined);
        item->setForeground(0, theme().accent);
        item->setToolTip(1, asWrappingToolTip(item->text(1)));
    }
    m_list->ensurePolished();
    m_list->resizeColumnToContents(0);
    m_list->setFixedHeight(std::min(mostInView, m_list->topLevelItemCount()) * std::max(0, m_list->sizeHintForRow(0))
                           + 4);
    // Before it has a parent, showing it would make it a window.
    if (m_errors.empty() || parentWidget() != nullptr)
        setHidden(m_errors.empty());
}

} // namespace acies
