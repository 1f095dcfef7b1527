#include "viewer/widgets/file_dialogs.h"

#include "viewer/text/words.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace acies::viewer {
namespace {

/// With the extension "tactic.yaml", "mine" and "mine.tactic" become "mine.tactic.yaml"; "mine.yaml" is unchanged.
QString withExtension(QString name, const QString &extension)
{
    const QString last = extension.section('.', -1);
    if (name.endsWith('.' + last, Qt::CaseInsensitive)
        || (last == "yaml" && name.endsWith(".yml", Qt::CaseInsensitive)))
        return name;
    if (name.endsWith('.'))
        name.chop(1);
    return name + '.' + (name.endsWith('.' + extension.section('.', 0, 0), Qt::CaseInsensitive) ? last : extension);
}

QString fileNameIn(const Path &path) { return toQt(path.filename().string()); }

} // namespace

QString usualReplaceQuestion(const Path &path)
{
    return Words::tr("%1 exists already. Replace it?").arg(fileNameIn(path));
}

std::optional<Path> askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion,
                                   const QString &extension, const ReplaceQuestion &question)
{
    QString name =
        withExtension(suggestion, extension) == suggestion ? suggestion : fileNameOf(suggestion) + '.' + extension;
    for (;;) {
        // A native dialog would confirm overwriting the name as typed, which may differ from the name with its
        // extension. So this function adds the extension and asks the question itself.
        QFileDialog dialog(parent, caption, name, "*." + extension.section('.', -1));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
            return std::nullopt;
        name = withExtension(dialog.selectedFiles().first(), extension);
        Path path = name.toStdString();
        if (const QString asked = QFileInfo::exists(name) ? question(path) : QString();
            asked.isEmpty() || userAgrees(parent, asked))
            return path;
    }
}

ConflictAnswer askAboutConflict(QWidget *parent, const Path &path)
{
    const bool exists = QFileInfo::exists(toQt(path.string()));
    QMessageBox box(QMessageBox::NoIcon, Words::tr("The file has changed"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText((exists ? Words::tr("%1 has been changed outside this window. Which version should it keep?")
                        : Words::tr("%1 has been deleted or renamed. Where should this window's version go?"))
                    .arg(fileNameIn(path)));
    std::map<const QAbstractButton *, ConflictAnswer> answers;
    const auto offer = [&](const char *name, const QString &text, QMessageBox::ButtonRole role, ConflictAnswer answer) {
        QPushButton *button = box.addButton(text, role);
        button->setObjectName(name);
        answers[button] = answer;
        return button;
    };
    box.setDefaultButton(offer("keepBoth", exists ? Words::tr("Keep both…") : Words::tr("Under another name…"),
                               QMessageBox::AcceptRole, ConflictAnswer::KeepBoth));
    offer("overwrite", exists ? Words::tr("Keep this window's") : Words::tr("Under the old name"),
          QMessageBox::DestructiveRole, ConflictAnswer::Overwrite);
    if (exists)
        offer("takeFile", Words::tr("Keep the file's"), QMessageBox::DestructiveRole, ConflictAnswer::TakeFile);
    box.exec();
    const auto answer = answers.find(box.clickedButton());
    return answer != answers.end() ? answer->second : ConflictAnswer::Cancel;
}

bool userAgrees(QWidget *parent, const QString &question)
{
    QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

bool askToSaveFirst(QWidget *parent, const QString &question, const std::function<bool()> &save)
{
    QMessageBox box(QMessageBox::NoIcon, Words::tr("Unsaved work"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace acies::viewer
