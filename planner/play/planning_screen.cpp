#include "planner/play/planning_screen.h"

#include "planner/play/plan_menu.h"
#include "planner/text/advice.h"
#include "planner/text/game_words.h"
#include "sim/game/fresh_battle.h"
#include "sim/game/round_advice.h"
#include "sim/game/scouting.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/file_dialogs.h"
#include "viewer/widgets/flow_layout.h"

namespace acies::planner {

using namespace viewer;

namespace {

/// Returns nullopt if the odds have not been read.
std::optional<int> meanFigureOf(const std::vector<Guess> &guesses)
{
    int sum = 0;
    int count = 0;
    for (const Guess &guess : guesses) {
        sum += guess.winPercent.value_or(0);
        count += guess.winPercent ? 1 : 0;
    }
    return count > 0 ? std::optional(qRound(1.0 * sum / count)) : std::nullopt;
}

} // namespace

PlanningScreen::PlanningScreen(GameSession &session, BattleDocument &document)
    : m_session(session), m_document(document)
{
    m_briefing->setParent(&m_editor->map());
    m_briefing->setObjectName("gameBriefing");
    m_briefing->setContentsMargins(10, 8, 10, 8);
    m_briefing->setAlignment(Qt::AlignTop);
    m_editor->map().addFloating(makeMapButtons(), Qt::AlignTop | Qt::AlignLeft);
    m_editor->addBelowRules(makeFooter());
    setLayout(column({m_editor}));
    setFocusProxy(m_editor);
    connect(&document, &BattleDocument::changed, this, &PlanningScreen::keepEdit);
    connect(&session, &GameSession::edited, this, &PlanningScreen::refresh);
}

QWidget *PlanningScreen::makeMapButtons()
{
    QPushButton *leave = button("otherGames", tr("Other games"));
    QPushButton *plans = button("gamePlans", tr("Plans"), "menu");
    plans->setMenu(new QMenu(plans));
    offerPlansIn(*plans->menu(), m_document, m_session);
    QPushButton *undo = button("gameUndo", tr("Undo"));
    undo->setEnabled(false);
    connect(undo, &QPushButton::clicked, &m_document.undoStack(), &QUndoStack::undo);
    connect(&m_document.undoStack(), &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    QToolButton *briefing = iconButton("showBriefing", "info", tr("Show the briefing"));
    briefing->setCheckable(true);
    briefing->setChecked(true);
    m_scouts->setText(tr("Back to the scouts' report"));
    connect(leave, &QPushButton::clicked, &m_session, &GameSession::close);
    connect(m_scouts, &QPushButton::clicked, this, [this] { showEnemy({}); });
    connect(briefing, &QToolButton::toggled, this, [this](bool isShown) {
        m_briefing->setVisible(isShown);
        placeBriefing();
    });
    return panel("", row({leave, plans, undo, briefing, m_scouts}, 5), {});
}

QWidget *PlanningScreen::makeFooter()
{
    m_figure->setObjectName("guessedRate");
    m_remark->setObjectName("guessRemark");
    m_advice->setObjectName("gameAdvice");
    m_advise->setText(tr("Take advice"));
    m_advise->setToolTip(tr("Makes the one change that helps most against the worst case. Undo takes it back"));
    m_decline->setText(tr("March away"));
    m_fight->setText(tr("Fight (F5)"));
    auto *help = new FlowLayout(5);
    for (QWidget *each : {m_read, m_advise, m_guess})
        help->addWidget(each);
    QHBoxLayout *figures = row({m_figure, m_remark});
    figures->setStretch(1, 1);
    QHBoxLayout *decisions = row({m_decline, m_fight});
    decisions->setStretch(1, 1);
    QVBoxLayout *layout = column({m_advice, panel("", help, {})}, 5);
    layout->insertLayout(0, figures);
    layout->insertLayout(1, m_guesses);
    layout->addLayout(decisions);

    connect(m_read, &QPushButton::clicked, this, [this] {
        m_planThatWasRead = m_session.game().battle->sides[0].tactic;
        m_figureBefore = meanFigureOf(m_session.game().guesses);
        m_session.takeStep(tr("Reading the odds…"), readOdds);
    });
    connect(m_advise, &QPushButton::clicked, this, &PlanningScreen::askAdvice);
    connect(m_guess, &QPushButton::clicked, this, &PlanningScreen::toggleGuessing);
    connect(m_fight, &QPushButton::clicked, this, &PlanningScreen::fightChosen);
    connect(m_decline, &QPushButton::clicked, this, [this] {
        if (userAgrees(this,
                       tr("Give up this field and its reward? The army stays whole, and it counts as no defeat.")))
            m_session.change(declineBattle);
    });
    return panel("footer", layout, {12, 6, 10, 8});
}

void PlanningScreen::startRound()
{
    m_planThatWasRead.reset();
    m_figureBefore.reset();
    m_advice->hide();
    m_briefing->setText(briefingText(*m_session.config(), m_session.game()).join("\n\n"));
    placeBriefing();
    showEnemy({});
}

void PlanningScreen::showEnemy(const std::optional<Guess> &guess, Side side)
{
    const SoloGame &game = m_session.game();
    Battle shown = guessedBattle(game, guess.value_or(Guess()));
    Diagnostics ignored;
    if (const ScenarioPtr real = guess ? nullptr : prepareScenario(m_session.config(), *game.battle, {}, ignored))
        shown.sides[1] = scoutedEnemy(*real);
    m_scouts->setVisible(guess && side == 0);
    // The scouts' report has no orders, so there is nothing to rehearse against.
    m_editor->setRehearsing(guess && game.readings > 0 && side == 0);
    m_document.open({shown, m_session.config(), {}, {}, {}}, side);
    refresh();
}

void PlanningScreen::keepEdit()
{
    if (!m_session.isOpen() || m_session.game().phase != SoloGame::Phase::Planning)
        return;
    m_session.change([this](SoloGame &game) {
        if (m_document.side() == 0)
            game.battle->sides[0].tactic = m_document.tactic();
        else if (!game.ownGuess || game.ownGuess->tactic != m_document.tactic())
            game.ownGuess = Guess{m_document.tactic()};
    });
}

void PlanningScreen::toggleGuessing()
{
    const SoloGame &game = m_session.game();
    Guess usual{withUsualPlans(*m_session.config(), *game.battle).sides[1].tactic};
    usual.tactic.name = tr("Your own guess").toStdString();
    showEnemy(game.ownGuess.value_or(usual), enemyOf(m_document.side()));
}

void PlanningScreen::askAdvice()
{
    const auto advice = std::make_shared<std::pair<QString, Tactic>>();
    const auto step = [advice](SoloGame &game, const GameContext &context, Diagnostics &diagnostics) {
        const std::optional<RoundAdvice> found = adviceFor(game, context, diagnostics);
        if (!found)
            return false;
        game.wasAdvised = found->scenario != nullptr;
        *advice = game.wasAdvised
            ? std::pair(adviceText(*found->scenario, found->suggestion, 0), found->suggestion.tactic)
            : std::pair(tr("No single change helps against the worst cases without harming the rest."),
                        game.battle->sides[0].tactic);
        return true;
    };
    m_session.takeStep(tr("Trying changes…"), step, [this, advice] {
        showIfAny(m_advice, advice->first);
        m_document.editPlan(tr("Take the advice"), [&](Tactic &plan) { plan = advice->second; });
    });
}

void PlanningScreen::refresh()
{
    const SoloGame &game = m_session.game();
    if (game.phase != SoloGame::Phase::Planning)
        return;
    const bool isGuessing = m_document.side() == 1;
    m_read->setText(tr("Read the odds (%1 left)").arg(std::max(0, readingsPerRound - game.readings)));
    m_read->setEnabled(game.readings < readingsPerRound && !isGuessing);
    m_advise->setEnabled(game.readings > 0 && !game.wasAdvised && !isGuessing && !allGuessesOf(game).empty());
    m_guess->setText(isGuessing ? tr("Back to your own plan") : tr("Guess their plan"));
    for (QWidget *each : {m_read, m_advise, m_guess})
        each->setVisible(game.offersHelp);
    m_decline->setVisible(mayDecline(game));
    m_fight->setEnabled(!isGuessing);
    showGuesses();
}

void PlanningScreen::showGuesses()
{
    const SoloGame &game = m_session.game();
    const std::vector<Guess> guesses = allGuessesOf(game);
    clearLayout(*m_guesses);
    std::vector<int> figures;
    for (const Guess &guess : guesses) {
        QPushButton *name = button("guess", {}, "action");
        setCaption(name, nameOf(guess.tactic), width() < 1350 ? 170 : 232);
        name->setToolTip(asToolTip(tr("Show “%1” on the map").arg(nameOf(guess.tactic))));
        connect(name, &QPushButton::clicked, this, [this, guess] { showEnemy(guess); });
        auto *meter = new Meter;
        meter->setFixedWidth(36);
        meter->setShare(guess.winPercent.value_or(0) / 100.0, theme().sides[0]);
        QLabel *figure = label(guess.winPercent ? percentText(*guess.winPercent / 100.0) : "–", "strong");
        figure->setFixedWidth(38);
        figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_guesses->addWidget(panel("", row({name, nullptr, meter, figure}, 4), {}));
        if (guess.winPercent)
            figures.push_back(*guess.winPercent);
    }
    m_figure->setVisible(!figures.empty());
    if (m_document.side() == 1)
        return m_remark->setText(
            tr("You are writing a plan for the enemy. The next reading will test yours against it."));
    if (figures.empty())
        return m_remark->setText(
            game.offersHelp
                ? tr("The odds are read against plans that this enemy might use. A win without help earns a star.")
                : tr("There is no help in this game. Fight when you are ready."));
    m_figure->setText(percentText(meanFigureOf(guesses).value_or(0) / 100.0));
    const int gain = m_figureBefore ? meanFigureOf(game.guesses).value_or(0) - *m_figureBefore : 0;
    const QString change =
        gain == 0 ? QString() : tr("%1 since the reading before").arg(QString::asprintf("%+d", gain)) + '\n';
    m_remark->setText(change
                      + (m_planThatWasRead == game.battle->sides[0].tactic
                             ? tr("against what they might do; worst case %1")
                             : tr("at the last reading; worst case %1"))
                            .arg(percentText(std::ranges::min(figures) / 100.0)));
}

void PlanningScreen::resizeEvent(QResizeEvent * /*event*/) { placeBriefing(); }

void PlanningScreen::placeBriefing()
{
    constexpr int wide = 230;
    m_briefing->ensurePolished();
    m_briefing->setGeometry(10, 50, wide, m_briefing->heightForWidth(wide));
    m_editor->map().setFrameMargins({m_briefing->isHidden() ? 0 : wide + 10, 40, 0, 36});
}

} // namespace acies::planner
