#include "planner/design/entry_bar.h"

#include "viewer/text/problems.h"
#include "viewer/text/words.h"
#include "viewer/widgets/controls.h"

#include <QFileDialog>
#include <QInputDialog>

namespace acies::planner {

using namespace viewer;

EntryBar::EntryBar(ConfigDocument &configDocument) : m_configDocument(configDocument)
{
    QPushButton *adding = button("addEntry", tr("Add…"));
    QPushButton *duplicate = button("duplicateEntry", tr("Duplicate…"));
    QPushButton *rename = button("renameEntry", tr("Rename…"));
    QPushButton *remove = button("removeEntry", tr("Remove"));
    m_needingAnEntry = {duplicate, rename, remove};
    setLayout(row({adding, duplicate, rename, remove}, 6));

    connect(adding, &QPushButton::clicked, this, &EntryBar::add);
    connect(duplicate, &QPushButton::clicked, this, [this] {
        askNameAndChange(tr("Duplicate"), tr("%1 2").arg(nameOfEntry()),
                         [this](EntryEditor &editor, const std::string &name, Diagnostics &diagnostics) {
                             return editor.add(m_entry, name, true, diagnostics);
                         });
    });
    connect(rename, &QPushButton::clicked, this, [this] {
        askNameAndChange(tr("Rename"), nameOfEntry(),
                         [this](EntryEditor &editor, const std::string &name, Diagnostics &diagnostics) {
                             return editor.rename(m_entry, name, diagnostics);
                         });
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        apply(tr("Remove"), nameOfEntry().toStdString(),
              [this](EntryEditor &editor, const std::string &, Diagnostics &) {
                  editor.remove(m_entry);
                  return true;
              });
    });
}

void EntryBar::setEntry(const KeyPath &entry)
{
    m_entry = entry;
    setEnabled(entry[0] != "combat");
    for (QPushButton *each : m_needingAnEntry)
        each->setEnabled(!entry[1].empty());
}

QString EntryBar::nameOfEntry() const
{
    const std::vector<ConfigValue> values = valuesIn(*m_configDocument.config());
    const ConfigValue *name = valueAt(values, {m_entry[0], m_entry[1], "name"});
    return name != nullptr ? toQt(name->text) : QString();
}

void EntryBar::askNameAndChange(const QString &title, const QString &suggestion, const Change &change)
{
    if (const QString name = QInputDialog::getText(this, title, tr("Name:"), QLineEdit::Normal, suggestion).trimmed();
        !name.isEmpty())
        apply(title, name.toStdString(), change);
}

void EntryBar::apply(const QString &title, const std::string &name, const Change &change)
{
    const std::string table = m_entry[0];
    const std::vector<std::string> before = knownIdsOf(*m_configDocument.config()).ids.at(table);
    Diagnostics diagnostics;
    if (!m_configDocument.edit(
            title + ": " + toQt(name), [&](EntryEditor &editor) { return change(editor, name, diagnostics); },
            diagnostics)) {
        Q_EMIT refused(firstErrorSentence(diagnostics));
        return;
    }
    const KnownIds after = knownIdsOf(*m_configDocument.config());
    for (const std::string &id : after.ids.at(table))
        if (std::ranges::count(before, id) == 0)
            Q_EMIT added(id);
}

/// The keys that a new entry cannot do without are taken from the selected one, or else from the table's first.
void EntryBar::add()
{
    if (m_entry[0] == "pictures")
        return addPicture();
    const std::vector<std::string> ids = knownIdsOf(*m_configDocument.config()).ids.at(m_entry[0]);
    const KeyPath model{m_entry[0], m_entry[1].empty() && !ids.empty() ? ids.front() : m_entry[1]};
    askNameAndChange(tr("Add"), {}, [model](EntryEditor &editor, const std::string &name, Diagnostics &diagnostics) {
        return editor.add(model, name, false, diagnostics);
    });
}

/// A file with the name of a picture that the mod has replaces that picture.
void EntryBar::addPicture()
{
    const Path path =
        QFileDialog::getOpenFileName(this, tr("Add a picture"), {}, tr("SVG pictures (*.svg)")).toStdString();
    if (!path.empty())
        apply(tr("Add"), path.stem().string(),
              [path](EntryEditor &editor, const std::string &name, Diagnostics &diagnostics) {
                  const std::optional<std::string> svg = readText(path, diagnostics);
                  editor.setValue({"pictures", idForName(name), "svg"}, svg.value_or(""));
                  return svg.has_value();
              });
}

} // namespace acies::planner
