#include "planner/tactic/slot_tile.h"

#include "viewer/common/controls.h"
#include "viewer/common/theme.h"
#include "viewer/text/terms.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace acies {
namespace {

constexpr double dotsApart = 13;

} // namespace

SlotTile::SlotTile(Desk &desk, LinePlace line, int index) : m_desk(desk), m_line(line), m_index(index)
{
    setObjectName(QString("slot%1").arg(index + 1));
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setToolTip(tr("Click to choose the troops. The dots, or the keys 1 to 5, set the rank:\nthe strongest troops of a "
                  "category go to its highest ranks."));
    connect(this, &QAbstractButton::clicked, this, &SlotTile::openMenu);
}

void SlotTile::refresh()
{
    m_slot = m_desk.tactic().line(m_line).slots[m_index];
    const Category *category = findEntry(m_desk.config()->categories, m_slot.category);
    const bool filled = m_slot.kind == Slot::Kind::Troops && category != nullptr;
    m_icon = filled ? iconOf(*category) : QString();
    const QString name = filled ? toQt(category->name) : m_slot.kind == Slot::Kind::Gap ? tr("Gap") : tr("Empty");
    setProperty("caption", name);
    setAccessibleName(filled ? tr("Slot %1: %2, rank %3").arg(countText(m_index + 1), name, countText(m_slot.rank))
                             : tr("Slot %1: %2").arg(countText(m_index + 1), name));
    update();
}

QPointF SlotTile::dotCenter(int rank) const { return {width() / 2.0 + (rank - 3) * dotsApart, height() - 12.0}; }

void SlotTile::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    const QColor ink = colours.inks[m_desk.side()];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus()             ? QPen(colours.accent, 1)
                       : m_icon.isEmpty() ? QPen(colours.faint, 1, Qt::DashLine)
                                          : QPen(Qt::NoPen));
    painter.setBrush(mixed(colours.card, ink, (m_icon.isEmpty() ? 0 : 0.1) + (underMouse() ? 0.06 : 0)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    QFont small = font();
    small.setPixelSize(12);
    painter.setFont(small);
    painter.setPen(m_icon.isEmpty() ? colours.muted : colours.text);
    painter.drawText(m_icon.isEmpty() ? rect() : QRect(0, height() - 40, width(), 18), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(property("caption").toString(), Qt::ElideRight, width() - 4));
    if (m_icon.isEmpty())
        return;
    m_icons.paint(painter, m_icon, {width() / 2.0 - 17, 8, 34, 34}, ink);
    painter.setPen(Qt::NoPen);
    for (int rank = lowestRank; rank <= highestRank; ++rank) {
        painter.setBrush(rank <= m_slot.rank ? colours.highlight : faded(colours.faint, 0.55));
        painter.drawEllipse(dotCenter(rank), 4, 4);
    }
}

void SlotTile::mousePressEvent(QMouseEvent *event)
{
    m_desk.document().select(m_line);
    for (int rank = lowestRank; rank <= highestRank && !m_icon.isEmpty(); ++rank)
        if (const QPointF offset = event->position() - dotCenter(rank);
            std::abs(offset.x()) <= dotsApart / 2 && std::abs(offset.y()) <= 11)
            return setRank(rank);
    QAbstractButton::mousePressEvent(event);
}

void SlotTile::keyPressEvent(QKeyEvent *event)
{
    if (const int rank = event->key() - Qt::Key_0; rank >= lowestRank && rank <= highestRank && !m_icon.isEmpty())
        setRank(rank);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openMenu();
    else
        QAbstractButton::keyPressEvent(event);
}

void SlotTile::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_desk.document().select(m_line);
    QAbstractButton::focusInEvent(event);
}

void SlotTile::change(const QString &description, const std::function<void(Slot &)> &edit)
{
    m_desk.document().editAndSelect(
        description, [&](Tactic &tactic) { edit(tactic.line(m_line).slots[m_index]); }, m_line);
}

void SlotTile::setRank(int rank)
{
    change(tr("Set a rank"), [rank](Slot &slot) { slot.rank = rank; });
}

void SlotTile::openMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const GameConfig &config = *m_desk.config();
    for (const Category &category : config.categories) {
        std::int64_t soldiers = 0;
        for (const Contingent &contingent : m_desk.army().contingents)
            soldiers += entry(config.types, contingent.type).category == category.id ? contingent.soldiers : 0;
        const QString text =
            asCaption(toQt(category.name)) + '\t' + (soldiers > 0 ? countText(soldiers) : tr("none in this army"));
        QAction *action = menu->addAction(iconNamed(iconOf(category), theme().inks[m_desk.side()]), text, this,
                                          [this, id = category.id] {
                                              change(tr("Choose troops"), [&](Slot &slot) {
                                                  slot.prefer = slot.category == id ? slot.prefer : "";
                                                  slot.kind = Slot::Kind::Troops;
                                                  slot.category = id;
                                              });
                                          });
        if (m_slot.category == category.id)
            menu->setActiveAction(action);
    }
    menu->addSeparator();
    for (const auto &[kind, text] :
         {std::pair(Slot::Kind::Empty, tr("Empty\ttakes no room")), {Slot::Kind::Gap, tr("Gap\tleaves ground open")}})
        menu->addAction(text, this, [this, chosen = kind] {
            change(tr("Clear a slot"), [chosen](Slot &slot) { slot = Slot::without(chosen); });
        });
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace acies
