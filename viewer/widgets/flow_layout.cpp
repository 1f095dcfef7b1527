#include "viewer/widgets/flow_layout.h"

#include <QWidget>

namespace acies::viewer {

QLayoutItem *FlowLayout::takeAt(int index)
{
    if (itemAt(index) == nullptr)
        return nullptr;
    QLayoutItem *item = m_items[index].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

std::vector<QRect> FlowLayout::boxesIn(int width) const
{
    std::vector<QRect> boxes;
    QPoint next;
    int rowHeight = 0;
    for (const std::unique_ptr<QLayoutItem> &item : m_items) {
        QSize size = item->sizeHint();
        if (size.width() > width)
            size = {width, item->hasHeightForWidth() ? item->heightForWidth(width) : size.height()};
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + std::exchange(rowHeight, 0) + m_gap};
        boxes.emplace_back(next, size);
        next.rx() += item->isEmpty() ? 0 : size.width() + m_gap;
        rowHeight = std::max(rowHeight, size.height());
    }
    return boxes;
}

int FlowLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const QRect &box : boxesIn(width))
        height = std::max(height, box.y() + box.height());
    return height;
}

QSize FlowLayout::sizeHint() const
{
    QRect all;
    for (const QRect &box : boxesIn(QWIDGETSIZE_MAX))
        all |= box;
    return all.size();
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    for (std::size_t i = 0; const QRect &box : boxesIn(rect.width()))
        m_items[i++]->setGeometry(box.translated(rect.topLeft()));
}

} // namespace acies::viewer
