#include "playtest/ui/rooms/playtest_view.h"

#include "playtest/host/game_list.h"
#include "playtest/ui/editor/playtest_editor.h"
#include "sim/formats/library.h"
#include "sim/formats/reading.h"

#include "viewer/text/words.h"
#include <QDate>
#include <QFileDialog>

namespace acies::playtest {

using namespace viewer;

namespace {

std::string textAt(const Path &path, const char *key, Diagnostics &diagnostics)
{
    const Node root = readYaml(path, diagnostics).value_or(Node());
    return root.find(key) != nullptr ? root.find(key)->text : std::string();
}

} // namespace

PlaytestView::PlaytestView(planner::Workspace &workspace, const RoomMaker &makeRoom) : m_workspace(workspace)
{
    const LobbyOptions playtests{
        tr("Join a playtest"), tr("Host a playtest"), makePicker(),
        [this](Diagnostics &diagnostics) {
            // A host reads the mods from their files.
            return m_workspace.config.isModified() && !m_workspace.saver.mayDrop(m_workspace.config)
                ? std::nullopt
                : loadGame(chosen(), m_workspace.config.mods(), diagnostics);
        },
        [this] { return toQt(chosen().stem().stem().string()) + '-' + QDate::currentDate().toString(Qt::ISODate); }};
    m_lobby = new Lobby(workspace.userSettings, playtests, makeRoom);
    setLayout(column({m_lobby}));
    Diagnostics ignored;
    for (const Path &path : shippedIn("playtests/", ".playtest.yaml"))
        m_files->insertItem(path.filename() == "paper.playtest.yaml" ? 0 : m_files->count(),
                            translatedText(textAt(path, "name", ignored)), toQt(path.string()));
    m_files->setCurrentIndex(0);
    describe();
}

QWidget *PlaytestView::makePicker()
{
    named("playtests", tr("Playtest"), m_files)->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_description->setMinimumHeight(56);
    m_description->setAlignment(Qt::AlignTop);
    QPushButton *other = button("otherPlaytest", tr("Another…"), "chip");
    connect(m_files, &QComboBox::activated, this, &PlaytestView::describe);
    connect(other, &QPushButton::clicked, this, [this] {
        if (const QString name = QFileDialog::getOpenFileName(this, tr("Open"), {}, "*.yaml *.yml"); !name.isEmpty())
            offer(name.toStdString());
    });
    QPushButton *edit = button("editPlaytest", tr("Edit…"), "chip");
    QPushButton *fresh = button("newPlaytest", tr("New…"), "chip");
    connect(edit, &QPushButton::clicked, this, [this] { write(chosen()); });
    connect(fresh, &QPushButton::clicked, this, [this] { write({}); });
    QHBoxLayout *choice = row({m_files, edit, fresh, other}, 6);
    choice->setStretch(0, 1);
    QVBoxLayout *layout = column({m_description});
    layout->insertLayout(0, choice);
    return panel("", layout, {});
}

void PlaytestView::offer(const Path &playtest)
{
    Diagnostics diagnostics;
    const bool isValid = loadGame(playtest, m_workspace.config.mods(), diagnostics).has_value();
    Q_EMIT m_lobby->diagnosticsReported(diagnostics);
    if (!isValid)
        return;
    const QString path = toQt(playtest.string());
    if (m_files->findData(path) < 0)
        m_files->addItem(QString(), path);
    m_files->setCurrentIndex(m_files->findData(path));
    m_files->setItemText(m_files->currentIndex(), translatedText(textAt(playtest, "name", diagnostics)));
    describe();
}

void PlaytestView::write(const std::optional<Path> &file)
{
    // A playtest names files, so the battle and the mod have to be in theirs.
    if (!file && !(m_workspace.saver.mayDrop(m_workspace.config) && m_workspace.saver.mayDrop(m_workspace.battleFile)))
        return;
    Diagnostics diagnostics;
    std::vector<Path> mods = m_workspace.config.mods();
    for (const Path &everyones : m_workspace.battle.filed().links.mods)
        std::erase_if(mods, [&](const Path &mod) { return isSameFile(mod, everyones); });
    const std::optional<Playtest> playtest = file
        ? loadAs(playtestFile, playtestCodec(), *file, nullptr, diagnostics)
        : PlaytestEditor::starter(m_workspace.battle.filed().path.value_or(firstBattlePath()), mods);
    Q_EMIT m_lobby->diagnosticsReported(diagnostics);
    if (!playtest)
        return;
    auto *editor = new PlaytestEditor(*playtest, file, mods, this);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &QDialog::accepted, this, [this, editor] {
        offer(editor->file().value());
        m_workspace.userSettings.noteUsed(editor->file().value());
    });
    editor->open();
}

void PlaytestView::describe()
{
    Diagnostics ignored;
    m_description->setText(translatedText(textAt(chosen(), "description", ignored)).trimmed());
}

} // namespace acies::playtest
