// The Play view. It shows one screen for each phase of a game, or the choice of games when none is open.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/play/game_session.h"

#include <QSettings>
#include <QStackedWidget>

namespace acies::planner {

class PlanningScreen;

/// What the player has chosen for new games.
struct GameOptions {
    Strength strength = Strength::Master;
    bool offersHelp = true;

    static GameOptions storedIn(const QSettings &settings);
};

class PlayView : public QStackedWidget {
    Q_OBJECT

public:
    PlayView(GameSession &session, BattleDocument &document, QSettings &settings);

Q_SIGNALS:
    void startChosen(acies::SoloGame::Mode mode, std::optional<int> seed);
    void fightChosen();
    void watchChosen();
    void exportChosen();

private:
    void showPhase();

    // These are defined in game_screens.cpp. Each returns a new screen.
    QWidget *makeMenu();
    QWidget *makeFieldChoice();
    QWidget *makeShop();
    QWidget *makeResult();
    QWidget *makeScreen(const QString &heading, const QString &text, QLayout *body,
                        std::initializer_list<QWidget *> buttons);

    GameSession &m_session;
    BattleDocument &m_document;
    QSettings &m_settings;
    PlanningScreen *m_planning = nullptr;
    QWidget *m_passing = nullptr; ///< The screen that is shown, unless that is the planning screen.
};

} // namespace acies::planner
