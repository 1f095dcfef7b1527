#include "playtest/ui/editor/playtest_editor.h"

#include "planner/saving/piece_file.h"
#include "playtest/ui/editor/playtest_forms.h"
#include "sim/io/output.h"
#include "viewer/text/problems.h"
#include "viewer/text/words.h"
#include "viewer/widgets/file_dialogs.h"

namespace acies::playtest {

using namespace viewer;

namespace {

Playtest withPaths(Playtest playtest, const std::function<std::string(const std::string &)> &change)
{
    playtest.battle = change(playtest.battle);
    for (PlaytestGroup &group : playtest.groups)
        std::ranges::transform(group.mods, group.mods.begin(), change);
    return playtest;
}

} // namespace

Playtest PlaytestEditor::starter(const Path &battle, const std::vector<Path> &mods)
{
    const auto words = [](const QString &text) { return text.toStdString(); };
    Playtest playtest;
    playtest.name = words(tr("A new playtest"));
    playtest.consent = words(tr("What you do here is recorded, to improve the game. You may stop at any time, and ask "
                                "to have your data deleted."));
    playtest.battle = battle.string();
    playtest.grouping = Grouping::AtRandom;
    playtest.groups = {{words(tr("Group %1").arg(1)), {}, {}}, {words(tr("Group %1").arg(2)), {}, {}}};
    if (!mods.empty())
        playtest.groups.back().mods = {mods.back().string()};
    playtest.steps.resize(3);
    for (auto step = playtest.steps.begin(); const StepKind kind : {StepKind::Watch, StepKind::Plan, StepKind::Watch}) {
        step->kind = kind;
        step++->name = words(stepKindText(kind));
    }
    playtest.steps.back().name = words(tr("Watch your plan"));
    return playtest;
}

PlaytestEditor::PlaytestEditor(Playtest playtest, std::optional<Path> file, std::vector<Path> mods, QWidget *parent)
    : QDialog(parent), m_playtest(std::move(playtest)), m_file(std::move(file)), m_mods(std::move(mods))
{
    if (Diagnostics ignored; m_file) {
        m_original = readText(*m_file, ignored).value_or("");
        m_playtest = withPaths(m_playtest,
                               [this](const std::string &written) { return resolvePath(*m_file, written).string(); });
    }
    m_saved = m_playtest;
    setWindowTitle(tr("Write a playtest"));
    resize(920, 600);
    named("parts", tr("The playtest's groups and steps"), m_parts);
    m_parts->setSpacing(3);
    m_fault->setObjectName("playtestFault");
    m_fault->hide();
    const auto tool = [this](const char *name, const QString &text, const auto &act, const char *role = "chip") {
        QPushButton *made = button(name, text, role);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QVBoxLayout *list = column({m_parts}, 6);
    list->addLayout(row({tool("addGroup", tr("Add a group"), [this] { addPart(true); }),
                         tool("addStep", tr("Add a step"), [this] { addPart(false); })},
                        6));
    list->addLayout(row({tool("movePartUp", tr("Move up"), [this] { moveUp(); }),
                         tool("removePart", tr("Remove"), [this] { removePart(); })},
                        6));
    QFrame *left = panel("card", list, {8, 8, 8, 8});
    left->setFixedWidth(290);
    QVBoxLayout *layout = column({m_fault});
    layout->insertLayout(0, row({left, panel("card", column({scrollAreaOf(m_form)}), {14, 12, 14, 12})}, 10), 1);
    layout->addLayout(row({nullptr,
                           tool(
                               "cancel", tr("Cancel"), [this] { reject(); }, ""),
                           tool("savePlaytest", tr("Save"), [this] { save(); }, "primary")}));
    layout->setContentsMargins(12, 12, 12, 12);
    setLayout(layout);
    connect(m_parts, &QListWidget::currentRowChanged, this, &PlaytestEditor::showPart);
    listParts(0);
}

/// The list has the whole playtest, then its groups, then its steps. With a negative `selected`, the form stays.
void PlaytestEditor::listParts(int selected)
{
    QStringList names{toQt(m_playtest.name)};
    for (const PlaytestGroup &group : m_playtest.groups)
        names << tr("Group: %1").arg(toQt(group.name));
    for (int number = 0; const PlaytestStep &step : m_playtest.steps)
        names << countText(++number) + ". " + toQt(step.name);
    if (selected < 0)
        return m_parts->currentItem()->setText(names.value(m_parts->currentRow()));
    m_parts->clear();
    m_parts->addItems(names);
    m_parts->setCurrentRow(std::min(selected, m_parts->count() - 1));
}

void PlaytestEditor::showPart()
{
    // The controls hold references into the playtest, so they must not outlive a change to its lists.
    qDeleteAll(findChildren<QWidget *>("partForm"));
    const int group = m_parts->currentRow() - 1;
    const int step = group - static_cast<int>(m_playtest.groups.size());
    if (m_parts->currentRow() < 0 || step >= std::ssize(m_playtest.steps))
        return;
    const auto renamed = [this] { listParts(-1); };
    QWidget *form = group < 0 ? playtestForm(m_playtest, renamed)
        : step < 0            ? groupForm(m_playtest, group, m_mods, renamed)
                              : stepForm(m_playtest.steps[step], renamed);
    form->setObjectName("partForm");
    m_form->addWidget(form);
}

void PlaytestEditor::addPart(bool isGroup)
{
    if (isGroup)
        m_playtest.groups.push_back({tr("Group %1").arg(m_playtest.groups.size() + 1).toStdString(), {}, {}});
    else
        m_playtest.steps.emplace_back().name = tr("A new step").toStdString();
    listParts(static_cast<int>(m_playtest.groups.size() + (isGroup ? 0 : m_playtest.steps.size())));
}

void PlaytestEditor::removePart()
{
    const int row = m_parts->currentRow();
    const auto groups = std::ssize(m_playtest.groups);
    if (row == 0 || !userAgrees(this, tr("Remove “%1”?").arg(m_parts->currentItem()->text())))
        return;
    if (row <= groups)
        m_playtest.groups.erase(m_playtest.groups.begin() + row - 1);
    else
        m_playtest.steps.erase(m_playtest.steps.begin() + row - 1 - groups);
    listParts(row);
}

void PlaytestEditor::moveUp()
{
    const int row = m_parts->currentRow();
    const auto step = row - 1 - std::ssize(m_playtest.groups);
    if (row <= 1 || step == 0)
        return;
    if (step < 0)
        std::swap(m_playtest.groups[row - 1], m_playtest.groups[row - 2]);
    else
        std::swap(m_playtest.steps[step], m_playtest.steps[step - 1]);
    listParts(row - 1);
}

void PlaytestEditor::reject()
{
    if (m_playtest == m_saved || userAgrees(this, tr("Discard the changes to this playtest?")))
        QDialog::reject();
}

/// The file is saved as soon as it can be read back. The dialog stays open while its battle or mods have errors.
void PlaytestEditor::save()
{
    Diagnostics diagnostics;
    if (!readPlaytestText(playtestText(m_playtest), diagnostics))
        return showIfAny(m_fault, firstErrorSentence(diagnostics));
    Diagnostics ignored;
    const bool isUntouched = m_file && !isShipped(*m_file) && readText(*m_file, ignored) == m_original;
    const std::optional<Path> path =
        isUntouched ? m_file : askWhereToSave(this, tr("Save the playtest"), toQt(m_playtest.name), "playtest.yaml");
    if (!path)
        return;
    const std::string text = editedPlaytestText(
        m_original, withPaths(m_playtest, [&](const std::string &whole) { return relativePathFrom(*path, whole); }));
    if (FileBatch batch; planner::mayReplaceWithYaml(*path, playtestFile, diagnostics)
        && batch.addText(*path, text, diagnostics) && batch.commit(diagnostics)) {
        m_file = path;
        m_original = readText(*path, diagnostics).value_or(text);
        m_saved = m_playtest;
        if (loadPlaytest(*path, m_mods, diagnostics))
            return accept();
    }
    showIfAny(m_fault, firstErrorSentence(diagnostics));
}

} // namespace acies::playtest
