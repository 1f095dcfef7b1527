#include "planner/plan/formation/slot_tile.h"

#include "planner/plan/formation/troop_palette.h"
#include "planner/plan/preview.h"
#include "sim/model/rating.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/arrow_keys.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr double dotsApart = 8;
/// A narrower tile leaves out its icon.
constexpr int iconFromPixels = 104;

} // namespace

SlotTile::SlotTile(BattleDocument &document, SlotPlace place) : m_document(document), m_place(place)
{
    setObjectName(QString("slot%1").arg(place.index + 1));
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &SlotTile::openMenu);
}

void SlotTile::refresh()
{
    m_slot = m_document.tactic().line(m_place.line).slots[m_place.index];
    const Category *category = findEntry(m_document.config()->categories, m_slot.category);
    const bool filled = m_slot.kind == Slot::Kind::Troops && category != nullptr;
    m_icon = filled ? iconOf(*m_document.config(), *category) : QString();
    m_caption = nameOf(*m_document.config(), m_slot);
    const QString number = countText(m_place.index + 1);
    setAccessibleName(filled ? tr("Slot %1: %2, rank %3").arg(number, m_caption, countText(m_slot.rank))
                             : tr("Slot %1: %2").arg(number, m_caption));
    update();
}

void SlotTile::showTroops(const OrderOfBattle *orderOfBattle)
{
    std::map<int, std::int64_t> soldiers;
    for (const BlockIdentity &block :
         orderOfBattle != nullptr ? std::span(orderOfBattle->blocks) : std::span<const BlockIdentity>())
        if (block.side == 0 && SlotPlace{block.line, block.slot} == m_place)
            soldiers[block.contingent] += block.soldiers;
    const GameConfig &config = *m_document.config();
    const std::vector<bool> strongest = strongestOfTheirCategory(config, m_document.army());
    QStringList all;
    std::int64_t most = 0;
    m_troops = m_caption;
    m_troopsIcon.clear();
    m_holdsStrongest = false;
    for (const auto &[index, count] : soldiers) {
        const Contingent &contingent = m_document.army().contingents[index];
        constexpr qsizetype mostListed = 8;
        if (all.size() < mostListed)
            all << tr("%1 %2, %3").arg(countText(count), troopsName(config, contingent), nameOf(contingent.experience));
        if (count > most) {
            most = count;
            m_troops = troopsName(config, contingent) + (soldiers.size() > 1 ? " +" : "");
            m_troopsIcon = iconOf(config, entry(config.types, contingent.type));
            m_holdsStrongest = strongest[index];
        }
    }
    setAccessibleDescription(all.join("; "));
    all.prepend(m_caption);
    all << "" << tr("Click to choose the troops, or drag to move them.")
        << tr("The dots set the rank: the strongest troops go to the highest.");
    setToolTip(asToolTip(all.join('\n').trimmed()));
    update();
}

QPointF SlotTile::dotCenter(int rank) const { return {width() - 8 - (highestRank - rank) * dotsApart, height() - 9.0}; }

void SlotTile::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    const QColor ink = colours.inks[m_document.side()];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus()             ? QPen(colours.accent, 1)
                       : m_icon.isEmpty() ? QPen(colours.faint, 1, Qt::DashLine)
                                          : QPen(Qt::NoPen));
    painter.setBrush(mixed(colours.card, ink, (m_icon.isEmpty() ? 0 : 0.1) + (underMouse() ? 0.06 : 0)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    // A line's tiles can differ by a pixel, so its first one decides for all.
    const bool showsIcon = !m_icon.isEmpty() && parentWidget()->findChild<SlotTile *>()->width() >= iconFromPixels;
    const int left = showsIcon ? 30 : 5;
    const auto write = [&](const QRect &box, const QString &text, int pixels, const QColor &colour) {
        constexpr int leastPixels = 9;
        QFont fitting = font();
        do
            fitting.setPixelSize(pixels);
        while (QFontMetricsF(fitting).horizontalAdvance(text) > box.width() && --pixels >= leastPixels);
        for (int stretch = 95; stretch >= 75 && QFontMetricsF(fitting).horizontalAdvance(text) > box.width();
             stretch -= 5)
            fitting.setStretch(stretch);
        painter.setFont(fitting);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    if (m_icon.isEmpty())
        return write(rect().adjusted(left, 0, -2, 0), m_caption, 12, colours.muted);
    write({left, 2, width() - left - 2, 15}, capitalised(m_troops), 12, m_troopsIcon.isEmpty() ? colours.muted : ink);
    const QString rankText = tr("rank %1").arg(m_slot.rank);
    const int room = static_cast<int>(dotCenter(lowestRank).x()) - left - 5;
    write({left, height() - 16, room, 14}, room >= 28 ? rankText : countText(m_slot.rank), 10,
          m_holdsStrongest ? colours.caution() : colours.muted);
    if (showsIcon)
        m_icons.paint(painter, m_troopsIcon.isEmpty() ? m_icon : m_troopsIcon, {4, 6, 22, 22},
                      m_troopsIcon.isEmpty() ? colours.faint : ink);
    if (m_holdsStrongest && showsIcon)
        paintStrongestMark(painter, {23, 26}, 10);
    painter.setPen(Qt::NoPen);
    for (int rank = lowestRank; rank <= highestRank; ++rank) {
        painter.setBrush(rank <= m_slot.rank ? colours.highlight : faded(colours.faint, 0.55));
        painter.drawEllipse(dotCenter(rank), 3, 3);
    }
}

void SlotTile::mousePressEvent(QMouseEvent *event)
{
    m_document.select(m_place.line);
    // The dots are small, so a click that just misses the first or the last one counts too.
    const QPointF offset = event->position() - dotCenter(lowestRank);
    if (!m_icon.isEmpty() && offset.x() >= -dotsApart && offset.y() >= -8)
        return setRank(std::clamp(lowestRank + qRound(offset.x() / dotsApart), lowestRank, highestRank));
    QAbstractButton::mousePressEvent(event);
}

void SlotTile::keyPressEvent(QKeyEvent *event)
{
    if (const int rank = event->key() - Qt::Key_0; rank >= lowestRank && rank <= highestRank && !m_icon.isEmpty())
        setRank(rank);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openMenu();
    else if (const QPoint step = arrowStep(event->key()); !step.isNull())
        Q_EMIT stepped(step.x(), step.y(), event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QAbstractButton::keyPressEvent(event);
}

void SlotTile::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_document.select(m_place.line);
    QAbstractButton::focusInEvent(event);
}

void SlotTile::change(const QString &description, const std::function<void(Slot &)> &edit)
{
    m_document.editPlanAndSelect(description, [&](Tactic &tactic) { edit(slotAt(tactic, m_place)); }, m_place.line);
}

void SlotTile::setRank(int rank)
{
    change(tr("Set a rank"), [rank](Slot &slot) { slot.rank = rank; });
}

void SlotTile::openMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const GameConfig &config = *m_document.config();
    for (const Category &category : config.categories) {
        const std::int64_t soldiers = soldiersOf(config, m_document.army(), category.id);
        const QString text = asCaption(translatedText(category.name)) + '\t'
            + (soldiers > 0 ? countText(soldiers) : tr("none in this army"));
        QAction *action = menu->addAction(
            iconNamed(iconOf(*m_document.config(), category), theme().inks[m_document.side()]), text, this,
            [this, id = category.id] {
                m_document.editPlanAndSelect(
                    tr("Choose troops"), [&](Tactic &tactic) { fillSlotAt(tactic, m_place, id); }, m_place.line);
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

} // namespace acies::planner
