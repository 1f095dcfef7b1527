#include "planner/play/army_shop.h"

#include "planner/text/game_words.h"
#include "sim/model/rating.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/icons.h"
#include "viewer/widgets/theme.h"

namespace acies::planner {

using namespace viewer;

ArmyShop::ArmyShop(GameSession &session) : m_session(session)
{
    constexpr int cardsAcross = 4;
    m_points->setObjectName("pointsLeft");
    auto *cards = new QGridLayout;
    cards->setSpacing(10);
    for (int index = 0; index < std::ssize(session.game().offers); ++index)
        cards->addWidget(makeCard(index), index / cardsAcross, index % cardsAcross);
    for (int across = 0; across < cardsAcross; ++across)
        cards->setColumnStretch(across, 1);
    QVBoxLayout *layout = column({m_points, m_army});
    layout->addLayout(cards);
    setLayout(layout);
    connect(&session, &GameSession::edited, this, &ArmyShop::refresh);
    connect(m_march, &QPushButton::clicked, this, [this] { m_session.takeStep(tr("The enemy is planning…"), march); });
    refresh();
}

QWidget *ArmyShop::makeCard(std::size_t offer)
{
    const GameConfig &config = *m_session.config();
    Contingent block = m_session.game().offers[offer];
    const ContingentType &type = entry(config.types, block.type);
    block.soldiers = type.blockSize;
    const QString name = capitalised(troopsName(config, block));
    QStringList arms{nameOf(block.experience)};
    for (const std::string &weapon : {type.missileWeapon, type.meleeWeapon})
        if (!weapon.empty())
            arms << uncapitalised(translatedText(entry(config.weapons, weapon).name));
    arms << uncapitalised(translatedText(entry(config.armour, type.armour).name));

    QLabel *icon = label();
    icon->setPixmap(iconNamed(iconOf(config, type), theme().inks[0]).pixmap(QSize(40, 40), devicePixelRatioF()));
    QLabel *count = label({}, "title");
    count->setAlignment(Qt::AlignCenter);
    QToolButton *fewer = iconButton("fewer", "minus", tr("One block fewer of %1").arg(name));
    QToolButton *more = iconButton("more", "plus", tr("One block more of %1").arg(name));
    for (QToolButton *each : {fewer, more}) {
        each->setToolTip(asToolTip(each->toolTip()));
        connect(each, &QToolButton::clicked, this, [this, offer, givesBack = each == fewer] {
            m_session.change([&](SoloGame &game) { buyBlock(game, *m_session.config(), offer, givesBack); });
        });
    }
    m_cardRefreshers.emplace_back([=, this] {
        SoloGame trial = m_session.game();
        count->setText(countText(trial.bought[offer]));
        fewer->setEnabled(trial.bought[offer] > 0);
        more->setEnabled(buyBlock(trial, *m_session.config(), offer, false));
    });

    QHBoxLayout *heading = row({icon});
    heading->addLayout(
        column({paragraph(name, "subtitle"), paragraph(categoryName(config, type.category), "small")}, 0), 1);
    QHBoxLayout *amount = row({fewer, count, more});
    amount->setStretch(1, 1);
    QVBoxLayout *layout = column(
        {paragraph(arms.join(", "), "small"), nullptr,
         paragraph(
             tr("%1 for %2 points").arg(countText(block.soldiers), countText(std::llround(cost(config, block)))))},
        6);
    layout->insertLayout(0, heading);
    layout->addLayout(amount);
    QFrame *card = panel("inset", layout, {12, 10, 12, 10});
    card->setObjectName(toQt(type.id));
    return card;
}

void ArmyShop::refresh()
{
    const SoloGame &game = m_session.game();
    if (game.phase != SoloGame::Phase::Buying || game.offers.size() != m_cardRefreshers.size())
        return;
    for (const auto &refreshCard : m_cardRefreshers)
        refreshCard();
    m_points->setText(tr("Points left: %1").arg(countText(pointsLeft(*m_session.config(), game))));
    QString note = tr("Take the army as it is, or change it. Light troops also scout.");
    if (game.mode == SoloGame::Mode::Challenge)
        note = tr("Among attempts with as many wins, the one with the cheapest army is best.");
    else if (!game.veterans.empty())
        note = tr("These recruits join %1. Points that you do not spend are kept.")
                   .arg(armyText(*m_session.config(), game.veterans));
    m_army->setText(note);
    m_march->setEnabled(!armyOf(game).contingents.empty());
}

} // namespace acies::planner
