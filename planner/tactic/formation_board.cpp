#include "planner/tactic/formation_board.h"

#include "planner/tactic/edits.h"
#include "sim/model/limits.h"
#include "viewer/common/theme.h"
#include "viewer/text/terms.h"

#include <QKeyEvent>
#include <QPainter>

namespace acies {

LineCard::LineCard(Desk &desk, LinePlace place) : m_desk(desk), m_place(place)
{
    withRole("card", this);
    setObjectName(toQt(idOf(place.sector)) + QString::number(place.index + 1));
    QHBoxLayout *tiles = row({}, 4);
    for (int i = 0; i < slotsPerLine(place.sector); ++i)
        tiles->addWidget(m_tiles.emplace_back(new SlotTile(desk, place, i)), 1);
    QToolButton *removing = iconButton("removeLine", "close", tr("Remove this line (Delete)"), "quiet");
    removing->setIconSize({12, 12});
    m_orders->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout *layout = column({}, 6);
    layout->setContentsMargins(9, 9, 9, 6);
    layout->addLayout(tiles);
    layout->addLayout(row({m_orders, removing}));
    setLayout(layout);
    connect(removing, &QToolButton::clicked, this, &LineCard::remove);
    connect(&desk, &Desk::selectionChanged, this, qOverload<>(&QWidget::update));
}

void LineCard::refresh()
{
    const Line &line = m_desk.tactic().line(m_place);
    QStringList orders;
    for (const int index : rulesByPriority(line))
        orders.prepend(nameOf(line.rules[index].order));
    m_orders->setText(orders.isEmpty() ? nameOf(Order::Defend) : orders.join(" → "));
    setAccessibleName(lineName(m_desk.tactic(), m_place));
    for (SlotTile *tile : m_tiles)
        tile->refresh();
}

void LineCard::remove()
{
    m_desk.document().select(m_place);
    m_desk.document().edit(tr("Remove a line"), [this](Tactic &tactic) { removeLine(tactic, m_place); });
}

void LineCard::mousePressEvent(QMouseEvent * /*event*/)
{
    m_desk.document().select(m_place);
    m_tiles.front()->setFocus();
}

void LineCard::keyPressEvent(QKeyEvent *event)
{
    event->key() == Qt::Key_Delete ? remove() : QFrame::keyPressEvent(event);
}

void LineCard::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    if (m_desk.document().selection() != m_place)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().highlight, 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
}

FormationBoard::FormationBoard(Desk &desk) : m_desk(desk)
{
    QHBoxLayout *sectors = row({}, 12);
    for (const Sector sector : valuesOf<Sector>()) {
        Column &own = m_columns[sector];
        own.lines = column({});
        own.add = button("", tr("+ Add a line"), "add");
        own.add->setObjectName("add_" + toQt(idOf(sector)));
        own.add->setAccessibleName(tr("Add a line: %1").arg(nameOf(sector)));
        QVBoxLayout *layout = column({label(nameOf(sector), "subtitle"), own.add, nullptr});
        layout->insertLayout(1, own.lines);
        sectors->addLayout(layout, slotsPerLine(sector));
        connect(own.add, &QPushButton::clicked, this, [this, sector] { addLine(sector); });
    }
    setLayout(column({scrolling(sectors)}));
    connect(&desk, &Desk::changed, this, &FormationBoard::refresh);
}

/// Cards stay where they can, so that the keyboard's focus does.
void FormationBoard::refresh()
{
    QWidget *previous = nullptr;
    for (const Sector sector : valuesOf<Sector>()) {
        Column &own = m_columns[sector];
        const std::size_t lines = m_desk.tactic().sectors[sector].size();
        for (; own.cards.size() > lines; own.cards.pop_back()) {
            if (own.cards.back()->isAncestorOf(focusWidget()))
                own.add->setFocus();
            own.cards.back()->hide();
            own.cards.back()->setObjectName({});
            own.cards.back()->deleteLater();
        }
        while (own.cards.size() < lines)
            own.lines->addWidget(
                own.cards.emplace_back(new LineCard(m_desk, {sector, static_cast<int>(own.cards.size())})));
        own.add->setEnabled(lines < limits::linesPerSector);

        QList<QAbstractButton *> stops;
        for (LineCard *card : own.cards) {
            card->refresh();
            stops << card->findChildren<QAbstractButton *>();
        }
        for (QWidget *stop : stops << own.add)
            if (QWidget *before = std::exchange(previous, stop))
                setTabOrder(before, stop);
    }
}

void FormationBoard::addLine(Sector sector)
{
    const Line line = newLine(*m_desk.config(), m_desk.battle().sides[m_desk.side()], sector);
    m_desk.document().editAndSelect(tr("Add a line"), [&](Tactic &tactic) { tactic.sectors[sector].push_back(line); },
                                    {sector, static_cast<int>(m_desk.tactic().sectors[sector].size())});
}

} // namespace acies
