// Asks the user where to save.
#pragma once

#include <QString>

class QWidget;

namespace acies {

/// `suggestion` is a path, or a title to make a file name of. `ending` has no leading dot. Empty if cancelled.
QString askWhereToSave(QWidget *parent, const QString &caption, const QString &suggestion, const QString &ending);

} // namespace acies
