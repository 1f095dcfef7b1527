#include "planner/play/play_view.h"

#include "planner/play/planning_screen.h"
#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

GameOptions GameOptions::storedIn(const QSettings &settings)
{
    GameOptions options;
    for (const Strength strength : valuesOf<Strength>())
        if (settings.value("play/strength").toString() == toQt(idOf(strength)))
            options.strength = strength;
    options.offersHelp = settings.value("play/help", true).toBool();
    return options;
}

PlayView::PlayView(GameSession &session, BattleDocument &document, QSettings &settings)
    : m_session(session), m_document(document), m_settings(settings)
{
    connect(&session, &GameSession::advanced, this, &PlayView::showPhase);
    showPhase();
}

void PlayView::showPhase()
{
    const SoloGame &game = m_session.game();
    QWidget *before = std::exchange(m_passing, nullptr);
    m_document.undoStack().clear();
    if (!m_session.isOpen()) {
        m_passing = makeMenu();
    } else if (game.phase == SoloGame::Phase::Choosing) {
        m_passing = makeFieldChoice();
    } else if (game.phase == SoloGame::Phase::Fought) {
        m_passing = makeResult();
    } else if (game.phase == SoloGame::Phase::Buying) {
        m_passing = makeShop();
    } else {
        if (m_planning == nullptr) {
            m_planning = new PlanningScreen(m_session, m_document);
            connect(m_planning, &PlanningScreen::fightChosen, this, &PlayView::fightChosen);
            addWidget(m_planning);
        }
        m_planning->startRound();
    }
    QWidget *screen = m_passing != nullptr ? m_passing : m_planning;
    if (screen == m_passing)
        addWidget(screen);
    setCurrentWidget(screen);
    setFocusProxy(screen);
    if (isVisible())
        setFocus();
    if (before != nullptr) {
        removeWidget(before);
        before->deleteLater();
    }
}

} // namespace acies::planner
