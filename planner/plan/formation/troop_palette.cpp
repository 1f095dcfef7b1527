#include "planner/plan/formation/troop_palette.h"

#include "planner/plan/formation/manned_tactic.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/icons.h"
#include "viewer/widgets/theme.h"

#include <QHelpEvent>
#include <QScrollBar>

namespace acies::planner {

using namespace viewer;

std::int64_t soldiersOf(const GameConfig &config, const Army &army, const std::string &category)
{
    std::int64_t soldiers = 0;
    for (const Contingent &contingent : army.contingents)
        soldiers += entry(config.types, contingent.type).category == category ? contingent.soldiers : 0;
    return soldiers;
}

TroopPalette::TroopPalette(BattleDocument &document, FormationDrag &drag, UnitCards &cards)
    : m_document(document), m_drag(drag), m_cards(cards)
{
    setObjectName("palette");
    setWidget(panel("sheet", m_row, {}));
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document.follow(&BattleDocument::opened, this, &TroopPalette::rebuild);
    document.follow(&BattleDocument::changed, this, [this] {
        if (m_army != m_document.army())
            rebuild();
    });
}

void TroopPalette::rebuild()
{
    constexpr std::size_t mostListed = 12;
    m_army = m_document.army();
    for (const Chip &chip : m_chips)
        chip.button->setObjectName({});
    clearLayout(*m_row);
    m_chips.clear();
    std::vector<Troops> all;
    for (int index = 0; const Contingent &contingent : m_army.contingents) {
        auto chip = std::ranges::find(m_chips, contingent.type, [](const Chip &each) { return each.troops.type; });
        if (m_army.contingents.size() <= mostListed || chip == m_chips.end()) {
            chip = m_chips.insert(m_chips.end(), {button(contingent.type.c_str(), {}, "troops"), contingent});
            all.push_back({entry(m_document.config()->types, contingent.type).category, {}});
        } else {
            chip->troops.name.clear();
            chip->troops.soldiers += contingent.soldiers;
        }
        all[chip - m_chips.begin()].contingents.push_back(index++);
    }
    for (std::size_t i = 0; const Chip &chip : m_chips) {
        chip.button->setIconSize({18, 18});
        chip.button->setCursor(Qt::OpenHandCursor);
        chip.button->installEventFilter(this);
        m_row->addWidget(chip.button);
        m_drag.makeDraggable(chip.button, all[i]);
        connect(chip.button, &QPushButton::clicked, this, [this, troops = all[i++]] { giveLineTo(troops); });
    }
    m_row->addStretch(1);
    refresh();
}

void TroopPalette::giveLineTo(const Troops &troops)
{
    const Sector sector = m_document.selection().value_or(LinePlace()).sector;
    if (!hasRoom(m_document.tactic(), sector))
        return;
    const LinePlace last{sector, static_cast<int>(m_document.tactic().sectors[sector].size())};
    MannedTactic manned(*m_document.config(), m_army, m_document.tactic());
    manned.insert(last, newLine(troops.category, sector));
    const LinePlace place = manned.give(last, troops.contingents);
    m_document.editPlanAndSelect(tr("Add a line"), [&](Tactic &tactic) { tactic = manned.tactic(); }, place);
}

/// The chips drop their numbers, and then their names, if the row would be too wide.
void TroopPalette::refresh()
{
    int needed = 0;
    for (const auto &[withNames, withNumbers] : {std::pair(true, true), {true, false}, {false, true}}) {
        needed = 0;
        for (const auto &[chip, troops] : m_chips) {
            const GameConfig &config = *m_document.config();
            const QString name = capitalised(troopsName(config, troops));
            chip->setIcon(iconNamed(iconOf(config, entry(config.types, troops.type)), theme().inks[m_document.side()]));
            setCaption(chip,
                       ((withNames ? name : QString()) + ' ' + (withNumbers ? countText(troops.soldiers) : QString()))
                           .trimmed(),
                       260);
            chip->setToolTip({});
            chip->setAccessibleName(tr("%1: %2").arg(name, countText(troops.soldiers)));
            needed += chip->sizeHint().width() + m_row->spacing();
        }
        if (needed <= width())
            break;
    }
    setFixedHeight(28 + (needed > width() ? horizontalScrollBar()->sizeHint().height() : 0));
}

bool TroopPalette::eventFilter(QObject *watched, QEvent *event)
{
    const auto chip = std::ranges::find(m_chips, watched, &Chip::button);
    if (event->type() != QEvent::ToolTip || chip == m_chips.end())
        return QScrollArea::eventFilter(watched, event);
    m_cards.show(static_cast<QHelpEvent *>(event)->globalPos(), chip->button, chip->button->rect(), chip->troops,
                 tr("Drag them onto the map or a slot, or click to give them a line."));
    return true;
}

void TroopPalette::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        refresh();
}

void TroopPalette::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        refresh();
    QScrollArea::changeEvent(event);
}

void TroopPalette::wheelEvent(QWheelEvent *event)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x() - event->angleDelta().y());
}

} // namespace acies::planner
