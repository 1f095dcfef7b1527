#include "app/tabletop/go/go_team_page.h"

#include "app/tabletop/go/player_table.h"
#include "app/tabletop/go/setup_dialog.h"
#include "app/tabletop/go/staff_table.h"
#include "sim/files/library.h"
#include "sim/tabletop/go/go_game.h"
#include "sim/tabletop/go/setup_file.h"
#include "viewer/reports/hosted_words.h"

#include <QDate>

namespace acies {

QWidget *makeGoRoom(Seat &seat)
{
    if (seat.client().welcome()->game != goGameName)
        return nullptr;
    Diagnostics ignored;
    const QString yaml = detailText(seat.client().part<Json>("setting").value_or(Json()), "setup");
    const std::optional<GoSetup> setup = readGoSetup(yaml.toStdString(), ignored);
    if (!setup)
        return nullptr;
    if (seat.role() == Role::Player)
        return new GoPlayerRoom(seat, *setup);
    return new GoStaffRoom(seat, *setup);
}

GoTeamPage::GoTeamPage(Profile &profile, RoomMaker makeOtherRoom)
{
    const GameOffer games{tr("Join a game of Go*Team"), tr("Host a game"), makePicker(),
                          [this](Diagnostics &) { return documentsOf(chosen().setup); },
                          [] { return "go-team-" + QDate::currentDate().toString(Qt::ISODate); }};
    m_lobby = new Lobby(profile, games, [other = std::move(makeOtherRoom)](Seat &seat) {
        QWidget *room = makeGoRoom(seat);
        return room == nullptr && other ? other(seat) : room;
    });
    setLayout(column({m_lobby}));
    Diagnostics ignored;
    for (const Path &path : shippedIn("tabletop/", ".go.yaml"))
        if (const std::optional<GoSetup> setup = loadGoSetup(path, ignored))
            offer({*setup, path});
    open(shippedPath("tabletop/pairs.go.yaml"));
}

QWidget *GoTeamPage::makePicker()
{
    named("goSetups", tr("Set-up"), m_choice)->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_description->setObjectName("goDescription");
    QPushButton *setUp = button("goSetUp", tr("Set up…"), "chip");
    connect(m_choice, &QComboBox::activated, this, &GoTeamPage::describe);
    connect(setUp, &QPushButton::clicked, this, &GoTeamPage::change);
    auto *grid = new QGridLayout;
    grid->addWidget(m_choice, 0, 0);
    grid->addWidget(setUp, 0, 1);
    grid->addWidget(m_description, 1, 0, 1, 2, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    grid->setRowMinimumHeight(1, 64);
    return panel("", grid, {});
}

void GoTeamPage::open(const Path &path)
{
    if (isLedger(path))
        return m_lobby->goOnWith(path);
    Diagnostics diagnostics;
    if (const std::optional<GoSetup> setup = loadGoSetup(path, diagnostics))
        offer({*setup, path});
    Q_EMIT m_lobby->troubled(diagnostics);
}

void GoTeamPage::offer(const Offered &offered)
{
    const auto same = std::find_if(m_offered.begin(), m_offered.end(),
                                   [&](const Offered &each) { return each.path == offered.path; });
    const int index = static_cast<int>(same - m_offered.begin());
    if (same == m_offered.end()) {
        m_offered.emplace_back();
        m_choice->addItem({});
    }
    m_offered[index] = offered;
    const QString name = shown(offered.setup.name).simplified();
    m_choice->setItemText(index, offered.path ? name : tr("%1 (changed)").arg(name));
    m_choice->setCurrentIndex(index);
    describe();
}

void GoTeamPage::describe()
{
    const GoSetup &setup = chosen().setup;
    const QString facts = tr("Teams: %1 · Players: %2 · Boards: %3 · Clock: %4")
                              .arg(countText(std::ssize(setup.teams)), countText(setup.players()),
                                   countText(std::ssize(setup.boards)), clockText(setup.durationSeconds));
    m_description->setText((facts + '\n' + shown(setup.description)).trimmed());
    m_lobby->suggestPlayers(setup.players());
}

void GoTeamPage::change()
{
    GoSetupDialog dialog(chosen().setup, chosen().path, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Diagnostics ignored;
    Offered offered{dialog.setup(), dialog.path()};
    if (offered.path && loadGoSetup(*offered.path, ignored) != offered.setup)
        offered.path.reset();
    offer(offered);
}

} // namespace acies
