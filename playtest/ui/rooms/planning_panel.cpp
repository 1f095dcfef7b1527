#include "playtest/ui/rooms/planning_panel.h"

#include "playtest/host/limits.h"
#include "sim/formats/library.h"
#include "viewer/text/terms.h"

#include <QMenu>

namespace acies::playtest {

using namespace viewer;

PlanningPanel::PlanningPanel(Client &client, const PlaytestSetup &setup)
    : m_client(client), m_matchMirror(setup), m_editor(new planner::PlanEditor(m_document, m_matchMirror.feedback())),
      m_odds(new planner::LiveOdds(m_document))
{
    setObjectName("planning");
    m_editor->addBelowRules(m_odds);
    setLayout(column({m_editor}));
    setFocusProxy(m_editor);
    m_odds->offerOnly(false, false);
    m_editor->map().addFloating(makeTools(), Qt::AlignTop | Qt::AlignLeft);

    connect(&m_document, &planner::BattleDocument::changed, this, &PlanningPanel::sendPlan);
    connect(&m_document, &planner::BattleDocument::editRefused, this,
            [this] { m_client.report(Refused(Refusal::NotYours)); });
    connect(m_odds, &planner::LiveOdds::offered, &m_editor->map(), &planner::PlanMap::showSuggestion);
    connect(m_odds, &planner::LiveOdds::suggestionWanted, this, [this] { noteAid(Aid::Suggestions); });
    connect(m_odds, &planner::LiveOdds::suggestionTaken, this,
            [this](const QString &what) { noteAid(Aid::Suggestions, what); });
    connect(m_odds, &planner::LiveOdds::refined, this, [this](const Odds &odds) {
        if (odds.runs > 0 && m_odds->isVisible()
            && std::exchange(m_oddsSeenOf, m_document.tactic()) != m_document.tactic())
            noteAid(Aid::LiveOdds, percentText(odds.winRate(m_document.side())));
    });
}

/// These widgets refer to the document, so they are destroyed first.
PlanningPanel::~PlanningPanel()
{
    delete m_odds;
    delete m_editor;
}

QWidget *PlanningPanel::makeTools()
{
    QHBoxLayout *tools = row({}, 5);
    const auto addTool = [&](const char *name, const QString &text, QAction *action, const QList<QKeySequence> &keys) {
        QPushButton *tool = button(name, text, "chip");
        action->setShortcuts(keys);
        addAction(action);
        tool->setEnabled(false);
        connect(action, &QAction::enabledChanged, tool, &QWidget::setEnabled);
        connect(tool, &QPushButton::clicked, action, &QAction::trigger);
        tools->addWidget(tool);
    };
    addTool("undoEdit", tr("Undo"), m_document.undoStack().createUndoAction(this), {QKeySequence::Undo});
    addTool("redoEdit", tr("Redo"), m_document.undoStack().createRedoAction(this), redoKeys());
    m_library->setText(tr("The library"));
    tools->addWidget(m_library);
    Diagnostics ignored;
    for (const Path &path : shippedPlanPaths())
        if (const std::optional<Tactic> plan = loadTactic(path, m_document.config().get(), ignored))
            m_library->menu()->addAction(asCaption(viewer::nameOf(*plan)), this, [this, plan] {
                noteAid(Aid::Library, viewer::nameOf(*plan));
                m_document.editPlan(tr("Take another plan"),
                                    [&](Tactic &tactic) { tactic = withSectors(tactic, m_matchMirror.own(), *plan); });
            });
    connect(m_library->menu(), &QMenu::aboutToShow, this, [this] { noteAid(Aid::Library); });
    return panel("", tools, {});
}

void PlanningPanel::noteAid(Aid aid, const QString &what)
{
    m_client.send({{"type", "aid"}, {"aid", idOf(aid)}, {"what", what.left(limits::textLetters).toStdString()}});
}

void PlanningPanel::mirror()
{
    const std::optional<TesterView> view = m_client.part<TesterView>("player", m_client.self());
    if (!view || !view->match || !view->tester.match)
        return;
    const auto has = [&](Aid aid) { return std::count(view->aids.begin(), view->aids.end(), aid) > 0; };
    m_library->setVisible(has(Aid::Library));
    if (!m_matchMirror.mirror(view->tester, *view->match, m_client.self(), m_client.isSending("edit")))
        m_client.report(Refused(Refusal::Malformed));
    m_odds->offerOnly(has(Aid::LiveOdds), has(Aid::Suggestions));
    m_editor->setRehearsing(has(Aid::LiveOdds));
}

void PlanningPanel::sendPlan()
{
    if (m_matchMirror.isMirroring())
        return;
    m_client.sendLatest("edit",
                        {{"type", "edit"}, {"plan", tacticText(onlySectors(m_matchMirror.own(), m_document.tactic()))}},
                        this, [this](const Client::Answer &answer) {
                            if (answer.refused)
                                m_client.report(*answer.refused);
                            mirror();
                        });
}

} // namespace acies::playtest
