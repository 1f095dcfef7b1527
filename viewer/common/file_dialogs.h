// Asks the user whether and where to save, and whether to go on.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace acies {

/// `suggestion` is a path, or a title to make a file name of. `ending` has no leading dot. Empty if cancelled.
QString askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion, const QString &ending);

/// Yes or Cancel.
bool userAgrees(QWidget *parent, const QString &question);

/// Before work is dropped. True if it may be: the user does not want it, or `save` has kept it.
bool askToSaveFirst(QWidget *parent, const QString &question, const std::function<bool()> &save);

} // namespace acies
