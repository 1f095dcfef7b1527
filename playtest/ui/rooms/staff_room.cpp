#include "playtest/ui/rooms/staff_room.h"

#include "playtest/text/hosted_words.h"
#include "playtest/ui/lobby/report_writer.h"
#include "sim/io/output.h"
#include "viewer/widgets/file_dialogs.h"

#include <QMenu>

namespace acies::playtest {

using namespace viewer;

namespace {

NotePin pinIn(const JournalEntry &note)
{
    try {
        NotePin pin = fieldOf<std::optional<NotePin>>(note.details, "pin").value_or(NotePin());
        pin.seconds = std::clamp<double>(pin.seconds, 0, limits::duration);
        return pin;
    } catch (const Refused &) {
        return {};
    }
}

/// Replaces the items and keeps the selection. It does nothing if they are unchanged, so an open popup is undisturbed.
void setItems(QComboBox &box, const std::vector<std::pair<QString, int>> &items)
{
    bool same = box.count() == std::ssize(items);
    for (int i = 0; same && i < box.count(); ++i)
        same = std::pair(box.itemText(i), box.itemData(i).toInt()) == items[i];
    if (same)
        return;
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto &[text, id] : items)
        box.addItem(text, id);
    box.setCurrentIndex(box.findData(chosen));
}

} // namespace

StaffRoom::StaffRoom(ClientSession &session, PlaytestSetup setup)
    : m_session(session), m_client(session.client()), m_setup(std::move(setup)),
      m_follow(new FollowPanel(m_client, m_setup)), m_replayViewer(new RemoteReplayViewer(m_client))
{
    auto *pages = new QStackedWidget;
    for (QWidget *page : std::initializer_list<QWidget *>{makeEveryone(), m_follow, m_replayViewer})
        pages->addWidget(page);
    QVBoxLayout *layout = column(
        {makeTopRow(), m_call, pages, new NoteBox(m_client, m_setup.setting.tags, [this] { return subject(); })});
    layout->setStretch(2, 1);
    setLayout(layout);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, pages](int tab) {
        pages->setCurrentIndex(tab);
        m_call->setVisible(m_call->isVisible() && tab != EveryoneTab);
        m_asTheySee->setVisible(tab == PlayerTab);
        findChild<QWidget *>("saveBattle")->setVisible(tab != EveryoneTab);
        m_players->setVisible(tab == PlayerTab);
        m_fights->setVisible(tab == BattlesTab);
        if (tab == BattlesTab && m_fights->currentIndex() < 0 && m_fights->count() > 0)
            showFight({m_fights->itemData(0).toInt(), 0, 0, m_replayViewer->page().clock().speed()});
        showTour();
    });
    connect(&m_client, &Client::changed, this, [this](const QStringList &keys) {
        if (!keys.filter("person/").isEmpty())
            listPlayers();
        noteChat(keys);
        if (!keys.filter("fight/").isEmpty())
            listFights();
        showTour();
    });
    connect(m_replayViewer, &RemoteReplayViewer::moved, this, [this](const Playhead &head) {
        if (m_lead->isChecked())
            lead(head);
    });
    listPlayers();
    listFights();
    showTour();
}

/// The follow panel refers to `m_setup`, so it is destroyed first.
StaffRoom::~StaffRoom() { delete m_follow; }

QWidget *StaffRoom::makeTopRow()
{
    named("staffTabs", tr("Panels"), m_tabs);
    for (const QString &name : {tr("Everyone"), tr("One player"), tr("Battles")})
        m_tabs->addTab(name);
    named("followed", tr("Player"), m_players)->setPlaceholderText(tr("Choose a player"));
    named("fights", tr("Battle"), m_fights);
    m_players->setFixedWidth(200);
    m_fights->setFixedWidth(260);
    m_lead->setText(tr("Lead everyone through it"));
    m_lead->setCheckable(true);
    m_status->setObjectName("staffStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    named("asTheySee", tr("Only what they see"), m_asTheySee)->setText(tr("Only what they see"));
    QPushButton *save = button("saveBattle", tr("Save…"), "chip");
    save->setToolTip(tr("Saves the battle that is shown, as a replay"));
    QWidget *report = makeReportButton(m_session);
    QWidget *badge = m_session.makeBadge();
    badge->setFixedWidth(210);
    QHBoxLayout *layout = row({m_tabs, m_players, m_asTheySee, m_fights, m_lead, save, m_status, report, badge}, 10);
    layout->setStretch(6, 1);
    QWidget *top = panel("", layout, {});
    for (QWidget *later : std::initializer_list<QWidget *>{m_players, m_asTheySee, m_fights, m_lead, save, m_call})
        later->hide();

    connect(save, &QPushButton::clicked, this, &StaffRoom::saveBattle);
    connect(m_asTheySee, &QCheckBox::toggled, this, [this] { choosePlayer(m_participants->selected()); });
    connect(m_call, &QPushButton::clicked, this, [this] { m_tabs->setCurrentIndex(EveryoneTab); });
    connect(m_players, &QComboBox::activated, this,
            [this] { m_participants->select(m_players->currentData().toInt()); });
    connect(m_fights, &QComboBox::activated, this,
            [this] { showFight({m_fights->currentData().toInt(), 0, 0, m_replayViewer->page().clock().speed()}); });
    connect(m_lead, &QPushButton::clicked, this,
            [this](bool on) { lead(on ? m_replayViewer->playhead() : std::nullopt); });
    connect(m_lead, &QPushButton::toggled, this,
            [this](bool on) { m_lead->setText(on ? tr("Stop leading") : tr("Lead everyone through it")); });
    return top;
}

QWidget *StaffRoom::makeEveryone()
{
    m_participants = new ParticipantList(m_session, {tr("Group"), tr("Step"), tr("Now")},
                                         [this](PersonId id) { return describe(id); });
    addHostTools();
    m_chat = new ChatPanel(m_client, tr("To everyone"));
    QWidget *notes = makeNoteList(
        m_client, [this](const JournalEntry &note) { return placeText(note.about, pinIn(note)); },
        [this](const JournalEntry &note) {
            const NotePin pin = pinIn(note);
            showFight({pin.fight.value_or(0), pin.seconds, 0, m_replayViewer->page().clock().speed()});
            m_tabs->setCurrentIndex(BattlesTab);
        });
    QVBoxLayout *side = column({label(tr("NOTES"), "heading"), notes, label(tr("CHAT"), "heading"), m_chat}, 6);
    side->setStretch(1, 3);
    side->setStretch(3, 2);
    QFrame *card = panel("card", side, {12, 4, 12, 10});
    card->setFixedWidth(320);
    connect(m_participants, &ParticipantList::selectionChanged, this,
            [this] { choosePlayer(m_participants->selected()); });
    connect(m_participants, &ParticipantList::activated, this, [this] { m_tabs->setCurrentIndex(PlayerTab); });
    return panel("", row({m_participants, card}, 10), {});
}

void StaffRoom::addHostTools()
{
    QPushButton *group = menuButton("assign");
    group->setText(tr("Put in a group"));
    for (int index = 0; index < std::ssize(m_setup.setting.groups); ++index)
        group->menu()->addAction(asCaption(translatedText(m_setup.setting.groups[index])), this, [this, index] {
            m_participants->sendForEach({{"type", "assign"}, {"group", index}});
        });
    group->menu()->addSeparator();
    group->menu()->addAction(tr("At random, if they have no group"), this,
                             [this] { m_participants->sendForEach({{"type", "assign"}}); });
    QPushButton *advance = button("advance", tr("Move to the next step"), "chip");
    QPushButton *begin = button("begin", tr("Begin their match now"), "chip");
    begin->setToolTip(tr("Starts the match without waiting for more players. A side with no players follows the plan "
                         "in the battle's file."));
    for (QPushButton *tool : {group, advance, begin})
        m_participants->playerTools().addWidget(tool);
    begin->setHidden(std::none_of(m_setup.setting.steps.begin(), m_setup.setting.steps.end(),
                                  [](const StepView &step) { return step.kind == StepKind::Match; }));
    connect(begin, &QPushButton::clicked, this, [this] { m_participants->sendForEach({{"type", "begin"}}); });
    connect(advance, &QPushButton::clicked, this, [this] {
        const std::size_t count = m_participants->chosenPlayers().size();
        if (count <= 1
            || userAgrees(this, tr("Move %1 players to their next step? Nobody can go back a step.").arg(count)))
            m_participants->sendForEach({{"type", "advance"}});
    });
}

QStringList StaffRoom::describe(PersonId player) const
{
    const std::optional<TesterView> view = m_client.part<TesterView>("player", player);
    if (!view)
        return {};
    const std::vector<std::string> &groups = m_setup.setting.groups;
    const int group = view->tester.group.value_or(-1);
    const StepView *step = m_setup.stepOf(view->tester);
    const QString groupName = group >= 0 && group < std::ssize(groups) ? translatedText(groups[group]) : QString();
    if (nameIn(m_client, player).isEmpty())
        return {groupName};
    return {groupName,
            step != nullptr  ? countText(view->tester.step + 1) + ". " + translatedText(step->name)
                : group >= 0 ? tr("Finished")
                             : QString(),
            activityText(m_setup, *view)};
}

void StaffRoom::listPlayers()
{
    std::vector<std::pair<QString, int>> items;
    for (const PersonId id : m_client.ids("player"))
        if (const QString name = nameIn(m_client, id); !name.isEmpty())
            items.emplace_back(name, id);
    setItems(*m_players, items);
    choosePlayer(m_participants->selected());
}

QString StaffRoom::fightText(int fight) const
{
    const FightView view = m_client.part<FightView>("fight", fight).value_or(FightView());
    PerSide<QString> sides;
    for (const Side us : bothSides) {
        QStringList names;
        for (const PersonId commander : view.commanders[us])
            if (const QString name = nameIn(m_client, commander); !name.isEmpty() && !names.contains(name))
                names << name;
        sides[us] = names.isEmpty() ? sideName(m_setup.battle, us) : names.join(", ");
    }
    return (!view.winner           ? tr("%1. %2 draws with %3")
                : view.winner == 0 ? tr("%1. %2 beats %3")
                                   : tr("%1. %2 loses to %3"))
        .arg(countText(fight), sides[0], sides[1]);
}

void StaffRoom::listFights()
{
    std::vector<std::pair<QString, int>> items;
    for (const int id : m_client.ids("fight"))
        items.emplace_back(fightText(id), id);
    setItems(*m_fights, items);
}

void StaffRoom::choosePlayer(PersonId player)
{
    m_players->setCurrentIndex(m_players->findData(player));
    const PersonId followed = m_players->currentIndex() >= 0 ? player : nobody;
    m_follow->follow(followed, m_asTheySee->isChecked());
    m_chat->setListener(followed, followed == nobody ? tr("To everyone") : tr("To %1").arg(nameIn(m_client, followed)));
    showTour();
}

void StaffRoom::showFight(const Playhead &from)
{
    m_fights->setCurrentIndex(m_fights->findData(from.fight));
    m_replayViewer->invalidate();
    m_replayViewer->present(from);
}

void StaffRoom::lead(const std::optional<Playhead> &head)
{
    Json request = head ? toJson(*head) : Json::object();
    request["type"] = "lead";
    m_client.sendLatest("lead", request, this, [this](const Client::Answer &answer) {
        if (answer.refused) {
            lead({});
            m_client.report(*answer.refused);
        }
        showTour();
    });
}

/// Other staff members follow a tour too, while they have the Battles tab open.
void StaffRoom::showTour()
{
    const std::optional<Tour> tour = m_client.part<Tour>("tour");
    const bool leads = tour && tour->guide == m_client.self();
    if (!m_client.isSending("lead"))
        m_lead->setChecked(leads);
    const bool follows = tour && !leads && !m_lead->isChecked() && m_tabs->currentIndex() == BattlesTab;
    if (std::exchange(m_onTour, follows) || follows)
        m_replayViewer->follow(follows ? std::optional(tour->playhead) : std::nullopt);
    if (follows)
        m_fights->setCurrentIndex(m_fights->findData(tour->playhead.fight));
    m_fights->setEnabled(!follows);
    m_lead->setVisible(leads || m_tabs->currentIndex() == BattlesTab);
    QStringList facts =
        m_tabs->currentIndex() == PlayerTab ? describe(m_players->currentData().toInt()) : QStringList();
    facts.removeAll(QString());
    m_status->setText(tour ? tr("%1 is leading everyone through battle %2.")
                                 .arg(nameIn(m_client, tour->guide), countText(tour->playhead.fight))
                           : facts.join(" · "));
}

RemoteReplayViewer *StaffRoom::visibleViewer()
{
    const int tab = m_tabs->currentIndex();
    return tab == BattlesTab ? m_replayViewer : tab == PlayerTab ? m_follow->visibleViewer() : nullptr;
}

void StaffRoom::saveBattle()
{
    const RemoteReplayViewer *viewer = visibleViewer();
    const std::optional<Playhead> head = viewer != nullptr ? viewer->playhead() : std::nullopt;
    if (!head)
        return m_session.messages().showText(tr("No battle is shown. The Battles tab has them all."));
    const std::string bytes = viewer->bytes().toStdString();
    Diagnostics diagnostics;
    if (const std::optional<Path> path = askWhereToSave(this, tr("Save the battle"), fightText(head->fight), "replay"))
        saveBytes(*path, bytes, diagnostics);
    m_session.messages().showErrors(diagnostics);
}

/// The chat is on the first tab, so on the others a player's latest line shows until that tab is opened.
void StaffRoom::noteChat(const QStringList &keys)
{
    std::optional<JournalEntry> latest;
    for (const QString &key : keys.filter("talk/"))
        if (const auto entry = m_client.part<JournalEntry>(key.toStdString());
            entry && entry->type == "say" && entry->who != m_client.self() && (!latest || entry->id > latest->id))
            latest = entry;
    if (!latest || m_tabs->currentIndex() == EveryoneTab)
        return;
    setCaption(
        m_call,
        tr("%1 says: %2").arg(detailText(latest->details, "name"), detailText(latest->details, "text").simplified()),
        900);
    m_call->show();
}

NoteSubject StaffRoom::subject()
{
    const int tab = m_tabs->currentIndex();
    NoteSubject subject{tab == BattlesTab ? nobody : m_players->currentData().toInt(), {}, {}};
    RemoteReplayViewer *viewer = visibleViewer();
    NotePin pin;
    if (const std::optional<Playhead> head = viewer != nullptr ? viewer->playhead() : std::nullopt) {
        pin = {head->fight, std::floor(head->seconds), {}, {}};
        if (const BattleView &view = viewer->page().view(); view.selected() != noBlock) {
            // A player's replay may number the blocks differently.
            pin.block = viewer->seesAll() ? std::optional(view.selected()) : std::nullopt;
            pin.blockName = blockName(view.loadedReplay()->orderOfBattle(), view.selected()).toStdString();
        }
        subject.pin = toJson(pin);
    }
    subject.words = placeText(subject.about, pin);
    return subject;
}

QString StaffRoom::placeText(PersonId about, const NotePin &pin) const
{
    QStringList parts{
        nameIn(m_client, about),
        pin.fight ? tr("battle %1 at %2").arg(countText(*pin.fight), clockText(static_cast<Seconds>(pin.seconds)))
                  : QString(),
        toQt(pin.blockName)};
    parts.removeAll(QString());
    return parts.isEmpty() ? QString() : tr("About %1").arg(parts.join(" · "));
}

} // namespace acies::playtest
