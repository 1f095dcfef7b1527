#include "planner/start/start_view.h"

#include "planner/start/file_card.h"
#include "sim/formats/library.h"
#include "sim/formats/mod_reading.h"
#include "viewer/text/terms.h"

#include <QEvent>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr int cardsApart = 14;

/// Sorts historical battles by the year in their files, earliest first.
std::vector<Path> byYear(std::vector<Path> paths)
{
    std::map<Path, int> years;
    Diagnostics ignored;
    for (const Path &path : paths) {
        const Node root = readYaml(path, ignored).value_or(Node());
        const Node *history = root.find("history");
        const Node *year = history != nullptr ? history->find("year") : nullptr;
        years[path] = year != nullptr ? toQt(year->text).toInt() : 0;
    }
    std::stable_sort(paths.begin(), paths.end(), [&](const Path &a, const Path &b) { return years[a] < years[b]; });
    return paths;
}

} // namespace

StartView::StartView(const BattleDocument &document, const UserSettings &userSettings, const std::vector<Path> &mods,
                     std::function<bool(const Path &)> elsewhere)
    : m_document(document), m_userSettings(userSettings), m_mods(mods), m_elsewhere(std::move(elsewhere))
{
    named("shelves", tr("The library"), withRole("views", m_tabs))->setUsesScrollButtons(false);
    for (const QString &name :
         {tr("Lessons"), tr("History"), tr("Open battles"), tr("Classic plans"), tr("Armies"), tr("Your files")})
        m_tabs->addTab(name);
    m_note->setObjectName("shelfNote");
    QPushButton *quick = button("quickBattle", tr("Quick battle"));
    QPushButton *campaign = button("campaign", tr("Campaign"));
    connect(m_continue, &QPushButton::clicked, this, &StartView::continueChosen);
    connect(quick, &QPushButton::clicked, this, [this] { Q_EMIT gameChosen(SoloGame::Mode::Quick); });
    connect(campaign, &QPushButton::clicked, this, [this] { Q_EMIT gameChosen(SoloGame::Mode::Campaign); });
    QHBoxLayout *welcome = row({m_continue, m_next, quick, campaign}, 8);
    welcome->insertLayout(0,
                          column({label(tr("Plan the battle. Then watch it."), "welcome"),
                                  paragraph(tr("Draw up your army and give each line its rules. The troops fight by "
                                               "themselves, and the replay shows you why it went as it did."),
                                            "muted")},
                                 3),
                          1);
    m_grid->setSpacing(cardsApart);
    QVBoxLayout *sheet = column({m_note, nullptr}, 10);
    sheet->insertLayout(1, m_grid);
    QVBoxLayout *layout = column({scrollAreaOf(sheet)}, 8);
    layout->insertLayout(0, row({m_tabs, nullptr}));
    layout->insertWidget(0, panel("card", welcome, {20, 12, 16, 12}));
    setLayout(layout);
    setFocusProxy(m_next);
    connect(m_tabs, &QTabBar::currentChanged, this, &StartView::fill);
    connect(m_next, &QPushButton::clicked, this,
            [this] { Q_EMIT chosen(m_userSettings.nextLesson().value_or(firstBattlePath()), 0); });
}

std::vector<Path> StartView::pathsOn(Tab tab) const
{
    const auto after = [this](const FileKind &kind, const std::vector<Path> &shipped) {
        std::vector<Path> paths = filesCarriedBy(m_mods, kind);
        paths.insert(paths.end(), shipped.begin(), shipped.end());
        return paths;
    };
    switch (tab) {
    case Lessons: return lessonPaths();
    case History: return byYear(historicalBattlePaths());
    case Battles: return after(battleFile, shippedIn("battles/", ".battle.yaml"));
    case Plans: return after(tacticFile, shippedPlanPaths());
    case Armies: return after(armyFile, shippedIn("armies/", ".army.yaml"));
    case Yours: break;
    }
    std::vector<Path> recent = m_userSettings.recentFiles();
    std::erase_if(recent, m_elsewhere);
    return recent;
}

QString StartView::noteOn(Tab tab) const
{
    switch (tab) {
    case Lessons:
        return tr("Each lesson takes a few minutes: watch a plan lose, then find the one idea that makes it win.");
    case History: return tr("Command either side, starting from the plan that its general used.");
    case Battles: return tr("Battles with no set answer. Change the armies and the ground under “Set up”.");
    case Plans:
        return tr("A plan fits any army. The one that you choose becomes yours in “%1”.")
            .arg(nameOf(m_document.battle()));
    case Armies: return tr("The army that you choose becomes yours in “%1”.").arg(nameOf(m_document.battle()));
    case Yours: break;
    }
    return tr("The plans, armies, battles and replays that you open or save appear here. You can also drop files on "
              "the window.");
}

void StartView::fill()
{
    if (!isVisible())
        return;
    const auto tab = static_cast<Tab>(m_tabs->currentIndex());
    const std::optional<Path> next = m_userSettings.nextLesson();
    m_next->setText(!next                                ? tr("Fight an open battle")
                        : *next == lessonPaths().front() ? tr("Start with the first lesson")
                                                         : tr("Go on with the lessons"));
    m_note->setText(noteOn(tab));
    clearLayout(*m_grid);
    m_cards.clear();
    const auto add = [this](const FilePreview &preview) {
        auto *card = new FileCard(preview, m_userSettings.hasPassed(preview.path));
        connect(card, &FileCard::chosen, this, &StartView::chosen);
        m_cards.push_back(card);
        arrange();
    };
    const auto work = [paths = pathsOn(tab),
                       style = FilePreviewStyle{m_mods, m_document.config(), &theme(), devicePixelRatioF()},
                       add](Task::Control &control) {
        for (const Path &path : paths)
            if (!control.isCancelled())
                control.post([add, exhibit = filePreviewOf(path, style)] { add(exhibit); });
        return true;
    };
    m_task.start(work, [](bool) {});
}

void StartView::arrange()
{
    constexpr int scrollBarPixels = 10;
    const int across = std::max(1, (width() - scrollBarPixels + cardsApart) / (narrowestCard + cardsApart));
    for (int place = 0; place < std::max(across, m_grid->columnCount()); ++place)
        m_grid->setColumnStretch(place, place < across ? 1 : 0);
    for (int place = 0; QWidget *card : m_cards) {
        m_grid->removeWidget(card);
        m_grid->addWidget(card, place / across, place % across);
        ++place;
    }
}

void StartView::setUnfinishedGame(const QString &title)
{
    m_continue->setVisible(!title.isEmpty());
    m_continue->setToolTip(asToolTip(title));
    setFocusProxy(title.isEmpty() ? m_next : m_continue);
    withRole(title.isEmpty() ? "primary" : "", m_next)
        ->setStyleSheet(title.isEmpty() ? "/* first */" : "/* second */"); // Restyles it.
}

void StartView::showEvent(QShowEvent * /*event*/)
{
    Q_EMIT aboutToShow();
    fill();
}
void StartView::hideEvent(QHideEvent * /*event*/) { m_task.cancel(); }
void StartView::resizeEvent(QResizeEvent * /*event*/) { arrange(); }

void StartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        fill();
    QWidget::changeEvent(event);
}

} // namespace acies::planner
