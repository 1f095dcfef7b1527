// A dialog in which a designer writes a playtest. Keys that it has no control for are kept as they are.
#pragma once

#include "playtest/session/playtest_file.h"
#include "viewer/widgets/controls.h"

#include <QDialog>
#include <QListWidget>

namespace acies::playtest {

class PlaytestEditor : public QDialog {
    Q_OBJECT

public:
    /// Edits the playtest in `file`, or a copy if that is a shipped one. `mods` are those that are open in the window.
    PlaytestEditor(Playtest playtest, std::optional<Path> file, std::vector<Path> mods, QWidget *parent);

    /// Returns a playtest of `battle` that compares a group without the last of `mods` and a group with it.
    static Playtest starter(const Path &battle, const std::vector<Path> &mods);
    /// Returns where the playtest has been saved, once the dialog is accepted.
    const std::optional<Path> &file() const { return m_file; }
    void reject() override;

private:
    void listParts(int selected);
    void showPart();
    void addPart(bool isGroup);
    void removePart();
    void moveUp();
    void save();

    Playtest m_playtest; ///< Its paths are whole, and not relative to its file.
    Playtest m_saved;
    std::optional<Path> m_file;
    std::string m_original;
    std::vector<Path> m_mods;
    QListWidget *m_parts = new QListWidget;
    QVBoxLayout *m_form = viewer::column({});
    QLabel *m_fault = viewer::paragraph({}, "warning");
};

} // namespace acies::playtest
