#include "planner/plan/formation/line_card.h"

#include "viewer/text/terms.h"
#include "viewer/widgets/theme.h"

#include <QContextMenuEvent>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

LineCard::LineCard(BattleDocument &document, LinePlace place, const LineActions &actions)
    : m_document(document), m_place(place), m_actions(actions)
{
    withRole("card", this);
    setObjectName(toQt(idOf(place.sector)) + QString::number(place.index + 1));
    QHBoxLayout *tiles = row({m_warning}, 3);
    for (int i = 0; i < slotsPerLine(place.sector); ++i)
        tiles->addWidget(m_tiles.emplace_back(new SlotTile(document, {place, i})), 1);
    QToolButton *more = iconButton("lineMenu", "more", tr("Move, copy or duplicate this line"), "quiet");
    QToolButton *removing = iconButton("removeLine", "close", tr("Remove this line (Delete)"), "quiet");
    for (QToolButton *small : {more, removing}) {
        small->setIconSize({10, 10});
        small->setFocusPolicy(Qt::NoFocus); // Keyboard users have the same commands in the Edit menu.
    }
    m_warning->setObjectName("lineWarning");
    tiles->addLayout(column({removing, more}, 0));
    tiles->setContentsMargins(10, 2, 2, 2);
    setLayout(tiles);
    setCursor(Qt::OpenHandCursor);
    m_warning->hide();
    connect(more, &QToolButton::clicked, this,
            [this, more] { openMenu(more->mapToGlobal(more->rect().bottomLeft())); });
    connect(removing, &QToolButton::clicked, this, [this] {
        m_document.select(m_place);
        m_document.editPlan(tr("Remove a line"), [this](Tactic &tactic) { removeLine(tactic, m_place); });
    });
    document.follow(&BattleDocument::selectionChanged, this, &LineCard::showSelection);
}

/// Tab stops only at the selected line. If it visited the others, it would select each on its way to the rules.
void LineCard::showSelection()
{
    for (SlotTile *tile : m_tiles)
        tile->setFocusPolicy(m_document.selection() == m_place ? Qt::StrongFocus : Qt::ClickFocus);
    update();
}

void LineCard::refresh()
{
    setAccessibleName(lineName(m_document.tactic(), m_place));
    for (SlotTile *tile : m_tiles)
        tile->refresh();
    showSelection();
}

void LineCard::showWarnings(const QStringList &warnings)
{
    m_warning->setVisible(!warnings.isEmpty());
    m_warning->setToolTip(asToolTip(warnings.join('\n')));
    m_warning->setAccessibleName(warnings.join(' '));
}

void LineCard::openMenu(QPoint where)
{
    m_document.select(m_place);
    m_actions.popUpMenu(window(), where);
}

void LineCard::mousePressEvent(QMouseEvent * /*event*/)
{
    m_document.select(m_place);
    m_tiles.front()->setFocus();
}

void LineCard::contextMenuEvent(QContextMenuEvent *event) { openMenu(event->globalPos()); }

void LineCard::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().faint, 2, Qt::SolidLine, Qt::RoundCap));
    for (const int step : {-5, 0, 5}) // The grip by which the card is dragged.
        painter.drawPoint(QPointF(6, height() / 2.0 + step));
    if (m_document.selection() != m_place)
        return;
    painter.setPen(QPen(theme().highlight, 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
}

} // namespace acies::planner
