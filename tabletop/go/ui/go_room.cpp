#include "tabletop/go/ui/go_room.h"

#include "playtest/ui/lobby/report_writer.h"

#include "tabletop/go/text/go_text.h"
#include "tabletop/go/ui/stones.h"
#include "viewer/widgets/theme.h"

namespace acies::tabletop {

using namespace viewer;

GoRoom::GoRoom(playtest::ClientSession &session, GoSetup setup)
    : m_session(session), m_client(session.client()), m_setup(std::move(setup))
{
    named("goBoards", tr("Boards"), m_tabs)->setExpanding(false);
    m_tabs->setDrawBase(false);
    for (int number = 1; m_setup.hasBoard(number); ++number)
        m_tabs->addTab(goBoardName(number));
    named("goClock", tr("Time left"), m_time);
    m_status->setObjectName("goStatus");
    m_rules->setObjectName("goRules");
    m_status->setMinimumHeight(2 * m_status->fontMetrics().lineSpacing() + 2);
    m_status->setAlignment(Qt::AlignTop);
    m_scores->setHorizontalSpacing(8);
    m_scores->setColumnStretch(1, 1);
    read();
}

void GoRoom::buildLayout(QLayout *tools, QWidget *chat, int chatWidth)
{
    QVBoxLayout *facts = column({m_status}, 8);
    facts->insertLayout(0, row({label(tr("TIME LEFT"), "heading"), nullptr, m_time}));
    facts->addLayout(tools);
    facts->addSpacing(6);
    facts->addLayout(m_scores);
    facts->addSpacing(6);
    facts->addWidget(label(tr("RULES OF THIS BOARD"), "heading"));
    facts->addWidget(m_rules);
    facts->addStretch();
    QFrame *card = panel("card", column({scrollAreaOf(facts)}), {14, 12, 14, 12});
    card->setFixedWidth(276);
    QFrame *side =
        panel("card", column({m_session.makeBadge(), playtest::makeReportButton(m_session), chat}), {14, 10, 14, 12});
    side->ensurePolished();
    side->setFixedWidth(std::max(chatWidth, side->minimumSizeHint().width()));
    chat->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    QHBoxLayout *layout = row({card, side}, 12);
    layout->insertLayout(1, column({m_tabs, m_boardWidget}, 6), 1);
    m_page->addLayout(layout, 1);
    setLayout(m_page);
    m_tabs->setVisible(m_tabs->count() > 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &GoRoom::refresh);
    connect(&m_refreshTimer, &QTimer::timeout, this, &GoRoom::refresh);
    connect(&m_client, &playtest::Client::changed, this, [this](const QStringList &keys) {
        if (keys.filter("text/").size() < keys.size()) {
            read();
            refresh();
        }
    });
    m_refreshTimer.start(250);
    refresh();
}

void GoRoom::read()
{
    m_clock = m_client.part<GoClockView>("clock").value_or(GoClockView());
    m_boards.clear();
    for (int number = 1; m_setup.hasBoard(number); ++number)
        m_boards.push_back(m_client.part<GoBoardView>("board", number).value_or(GoBoardView()));
}

GoPlayer GoRoom::playerOf(playtest::PersonId person) const
{
    return m_client.part<GoPlayer>("player", person).value_or(GoPlayer());
}

void GoRoom::setStatus(const QString &words, bool urgent)
{
    m_status->setText(words);
    const QString style = urgent ? "color: " + theme().accent.name() : QString();
    if (m_status->styleSheet() != style)
        m_status->setStyleSheet(style);
}

void GoRoom::refresh()
{
    const playtest::Millis now = m_client.now();
    const playtest::Millis whole = playtest::Millis{1000} * m_setup.durationSeconds;
    const playtest::Millis left = m_clock.ends ? std::clamp(*m_clock.ends, now, now + whole) - now
                                               : std::clamp<playtest::Millis>(m_clock.left.value_or(0), 0, whole);
    m_time->setText(clockText(static_cast<Seconds>((left + 999) / 1000)));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const QString mark = m_boards[tab].phase == GoPhase::Finished ? " ✓"
            : needsAttention(m_boards[tab])                           ? " ●"
                                                                      : "";
        if (const QString caption = goBoardName(tab + 1) + mark; caption != m_tabs->tabText(tab))
            m_tabs->setTabText(tab, caption);
    }

    const GoBoardView &view = boardView();
    GoBoardSnapshot snapshot;
    snapshot.size = m_setup.board(board()).size;
    snapshot.stones = view.stones;
    snapshot.territory = view.territory;
    snapshot.latest = view.placed;
    m_rules->setText(goRulesText(m_setup, board(), view.rule, playerOf(m_client.self()).team));
    showScores();
    refreshRoom(snapshot);
    m_boardWidget->setSnapshot(std::move(snapshot));
}

/// If the view has no scores, the table is just a legend of the teams' stones.
void GoRoom::showScores()
{
    const GoBoardView &view = boardView();
    std::vector<std::pair<int, QStringList>> rows{{0, {tr("TEAMS")}}};
    if (!view.scores.empty())
        rows.front().second << tr("Land") << tr("Taken") << tr("Points");
    for (const int team : m_setup.teamsOn(board())) {
        const bool passed = view.phase != GoPhase::Finished
            && std::find(view.passed.begin(), view.passed.end(), team) != view.passed.end();
        QStringList cells{passed ? tr("%1 (passed)").arg(goTeamName(m_setup, team)) : goTeamName(m_setup, team)};
        for (const GoScore &score : view.scores)
            if (score.team == team && cells.size() == 1)
                cells << countText(score.territory) << countText(score.prisoners) << countText(score.points);
        rows.emplace_back(team, cells);
    }
    QString all = theme().muted.name();
    for (const auto &[team, cells] : rows)
        all += QString::number(team) + cells.join('\t') + '\n';
    if (std::exchange(m_scoresShown, all) == all)
        return;

    clearLayout(*m_scores);
    int line = 0;
    for (const auto &[team, cells] : rows) {
        if (team == 0) {
            m_scores->addWidget(label(cells.front(), "heading"), line, 0, 1, 2);
        } else {
            QLabel *stone = label();
            stone->setPixmap(goTeamIcon(team).pixmap(18));
            auto *name = new ElidedLabel;
            name->setText(cells.front());
            m_scores->addWidget(stone, line, 0);
            m_scores->addWidget(name, line, 1);
        }
        for (int i = 1; i < cells.size(); ++i) {
            QLabel *cell = label(cells[i], team == 0 ? "small" : i + 1 == cells.size() ? "strong" : "");
            m_scores->addWidget(cell, line, i + 1, Qt::AlignRight | (team == 0 ? Qt::AlignBottom : Qt::AlignVCenter));
        }
        ++line;
    }
}

} // namespace acies::tabletop
