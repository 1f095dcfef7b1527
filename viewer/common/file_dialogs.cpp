#include "viewer/common/file_dialogs.h"

#include "viewer/text/words.h"

#include <QFileDialog>
#include <QMessageBox>

namespace acies {

QString askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion, const QString &ending)
{
    QString name = suggestion;
    if (!suggestion.endsWith(".yaml") && !suggestion.endsWith('.' + ending))
        name = fileNameOf(suggestion) + '.' + ending;
    QFileDialog dialog(parent, caption, name, "*." + ending.section('.', -1));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool userAgrees(QWidget *parent, const QString &question)
{
    QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

bool askToSaveFirst(QWidget *parent, const QString &question, const std::function<bool()> &save)
{
    QMessageBox box(QMessageBox::Question, Words::tr("Unsaved work"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace acies
