#include "planner/document/import_menu.h"

#include "planner/text/advice.h"
#include "sim/formats/library.h"
#include "sim/study/generals/blind_general.h"
#include "sim/study/runs.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/controls.h"

#include <QFileDialog>

namespace acies::planner {

using namespace viewer;

namespace {

using Fetched = std::pair<Battle, Diagnostics>;

std::vector<Path> shippedFor(Piece piece)
{
    if (piece != Piece::Setting)
        return isPlan(piece) ? shippedPlanPaths() : shippedIn("armies/", ".army.yaml");
    std::vector<Path> paths = shippedIn("battles/", ".battle.yaml");
    for (const Path &path : historicalBattlePaths())
        paths.push_back(path);
    return paths;
}

/// Returns `battle` with one piece replaced from a file.
Fetched fetched(Battle battle, Piece piece, const Path &path, const GameConfig &config)
{
    Diagnostics diagnostics;
    if (piece != Piece::Setting) {
        battle = withPieceFrom(battle, piece, path, config, diagnostics).value_or(battle);
    } else if (const std::optional<LoadedBattle> other = loadBattle(path, {}, diagnostics)) {
        battle.field = other->battle.field;
        // The field's kinds of ground may come from a mod that this battle lacks.
        fitsConfig(battle, config, {path.string()}, diagnostics);
    }
    return {battle, diagnostics};
}

} // namespace

void addFileChoice(QMenu &menu, const FileChosen &chosen)
{
    menu.addAction(acies::planner::ImportMenu::tr("From a &file…"), &menu, [chosen, window = menu.parentWidget()] {
        const QString name =
            QFileDialog::getOpenFileName(window, acies::planner::ImportMenu::tr("Open"), {}, "*.yaml *.yml");
        if (!name.isEmpty())
            chosen(name.toStdString());
    });
}

void addShippedChoices(QMenu &menu, const std::vector<Path> &paths, const FileChosen &chosen)
{
    Diagnostics ignored;
    for (const Path &path : paths) {
        const Node root = readYaml(path, ignored).value_or(Node());
        if (const Node *name = root.find("name"))
            menu.addAction(asCaption(translatedText(name->text)), &menu, [chosen, path] { chosen(path); });
    }
}

void ImportMenu::offerIn(QMenu *menu, const std::function<Piece()> &piece)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu, piece] { fill(*menu, piece()); });
}

void ImportMenu::fill(QMenu &menu, Piece piece)
{
    menu.clear();
    const auto fetchPiece = [this, piece](const Path &path) { fetch(piece, path); };
    addFileChoice(menu, fetchPiece);
    menu.addAction(tr("This battle's &own"), this, [this, piece] {
        const FiledBattle filed = m_document.filed();
        const std::optional<Path> file = piece == Piece::Setting ? std::nullopt : linkOf(filed.links, piece);
        if (file)
            return fetch(piece, *file);
        Battle own =
            piece == Piece::Setting ? m_document.battle() : withPiece(m_document.battle(), piece, filed.battle);
        if (piece == Piece::Setting)
            own.field = filed.battle.field;
        Diagnostics diagnostics;
        if (fitsConfig(own, *m_document.config(), m_document.places()[sideOf(piece)], diagnostics))
            take(piece, own, std::nullopt);
        else
            Q_EMIT diagnosticsReported(diagnostics);
    });
    menu.addSeparator();
    if (isPlan(piece)) {
        for (const Strength strength : valuesOf<Strength>())
            menu.addAction(tr("Computer general: %1").arg(uncapitalised(strengthText(strength))), this,
                           [this, piece, strength] { draftFor(sideOf(piece), strength); });
        menu.addSeparator();
    }
    addShippedChoices(menu, shippedFor(piece), fetchPiece);
}

bool ImportMenu::take(Piece piece, const Battle &from, const std::optional<Path> &path)
{
    if (piece == Piece::Setting && m_document.isModified(piece)) {
        // The setting has unsaved edits. An ordinary edit keeps it marked as modified, so the user is asked later.
        m_document.edit(tr("Change the field"), [&](Battle &battle) { battle.field = from.field; });
    } else if (piece == Piece::Setting) {
        m_document.importPieces(tr("Change the field"), from, {{piece, std::nullopt}});
    } else if (m_battleFile.mayDrop(piece)) {
        m_document.importPieces(isPlan(piece) ? tr("Take another plan") : tr("Take another army"), from,
                                {{piece, path}});
    } else {
        return false;
    }
    return true;
}

void ImportMenu::fetch(Piece piece, const Path &path)
{
    const auto work = [battle = m_document.battle(), piece, path, config = m_document.config()](Task::Control &) {
        return fetched(battle, piece, path, *config);
    };
    m_task.start(work, [this, piece, path](const Fetched &found) {
        Q_EMIT diagnosticsReported(found.second);
        if (!found.second.hasErrors() && take(piece, found.first, path))
            m_userSettings.noteUsed(path);
    });
}

void ImportMenu::draftFor(Side us, Strength strength)
{
    const auto work = [config = m_document.config(), battle = m_document.battle(), places = m_document.places(), us,
                       strength, isEnemy = us != m_document.side(), seed = ++m_drafts](Task::Control &control) {
        Fetched found{battle, {}};
        const auto show = [&](double share) {
            return control.reportAndContinue(tr("The computer general is planning…"), share);
        };
        // The enemy's general does not see the player's plan. The player's own adviser may see the enemy's.
        const ScenarioPtr scenario = prepareScenario(config, battle, places, found.second);
        if (scenario && isEnemy) {
            if (const std::optional<BlindDraft> draft =
                    draftBlind({config, battle, us, strength, {}, seed, defaultJobs()}, show))
                found.first.sides[us].tactic = draft->plan().tactic;
        } else if (const auto drafted =
                       scenario ? draftPlan({scenario, us, {}, defaultJobs()}, strength, show) : std::nullopt) {
            found.first.sides[us].tactic = drafted->tactic;
        }
        found.first.sides[us].tactic.name =
            tr("Computer general: %1").arg(uncapitalised(strengthText(strength))).toStdString();
        found.first.sides[us].tactic.description.clear();
        return found;
    };
    m_task.start(work, [this, us](const Fetched &found) {
        Q_EMIT diagnosticsReported(found.second);
        if (!found.second.hasErrors())
            take(planOf(us), found.first, std::nullopt);
    });
}

} // namespace acies::planner
