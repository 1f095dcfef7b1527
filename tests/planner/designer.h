// What a designer does in the Design view's tables.
#pragma once

#include "tests/support/user.h"

#include <QInputDialog>
#include <QTableView>

namespace acies::scenes {

enum DesignTool : int { Tables, Matchups, Sweeping, Scorecard, Rulebook };
enum DesignTable : int {
    WeaponsTable,
    DamageTable,
    ArmourTable,
    TypesTable,
    CategoriesTable,
    TerrainTable,
    PicturesTable = 7
};

inline QModelIndex cellOf(const QTableView &view, const QString &entry, const QString &key)
{
    const QAbstractItemModel &model = *view.model();
    for (int row = 0; row < model.rowCount(); ++row)
        for (int column = 0; column < model.columnCount(); ++column)
            if (model.headerData(row, Qt::Vertical) == entry && model.headerData(column, Qt::Horizontal) == key)
                return model.index(row, column);
    throw std::runtime_error("there is no cell " + entry.toStdString() + '.' + key.toStdString());
}

inline void clickCell(User &user, const QString &entry, const QString &key = "name")
{
    auto &view = user.find<QTableView>("configTable");
    view.scrollTo(cellOf(view, entry, key));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cellOf(view, entry, key)).center());
}

/// In a cell with a list of choices, the letters pick one.
inline void startTyping(User &user, const QString &entry, const QString &key, const QString &value)
{
    clickCell(user, entry, key);
    user.type(value);
}

inline void setCell(User &user, const QString &entry, const QString &key, const QString &value)
{
    startTyping(user, entry, key, value);
    user.pressAndWait(Qt::Key_Return);
}

/// Clicks a button that asks for a name, and types one.
inline void clickAndName(User &user, const QString &button, const QString &name)
{
    onNext<QInputDialog>(user.window, [name](QInputDialog &dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit *>(), name);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    user.click(button);
    user.wait();
}

} // namespace acies::scenes
