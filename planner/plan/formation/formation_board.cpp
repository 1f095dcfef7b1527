#include "planner/plan/formation/formation_board.h"

#include "planner/plan/formation/troop_palette.h"
#include "planner/text/advice.h"
#include "viewer/text/terms.h"

#include <QScrollBar>
#include <QTimer>

namespace acies::planner {

using namespace viewer;

namespace {

QRect onScreen(const QWidget *widget) { return {widget->mapToGlobal(QPoint()), widget->size()}; }

} // namespace

FormationBoard::FormationBoard(BattleDocument &document, PlanMap &map, const LineActions &actions, QWidget &editor)
    : m_document(document), m_map(map), m_actions(actions),
      m_drag(new FormationDrag(document, &editor,
                               [this](const DragItem &item, QPoint at) { return dropTargetAt(item, at); })),
      m_slots(button("showSlots", tr("Slots"), "troops"))
{
    auto *palette = new TroopPalette(document, *m_drag, map.unitCards());
    QPushButton *mirroring = button("mirrorButton", tr("Mirror"), "troops");
    mirroring->setIcon(iconNamed("mirror"));
    mirroring->setToolTip(tr("Swap left and right in the whole plan (Ctrl+M)"));
    m_slots->setCheckable(true);
    m_slots->setChecked(true);
    m_slots->setToolTip(tr("Show the slots and ranks, which fit the plan to any army"));
    QHBoxLayout *own = row({palette, mirroring}, 4);
    own->setStretch(0, 1);
    m_tools = panel("", own, {});
    QHBoxLayout *tools = row({m_tools, m_slots}, 4);
    tools->setStretch(0, 1);
    m_area = scrollAreaOf(makeColumns());
    m_area->setMinimumHeight(60);
    QVBoxLayout *layout = column({m_area}, 2);
    layout->insertLayout(0, tools);
    layout->setStretch(1, 1);
    setLayout(layout);

    connect(m_slots, &QPushButton::toggled, this, [this](bool shows) {
        m_area->setVisible(shows);
        setMinimumHeight(shows ? 110 : 0);
        Q_EMIT slotsToggled();
    });
    connect(m_drag, &FormationDrag::ended, &map, [&map] { map.offerTroops({}, {}); });
    connect(mirroring, &QPushButton::clicked, actions.mirroring(), &QAction::trigger);
    document.follow(&BattleDocument::changed, this, &FormationBoard::refresh);
    document.follow(&BattleDocument::selectionChanged, this, &FormationBoard::showSelection);
    connect(&map, &Preview::deployed, this, &FormationBoard::showDeployment);
}

void FormationBoard::setRoomy(bool isRoomy)
{
    if (std::exchange(m_isRoomy, isRoomy) != isRoomy)
        m_slots->setChecked(isRoomy);
}

QSize FormationBoard::sizeHint() const
{
    const int tall = window()->height();
    return m_slots->isChecked() ? QSize(400, tall >= 850 ? 172 : tall >= 750 ? 142 : 130) : QWidget::sizeHint();
}

QHBoxLayout *FormationBoard::makeColumns()
{
    QHBoxLayout *sectors = row({}, 10);
    for (const Sector sector : valuesOf<Sector>()) {
        Column &own = m_columns[sector];
        own.heading = withRole("small", new ElidedLabel);
        own.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        own.lines = column({}, 3);
        own.add = button("", tr("+ Add a line"), "link");
        own.add->setObjectName("add_" + toQt(idOf(sector)));
        own.add->setAccessibleName(tr("Add a line: %1").arg(nameOf(sector)));
        QHBoxLayout *head = row({own.heading, own.add}, 4);
        head->setStretch(0, 1);
        QVBoxLayout *layout = column({nullptr}, 1);
        layout->insertLayout(0, own.lines);
        layout->insertLayout(0, head);
        own.whole = panel("", layout, {});
        sectors->addWidget(own.whole, 8 * slotsPerLine(sector) + 5);
        connect(own.add, &QPushButton::clicked, this, [this, sector] {
            const LinePlace place{sector, static_cast<int>(m_document.tactic().sectors[sector].size())};
            const auto add = [&](Tactic &tactic) {
                addEmptyLine(tactic, sector);
                fillLine(tactic, place,
                         mostCrowdedCategory(*m_document.config(), m_document.battle().sides[m_document.side()]));
            };
            m_document.editPlanAndSelect(tr("Add a line"), add, place);
        });
    }
    return sectors;
}

void FormationBoard::addCard(Sector sector)
{
    Column &own = m_columns[sector];
    const LinePlace place{sector, static_cast<int>(own.cards.size())};
    LineCard *card = own.cards.emplace_back(new LineCard(m_document, place, m_actions));
    own.lines->addWidget(card);
    card->show();
    m_drag->makeDraggable(card, place);
    for (SlotTile *tile : card->tiles()) {
        m_drag->makeDraggable(tile, tile->place());
        connect(tile, &SlotTile::stepped, this,
                [this, tile](int across, int back, bool carries) { stepFrom(tile->place(), across, back, carries); });
    }
}

/// Existing cards are reused, so that the keyboard focus stays where it is.
void FormationBoard::refresh()
{
    bool commandsAny = false;
    for (const Sector sector : valuesOf<Sector>()) {
        Column &own = m_columns[sector];
        const QString &holder = m_document.holderOf(sector);
        commandsAny = commandsAny || holder.isEmpty();
        own.heading->setText(holder.isEmpty() ? nameOf(sector) : nameOf(sector) + " · " + holder);
        const std::size_t lines = m_document.tactic().sectors[sector].size();
        for (; own.cards.size() > lines; own.cards.pop_back()) {
            if (own.cards.back()->isAncestorOf(window()->focusWidget()))
                own.add->setFocus();
            own.cards.back()->hide();
            own.cards.back()->setObjectName({});
            own.cards.back()->deleteLater();
        }
        while (own.cards.size() < lines)
            addCard(sector);
        own.add->setEnabled(holder.isEmpty() && hasRoom(m_document.tactic(), sector));
        for (LineCard *card : own.cards)
            card->refresh();
    }
    m_tools->setVisible(commandsAny);
}

void FormationBoard::showDeployment()
{
    const std::shared_ptr<const BattleVisuals> &stage = m_map.snapshot().visuals;
    for (const Sector sector : valuesOf<Sector>())
        for (int index = 0; LineCard *card : m_columns[sector].cards) {
            const LinePlace place{sector, index++};
            QStringList warnings;
            for (const RuleWarning &flaw : m_map.flaws())
                if (flaw.line == place)
                    warnings << flawText(*m_document.config(), flaw, m_document.tactic().line(place).rules[flaw.rule]);
            card->showWarnings(warnings);
            for (SlotTile *tile : card->tiles())
                tile->showTroops(stage ? &stage->orderOfBattle : nullptr);
        }
}

void FormationBoard::showSelection()
{
    const std::optional<LinePlace> place = m_document.selection();
    if (!place)
        return;
    LineCard *card = m_columns[place->sector].cards[place->index];
    if (const QWidget *focus = window()->focusWidget(); m_area->isAncestorOf(focus) && !card->isAncestorOf(focus))
        card->tiles().front()->setFocus();
    // Scrolling under a pressed mouse button would turn a click into a drag. The timer waits for a new card's layout.
    if (!card->underMouse())
        QTimer::singleShot(0, card, [this, card] { m_area->ensureWidgetVisible(card, 0, 4); });
}

void FormationBoard::stepFrom(SlotPlace from, int across, int back, bool carriesSlot)
{
    SlotPlace to{{from.line.sector, from.line.index + back}, from.index + across};
    while (to.index < 0 || to.index >= slotsPerLine(to.line.sector)) {
        const std::optional<Sector> beside = sectorBeside(to.line.sector, across);
        if (!beside)
            return;
        to.line.sector = *beside;
        to.line.index = std::min(from.line.index, static_cast<int>(m_columns[to.line.sector].cards.size()) - 1);
        to.index = to.line.index < 0 ? -1 : across < 0 ? slotsPerLine(to.line.sector) - 1 : 0;
    }
    if (!m_document.tactic().has(to.line))
        return;
    if (carriesSlot)
        m_document.editPlan(tr("Move a slot"),
                            [&](Tactic &tactic) { std::swap(slotAt(tactic, from), slotAt(tactic, to)); });
    m_columns[to.line.sector].cards[to.line.index]->tiles()[to.index]->setFocus(Qt::TabFocusReason);
}

/// Near the top or bottom edge, this also scrolls the board, so that a drag can reach every line.
std::optional<DropTarget> FormationBoard::dropTargetAt(const DragItem &item, QPoint screen)
{
    constexpr int edge = 12;
    if (const auto *troops = std::get_if<Troops>(&item))
        if (const std::optional<MapEdit> edit = m_map.offerTroops(troops->contingents, screen))
            return DropTarget{edit->line, {}, edit};
    const QRect area = onScreen(m_area);
    if (!m_area->isVisible() || !area.contains(screen))
        return std::nullopt;
    QScrollBar *bar = m_area->verticalScrollBar();
    bar->setValue(bar->value() + (screen.y() > area.bottom() - edge ? 8 : screen.y() < area.top() + edge ? -8 : 0));

    for (const Sector sector : valuesOf<Sector>()) {
        const Column &own = m_columns[sector];
        const QRect adding = onScreen(own.add);
        if (screen.x() < onScreen(own.whole).left() || screen.x() > onScreen(own.whole).right())
            continue;
        if (adding.contains(screen)
            && (std::holds_alternative<LinePlace>(item) || hasRoom(m_document.tactic(), sector)))
            return DropTarget{LinePlace{sector, static_cast<int>(own.cards.size())}, adding};
        LinePlace place{sector, 0};
        for (const LineCard *card : own.cards) {
            const QRect box = onScreen(card);
            if (std::holds_alternative<LinePlace>(item)) {
                if (screen.y() < box.center().y())
                    return DropTarget{place, {box.left(), box.top() - 3, box.width(), 3}};
            } else if (screen.y() <= box.bottom()) {
                for (const SlotTile *tile : card->tiles())
                    if (onScreen(tile).adjusted(-2, -8, 2, 2).contains(screen))
                        return DropTarget{tile->place(), onScreen(tile)};
                return std::holds_alternative<SlotPlace>(item) ? std::nullopt : std::optional(DropTarget{place, box});
            }
            ++place.index;
        }
        if (std::holds_alternative<LinePlace>(item) || hasRoom(m_document.tactic(), sector))
            return DropTarget{place, adding};
    }
    return std::nullopt;
}

} // namespace acies::planner
