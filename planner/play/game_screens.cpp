// The Play view's simple screens: the choices of a game, a field and an army, and a round's result.
#include "planner/controls/form.h"
#include "planner/play/army_shop.h"
#include "planner/play/play_view.h"
#include "planner/text/advice.h"
#include "planner/text/game_words.h"
#include "sim/model/rating.h"
#include "viewer/export/image_renderer.h"
#include "viewer/text/terms.h"

#include <QDate>

namespace acies::planner {

using namespace viewer;

namespace {

QLabel *fieldPicture(const ConfigPtr &config, const Battle &battle, double pixelRatio)
{
    FieldSnapshot picture;
    picture.underWay = false;
    picture.visuals = makeBattleVisuals({config, battle, {}});
    const QRectF screen(0, 0, 410, 280);
    ImageSettings settings{
        {screen.center(), screen.width() / picture.visuals->landscape->bounds().width(), screen, pixelRatio},
        {},
        &theme()};
    settings.bare = true;
    QLabel *shown = named("fieldPicture", Words::tr("A map of the field"), label());
    shown->setAlignment(Qt::AlignCenter);
    shown->setPixmap(QPixmap::fromImage(ImageRenderer(*picture.visuals, settings).image(picture, {})));
    return shown;
}

QString outcomeWord(const Round &round)
{
    if (round.wasDeclined)
        return Words::tr("You marched away");
    if (round.wasRetreat)
        return Words::tr("An orderly retreat");
    if (round.wins > 0)
        return round.wasHelped ? Words::tr("Victory") : Words::tr("★ Victory without help");
    return round.defeats > 0 ? Words::tr("Defeat") : Words::tr("A draw");
}

QString resultHeading(const SoloGame &game)
{
    if (game.mode == SoloGame::Mode::Challenge)
        return Words::tr("Attempt %1").arg(game.rounds.size());
    if (game.mode == SoloGame::Mode::Quick || !isOver(game))
        return outcomeWord(game.rounds.back());
    if (game.mode == SoloGame::Mode::Campaign)
        return isWon(game) ? Words::tr("The campaign is won") : Words::tr("The campaign is lost");
    return isWon(game)                    ? Words::tr("The match is yours")
        : winsOf(game) == defeatsOf(game) ? Words::tr("The match is drawn")
                                          : Words::tr("The match is lost");
}

QString afterwordOf(const GameConfig &config, const SoloGame &game)
{
    if (game.mode == SoloGame::Mode::Challenge)
        return challengeScoreText(config, game);
    QStringList sentences;
    // A name tells only a part of a plan, so a guess can share it with the real one and still fare differently.
    const Tactic &theirs = game.battle->sides[1].tactic;
    const auto isNamesake = [&](const Guess &guess) {
        return guess.tactic.name == theirs.name && guess.tactic != theirs;
    };
    if (!game.rounds.back().wasDeclined)
        sentences << (std::ranges::any_of(game.guesses, isNamesake)
                          ? Words::tr("Their plan was “%1”, but drawn up differently from the one in your odds.")
                          : Words::tr("Their plan was “%1”."))
                         .arg(nameOf(theirs));
    if (isOver(game))
        return sentences.join("\n\n");
    sentences << Words::tr("Their general will expect the plans that he has met.");
    if (!game.campaign)
        return sentences.join(' ');
    sentences << Words::tr("Your army: %1.").arg(armyText(config, game.veterans))
              << Words::tr("Points to spend: %1.").arg(countText(game.points));
    for (const ListedTroops &listed : game.campaign->ours.troops)
        if (game.rounds.back().wins > 0 && listed.afterWins == winsOf(game))
            sentences << Words::tr("You can now raise %1.")
                             .arg(uncapitalised(translatedText(entry(config.types, listed.type).name)));
    return sentences.join("\n\n");
}

} // namespace

/// The first of the buttons takes the keyboard's focus.
QWidget *PlayView::makeScreen(const QString &heading, const QString &text, QLayout *body,
                              std::initializer_list<QWidget *> buttons)
{
    QVBoxLayout *sheet = column({named("gameHeading", {}, paragraph(heading, "display"))}, 12);
    if (!text.isEmpty())
        sheet->addWidget(named("gameText", {}, paragraph(text)));
    sheet->addLayout(body);
    sheet->addStretch();
    QHBoxLayout *actions = row(buttons);
    actions->addStretch();
    if (m_session.isOpen()) {
        QPushButton *leave = button("otherGames", tr("Other games"));
        leave->setToolTip(tr("This game is saved, and can be continued later"));
        connect(leave, &QPushButton::clicked, &m_session, &GameSession::close);
        actions->addWidget(leave);
    }
    QVBoxLayout *layout = column({scrollAreaOf(sheet)});
    layout->addLayout(actions);
    QFrame *card = panel("card", layout, {24, 16, 24, 16});
    card->setMaximumWidth(1040);
    QHBoxLayout *centred = row({nullptr, card, nullptr}, 0);
    centred->setStretch(1, 100);
    QWidget *screen = panel("", centred, {});
    screen->setFocusProxy(buttons.size() > 0 ? *buttons.begin()
                                             : card->findChild<QScrollArea *>()->findChild<QPushButton *>());
    return screen;
}

QWidget *PlayView::makeMenu()
{
    QVBoxLayout *body = column({}, 8);
    const auto addWay = [&](const char *name, const QString &text, const QString &help, const auto &act) {
        QPushButton *way = button(name, text, body->count() == 0 ? "primary" : "");
        way->setFixedWidth(190);
        connect(way, &QPushButton::clicked, this, act);
        QHBoxLayout *line = row({way, paragraph(help)}, 16);
        line->setStretch(1, 1);
        body->addWidget(panel("inset", line, {12, 10, 12, 10}));
    };
    Diagnostics diagnostics;
    for (const LoadedGame &loaded : m_session.unfinishedGames(diagnostics))
        addWay("continueGame", tr("Continue"), gameTitle(loaded.game), [this, loaded] { m_session.open(loaded); });
    if (diagnostics.hasErrors())
        Q_EMIT m_session.diagnosticsReported(diagnostics);
    const auto starting = [this](SoloGame::Mode mode) { return [this, mode] { Q_EMIT startChosen(mode, {}); }; };
    addWay("playQuick", tr("Quick battle"), tr("A new field, two armies of one period, and one battle."),
           starting(SoloGame::Mode::Quick));
    addWay("playToday", tr("Today's battle"), tr("Everyone who plays today gets the same field and armies."),
           [this] { Q_EMIT startChosen(SoloGame::Mode::Quick, QDate::currentDate().toString("yyyyMMdd").toInt()); });
    addWay("playMatch", tr("Match"), tr("The best of five on one field. After each round, both sides think again."),
           starting(SoloGame::Mode::Match));
    addWay("playCampaign", tr("Campaign"), tr("Six battles with one army, against a general who remembers."),
           starting(SoloGame::Mode::Campaign));

    const GameOptions options = GameOptions::storedIn(m_settings);
    auto *strength = named("opponent", tr("The opponent, outside a campaign"), new QComboBox);
    for (const Strength each : valuesOf<Strength>())
        strength->addItem(strengthText(each));
    strength->setCurrentIndex(static_cast<int>(options.strength));
    auto *help = named("gameHelp", tr("Help in each round"), new QComboBox);
    help->addItems({tr("Three readings of the odds, and one piece of advice"), tr("None")});
    help->setCurrentIndex(options.offersHelp ? 0 : 1);
    connect(strength, &QComboBox::activated, this,
            [this](int index) { m_settings.setValue("play/strength", toQt(idOf(static_cast<Strength>(index)))); });
    connect(help, &QComboBox::activated, this, [this](int index) { m_settings.setValue("play/help", index == 0); });
    body->addLayout(captioned({strength, help}));
    return makeScreen(tr("Play against the computer"),
                      tr("Neither general sees the other's plan. To answer a friend's challenge, open its file."), body,
                      {});
}

QWidget *PlayView::makeFieldChoice()
{
    const SoloGame &game = m_session.game();
    const GameConfig &config = *m_session.config();
    QHBoxLayout *cards = row({}, 14);
    for (int index = 0; const FieldOffer &offer : stageOf(game).fields) {
        const Battle battle = offeredBattle(config, game, index);
        QStringList rewards;
        if (offer.rewardPoints > 0)
            rewards << tr("%1 points").arg(countText(offer.rewardPoints));
        if (offer.rewardTroops)
            rewards << armyText(config, {*offer.rewardTroops});
        QPushButton *choose = button(index == 0 ? "firstField" : "otherField",
                                     offer.defends ? tr("Defend here") : tr("Attack here"), "primary");
        connect(choose, &QPushButton::clicked, this, [this, index] {
            m_session.change([&](SoloGame &own) { chooseField(own, *m_session.config(), index); });
        });
        cards->addWidget(
            panel("inset",
                  column({fieldPicture(m_session.config(), battle, devicePixelRatioF()),
                          paragraph(translatedText(offer.name), "title"), paragraph(translatedText(offer.text)),
                          paragraph(tr("The enemy, worth %1 points: %2.")
                                        .arg(countText(std::llround(cost(config, battle.sides[1].army))),
                                             armyText(config, battle.sides[1].army.contingents)),
                                    "muted"),
                          paragraph(rewards.isEmpty() ? QString() : tr("A victory brings %1.").arg(listText(rewards)),
                                    "strong"),
                          nullptr, choose}),
                  {14, 14, 14, 14}),
            1);
        ++index;
    }
    const QString worth =
        tr("Your army is worth %1 points, and you have %2 to spend. Defeats that you can still bear: %3.")
            .arg(countText(std::llround(cost(config, Army{{}, game.veterans}))), countText(game.points),
                 countText(game.campaign->defeats - defeatsOf(game) - 1));
    return makeScreen(tr("Choose your next field"),
                      game.rounds.empty() ? translatedText(game.campaign->briefing) + ' '
                              + tr("Points to spend: %1.").arg(countText(game.points))
                                          : worth,
                      cards, {});
}

QWidget *PlayView::makeShop()
{
    const Battle &battle = *m_session.game().battle;
    auto *shop = new ArmyShop(m_session);
    QLabel *briefing = paragraph(briefingText(*m_session.config(), m_session.game()).join("\n\n"));
    briefing->setAlignment(Qt::AlignTop);
    QHBoxLayout *situation = row({briefing, fieldPicture(m_session.config(), battle, devicePixelRatioF())}, 20);
    situation->setStretch(0, 1);
    QVBoxLayout *body = column({shop});
    body->insertLayout(0, situation);
    return makeScreen(nameOf(battle), {}, body, {shop->marchButton()});
}

QWidget *PlayView::makeResult()
{
    const SoloGame &game = m_session.game();
    const bool isChallenge = game.mode == SoloGame::Mode::Challenge;
    QVBoxLayout *rounds = column({}, 5);
    for (int number = 0; const Round &round : game.rounds) {
        const QString losses = round.wasDeclined
            ? QString()
            : tr("You lost %1, and the enemy %2").arg(countText(round.lost), countText(round.enemyLost));
        QHBoxLayout *line =
            row({label(countText(++number), "muted"), paragraph(translatedText(round.name)),
                 paragraph(isChallenge ? attemptText(*m_session.config(), round) : outcomeWord(round), "strong"),
                 paragraph(isChallenge ? QString() : losses, "muted")},
                14);
        for (const int part : {1, 2, 3})
            line->setStretch(part, isChallenge && part == 3 ? 0 : part);
        rounds->addWidget(panel("inset", line, {12, 8, 12, 8}));
    }
    QPushButton *next = button("nextRound",
                               isOver(game)      ? tr("Play another")
                                   : isChallenge ? tr("Try again")
                                                 : tr("Next battle"),
                               "primary");
    QPushButton *watch = button("watchRound", tr("Watch again"));
    QPushButton *share =
        button("exportGame", isChallenge ? tr("Save your answer…") : tr("Challenge a friend with this plan…"));
    connect(next, &QPushButton::clicked, this, [this] {
        if (isOver(m_session.game()))
            Q_EMIT startChosen(m_session.game().mode, {});
        else
            m_session.takeStep(tr("The enemy is planning…"), nextRound);
    });
    connect(watch, &QPushButton::clicked, this, &PlayView::watchChosen);
    connect(share, &QPushButton::clicked, this, &PlayView::exportChosen);
    QWidget *screen =
        makeScreen(resultHeading(game), afterwordOf(*m_session.config(), game), rounds, {next, watch, share});
    for (QWidget *each : {watch, share})
        each->setVisible(!game.rounds.back().wasDeclined);
    return screen;
}

} // namespace acies::planner
