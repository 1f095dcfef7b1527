#include "viewer/watch/why_panel.h"

#include "sim/replay/recorder.h"
#include "sim/study/runs.h"
#include "viewer/explain/causes.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/flow_layout.h"
#include "viewer/widgets/theme.h"

namespace acies::viewer {
namespace {

constexpr std::size_t mostCauseCards = 3;

} // namespace

WhyPanel::WhyPanel()
{
    m_conclusion->setObjectName("conclusion");
    QVBoxLayout *sheet = column({m_heading, m_conclusion, nullptr}, 10);
    sheet->insertLayout(1, m_cards);
    m_search.setObjectName("searching");
    sheet->setContentsMargins(10, 10, 10, 10);
    setLayout(column({scrollAreaOf(sheet)}));
    connect(&m_recording, &Task::runningChanged, this,
            [this](bool isRunning) { setCursor(isRunning ? Qt::BusyCursor : Qt::ArrowCursor); });
    connect(&m_search, &Task::failed, m_conclusion, &QLabel::setText);
    connect(&m_recording, &Task::failed, m_conclusion, &QLabel::setText);
}

void WhyPanel::setReplay(LoadedReplayPtr loadedReplay)
{
    m_search.cancel();
    m_recording.cancel();
    m_folder.reset();
    m_replay = std::move(loadedReplay);
    m_hasSearched = false;
    const std::optional<Side> winner = m_replay->summary().result.winner;
    m_heading->setText(winner ? tr("Why %1 won").arg(withArticle(sideName(m_replay->orderOfBattle().battle, *winner)))
                              : tr("Why nobody won"));
    showExplanation({});
    if (isVisible())
        startSearch();
}

void WhyPanel::showEvent(QShowEvent * /*event*/) { startSearch(); }

void WhyPanel::startSearch()
{
    if (!m_replay || std::exchange(m_hasSearched, true))
        return;
    const auto work = [this, summary = m_replay->summary()](Task::Control &control) {
        const auto showProgress = [&](const Explanation &soFar) {
            if (control.isDue())
                control.post([this, soFar] { showExplanation(soFar); });
            return true;
        };
        return explain(summary, defaultJobs(), showProgress, control.stopToken());
    };
    m_search.start(work, [this](const Explanation &found) { showExplanation(found); });
}

void WhyPanel::suspendSearch()
{
    m_hasSearched = m_hasSearched && !m_search.isRunning();
    m_search.cancel();
}

bool WhyPanel::isOwnChoice(const Cause &cause) const
{
    return std::ranges::all_of(
        cause.variations, [&](const Variation &one) { return one.changesPlan() && one.side == m_replay->nearSide(); });
}

void WhyPanel::showExplanation(const Explanation &explanation)
{
    m_conclusion->setText(conclusionText(m_replay->summary(), explanation, m_replay->nearSide()));
    std::vector<Cause> causes = explanation.causes;
    std::ranges::stable_partition(causes, [this](const Cause &cause) { return isOwnChoice(cause); });
    causes.resize(std::min(causes.size(), mostCauseCards));
    // The greatest cause has a card even if it is not the player's to change.
    if (!causes.empty() && std::ranges::find(causes, explanation.causes.front()) == causes.end())
        causes.back() = explanation.causes.front();
    QStringList titles;
    for (const Cause &cause : causes)
        titles << causeTitle(m_replay->summary(), cause, m_replay->nearSide());
    Q_EMIT explained(titles, m_conclusion->text());
    if (std::exchange(m_causes, causes) == causes)
        return;
    clearLayout(*m_cards);
    for (const Cause &cause : causes)
        m_cards->addWidget(makeCard(explanation, cause));
}

QWidget *WhyPanel::makeCard(const Explanation &explanation, const Cause &cause)
{
    const OrderOfBattle &fought = m_replay->orderOfBattle();
    auto *bars = new QGridLayout;
    bars->setColumnStretch(1, 1);
    const auto addBar = [&](int at, const QString &name, const Odds &odds) {
        auto *meter = new Meter;
        meter->setShare(odds.winRate(m_replay->nearSide()), theme().sides[m_replay->nearSide()]);
        bars->addWidget(label(name), at, 0);
        bars->addWidget(meter, at, 1);
        bars->addWidget(label(percentText(odds.winRate(m_replay->nearSide())), "strong"), at, 2, Qt::AlignRight);
    };
    addBar(0, tr("As fought"), explanation.asFought);
    addBar(1, tr("Otherwise"), cause.otherwise);

    auto *actions = new FlowLayout(4);
    const auto addAction = [&](const char *name, const QString &text, const auto &act) {
        QPushButton *action = button(name, text, "action");
        connect(action, &QPushButton::clicked, this, act);
        actions->addWidget(action);
    };
    addAction("showTheMoment", tr("Show the moment"), [this, variation = cause.variations.front()] {
        const auto [tick, block] = momentOf(m_replay->summary(), variation);
        Q_EMIT momentChosen(tick, block);
    });
    addAction("watchItOtherwise", tr("Watch it otherwise"), [this, cause] { fightOtherwise(cause); });
    if (m_offersChanges && isOwnChoice(cause) && cause.wouldHelp())
        addAction("applyTheChange", tr("Make this change"), [this, cause] { Q_EMIT changeChosen(cause.variations); });

    QVBoxLayout *card = column({paragraph(causeTitle(m_replay->summary(), cause, m_replay->nearSide()), "subtitle"),
                                paragraph(causeText(fought, explanation, cause, m_replay->nearSide()), "muted")},
                               6);
    card->addLayout(bars);
    card->addLayout(actions);
    return panel("card", card, {12, 10, 12, 8});
}

void WhyPanel::fightOtherwise(const Cause &cause)
{
    using Recording = std::pair<LoadedReplayPtr, Diagnostics>;
    if (!m_folder)
        m_folder = std::make_shared<QTemporaryDir>();
    if (!m_folder->isValid())
        return m_conclusion->setText(std::exchange(m_folder, nullptr)->errorString());
    const OrderOfBattle &fought = m_replay->orderOfBattle();
    const auto work = [folder = m_folder, number = ++m_recordings, config = varied(fought.config, cause.variations),
                       battle = varied(fought.battle, cause.variations),
                       seed = m_replay->summary().result.seed](Task::Control &control) {
        const Path path = folder->filePath(QString("%1.replay").arg(number)).toStdString();
        Recording recording;
        if (const ScenarioPtr scenario = prepareScenario(config, battle, {}, recording.second); scenario
            && recordBattle(scenario, seed, path, recording.second, [&](Seconds) { return !control.isCancelled(); }))
            recording.first = LoadedReplay::open(path, recording.second);
        return recording;
    };
    m_recording.start(work, [this](const Recording &recording) {
        if (recording.first)
            Q_EMIT foughtOtherwise(recording.first);
        else
            Q_EMIT diagnosticsReported(recording.second);
    });
}

} // namespace acies::viewer
