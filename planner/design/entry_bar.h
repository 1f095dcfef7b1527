// The buttons that add, duplicate, rename and remove the entries of a config table.
#pragma once

#include "planner/document/config_document.h"

#include <QPushButton>

namespace acies::planner {

class EntryBar : public QWidget {
    Q_OBJECT

public:
    explicit EntryBar(ConfigDocument &configDocument);

    /// `entry` is a table's key and an id, which is empty if no entry is selected.
    void setEntry(const KeyPath &entry);

Q_SIGNALS:
    void added(const std::string &id);
    void refused(const QString &reason);

private:
    using Change = std::function<bool(EntryEditor &, const std::string &name, Diagnostics &)>;

    void askNameAndChange(const QString &title, const QString &suggestion, const Change &change);
    void apply(const QString &title, const std::string &name, const Change &change);
    void add();
    void addPicture();
    QString nameOfEntry() const;

    ConfigDocument &m_configDocument;
    KeyPath m_entry;
    std::vector<QPushButton *> m_needingAnEntry;
};

} // namespace acies::planner
