// Asks the user whether and where to save, and whether to go on.
#pragma once

#include "sim/files/storage.h"

#include <QString>

#include <functional>

class QWidget;

namespace acies {

/// The question to ask before a file that exists is chosen. An empty one is not asked.
using ReplaceQuestion = std::function<QString(const Path &)>;
QString usualReplaceQuestion(const Path &path);

/// `suggestion` is a path, or a title to make a file name of. `ending` has no leading dot, and is added to a name that
/// lacks it. Nothing if cancelled.
std::optional<Path> askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion,
                                   const QString &ending, const ReplaceQuestion &question = usualReplaceQuestion);

/// Yes or Cancel.
bool userAgrees(QWidget *parent, const QString &question);

/// Before work is dropped. True if it may be: the user does not want it, or `save` has kept it.
bool askToSaveFirst(QWidget *parent, const QString &question, const std::function<bool()> &save);

enum class ConflictAnswer : std::uint8_t { KeepBoth, Overwrite, TakeFile, Cancel };

/// Before saving over a file that another program has changed, deleted or renamed.
ConflictAnswer askAboutConflict(QWidget *parent, const Path &path);

} // namespace acies
