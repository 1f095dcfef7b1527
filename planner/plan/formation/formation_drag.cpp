#include "planner/plan/formation/formation_drag.h"

#include "planner/plan/formation/line_actions.h"
#include "viewer/widgets/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

FormationDrag::FormationDrag(BattleDocument &document, QWidget *board, Find find)
    : QWidget(board), m_document(document), m_find(std::move(find)), m_guard(document)
{
    setObjectName("carrier");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_guard, &DragGuard::cancelled, this, &QWidget::hide);
}

void FormationDrag::makeDraggable(QWidget *source, const DragItem &item)
{
    source->setProperty("load", QVariant::fromValue(item));
    source->installEventFilter(this);
}

bool FormationDrag::eventFilter(QObject *source, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (mouse == nullptr)
        return false;
    m_pointer = mouse->globalPosition().toPoint();
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        m_pressedAt = m_pointer;
        m_grabOffset = mouse->position().toPoint();
    } else if (event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton) {
        m_pressedAt.reset();
        m_holding = false;
        hide();
        if (m_guard.end() && m_target)
            drop(mouse->modifiers().testFlag(Qt::ControlModifier));
    } else if (event->type() == QEvent::MouseMove) {
        if (m_pressedAt && (m_pointer - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
            beginDrag(*static_cast<QWidget *>(source));
        if (m_guard.isOn()) {
            m_target = m_find(m_item, m_pointer);
            update();
        }
        return m_holding;
    }
    return false;
}

void FormationDrag::beginDrag(QWidget &source)
{
    if (auto *pressed = qobject_cast<QAbstractButton *>(&source))
        pressed->setDown(false); // Releasing the button must not count as a click.
    m_pressedAt.reset();
    m_holding = true;
    m_item = source.property("load").value<DragItem>();
    m_itemImage = source.grab();
    m_guard.begin();
    setGeometry(parentWidget()->rect());
    raise();
    show();
}

void FormationDrag::dropLine(LinePlace from, LinePlace before, bool copies)
{
    const bool closesUp = !copies && from.sector == before.sector;
    const LinePlace to{before.sector, before.index - (closesUp && from.index < before.index ? 1 : 0)};
    if (!closesUp && !hasRoom(m_document.tactic(), to.sector))
        return;
    const auto change = [&](Tactic &tactic) {
        copies ? insertLine(tactic, to, Line(tactic.line(from))) : moveWithItsMen(m_document, tactic, from, to);
    };
    m_document.editPlanAndSelect(copies ? tr("Duplicate a line") : tr("Move a line"), change, to);
}

void FormationDrag::drop(bool copies)
{
    if (const std::optional<MapEdit> edit = m_target->onMap)
        return m_document.editPlanAndSelect(
            edit->description, [&](Tactic &tactic) { tactic = edit->tactic; }, edit->line);
    const auto *slot = std::get_if<SlotPlace>(&m_target->place);
    const LinePlace line = slot != nullptr ? slot->line : std::get<LinePlace>(m_target->place);
    if (const auto *from = std::get_if<LinePlace>(&m_item))
        return dropLine(*from, line, copies);
    const auto *troops = std::get_if<Troops>(&m_item);
    const std::string *category = troops != nullptr ? &troops->category : nullptr;
    const auto change = [&](Tactic &tactic) {
        if (!tactic.has(line))
            addEmptyLine(tactic, line.sector);
        if (category == nullptr)
            (copies ? copySlot : swapSlots)(tactic, std::get<SlotPlace>(m_item),
                                            slot != nullptr ? *slot : SlotPlace{line});
        else if (slot != nullptr)
            fillSlotAt(tactic, *slot, *category);
        else
            fillLine(tactic, line, *category);
    };
    m_document.editPlanAndSelect(category != nullptr ? tr("Choose troops") : tr("Move a slot"), change, line);
}

void FormationDrag::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.7);
    painter.drawPixmap(mapFromGlobal(m_pointer) - m_grabOffset, m_itemImage);
    painter.setOpacity(1);
    if (m_target && !m_target->onMap) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(faded(theme().accent, 0.2));
        painter.drawRoundedRect(QRect(mapFromGlobal(m_target->mark.topLeft()), m_target->mark.size()), 6, 6);
    }
}

} // namespace acies::planner
