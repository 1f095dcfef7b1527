// An item model for one table of the config. Its columns are the keys of the config files.
#pragma once

#include "planner/document/config_document.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace acies::planner {

class ConfigTable : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;
    /// The role that gives the ids that a cell may hold, if the cell is a choice.
    static constexpr int choicesRole = Qt::UserRole + 1;

    ConfigTable(ConfigDocument &configDocument, QObject *parent);
    /// Shows the table with this key. The `combat` table has a row for each constant.
    void showTable(const std::string &key);

    /// Returns the table's key followed by the id of a row's entry.
    KeyPath entryAt(int row) const { return {m_key, m_grid.rows.value(row).toStdString()}; }
    /// Returns -1 if there is no such entry.
    int rowOf(const std::string &id) const { return static_cast<int>(m_grid.rows.indexOf(QString::fromStdString(id))); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

Q_SIGNALS:
    void refused(const QString &reason);

private:
    struct Cell {
        ConfigValue value; ///< A value without a schema is derived, and cannot be edited.
        std::optional<std::string> shipped; ///< The shipped value, if it differs.
    };

    struct Grid {
        QStringList rows;
        QStringList columns;
        std::vector<std::vector<Cell>> cells;
    };

    Grid gridOf(const std::string &key) const;
    QString toolTipOf(const Cell &cell) const;
    QStringList choicesOf(const Schema &key) const;
    QVariant decorationOf(const ConfigValue &value) const;

    ConfigDocument &m_configDocument;
    std::string m_key;
    Grid m_grid;
};

/// Edits a choice with a combo box, and any other value with a line edit.
class ConfigDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace acies::planner
