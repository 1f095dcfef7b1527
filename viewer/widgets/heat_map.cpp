#include "viewer/widgets/heat_map.h"

#include "viewer/text/words.h"
#include "viewer/widgets/arrow_keys.h"
#include "viewer/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace acies::viewer {

namespace {

constexpr int leastHeatRowPixels = 18;

} // namespace

void HeatMap::setContents(Contents contents)
{
    m_contents = std::move(contents);
    if (m_contents.descriptionAt) {
        setFocusPolicy(Qt::StrongFocus);
        setMouseTracking(true);
        setCursor(Qt::PointingHandCursor);
    }
    setMinimumHeight(leastHeatRowPixels * (rows() + 1));
    update();
}

QRectF HeatMap::boxOf(int row, int column) const
{
    const QSizeF cell((width() - m_contents.namePixels) / (count() + 1.4),
                      std::min(rows() < count() ? 44.0 : height(), 1.0 * height() / (rows() + 1)));
    return {QPointF(m_contents.namePixels + column * cell.width(), (row + 1) * cell.height()), cell};
}

void HeatMap::paintCell(QPainter &painter, int row, int column) const
{
    const Theme &colours = theme();
    const QRectF box = boxOf(row, column).adjusted(0.5, 0.5, -0.5, -0.5);
    const Cell cell = m_contents.cellAt(row, column);
    if (!cell.score && box.width() < leastHeatRowPixels / 2.0) // A mod of hundreds of types has a million empty cells.
        return;
    const double strength = cell.score ? 2 * std::abs(*cell.score - 0.5) * (cell.isPale ? 0.62 : 1) : 0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(cell.score ? mixed(colours.inset, colours.sides[*cell.score > 0.5 ? 0 : 1], strength)
                                : colours.card);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(strength > 0.65 ? QColor(Qt::white) : cell.score ? colours.text : colours.faint);
    painter.drawText(box, Qt::AlignCenter, cell.text);
    if (cell.isMarked) {
        painter.setPen(QPen(colours.highlight, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
}

void HeatMap::paintEvent(QPaintEvent *event)
{
    if (count() == 0)
        return;
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (QFont sized = font(); m_contents.fontPixels) {
        sized.setPixelSize(*m_contents.fontPixels);
        painter.setFont(sized);
    }
    const bool hasCursor = m_contents.descriptionAt && m_row < rows() && m_column < count();
    for (int row = 0; row < count(); ++row) {
        const Contender &contender = m_contents.contenders[row];
        const QRectF first = boxOf(row, 0);
        const double side = contender.icon ? std::min({first.width(), first.height(), 26.0}) : 0;
        const auto paintIcon = [&](QPointF center, Side ink) {
            m_icons.paint(painter, *contender.icon, {center - QPointF(side, side) / 2, QSizeF(side, side)},
                          colours.inks[ink]);
        };
        if (contender.icon) {
            paintIcon(boxOf(-1, row).center(), 1);
            if (row < rows())
                paintIcon({m_contents.namePixels - side / 2 - 4, first.center().y()}, 0);
        } else {
            painter.setPen(colours.muted);
            painter.drawText(boxOf(-1, row), Qt::AlignCenter, contender.heading);
        }
        const QRectF name(0, first.top(), m_contents.namePixels - side - 8, first.height());
        if (row >= rows() || name.bottom() < event->rect().top() || name.top() > event->rect().bottom())
            continue;
        painter.setPen(hasCursor && row == m_row ? colours.accent : colours.text);
        painter.drawText(
            name, (contender.icon ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(contender.name, Qt::ElideRight, static_cast<int>(name.width())));
        painter.drawText(boxOf(row, count()).adjusted(0, 0, 12, 0), Qt::AlignCenter,
                         contender.meanScore ? percentText(*contender.meanScore) : "–");
        for (int column = 0; column < count(); ++column)
            paintCell(painter, row, column);
    }
    painter.setPen(colours.muted);
    painter.drawText(boxOf(-1, count()).adjusted(0, 0, 12, 0), Qt::AlignCenter, m_contents.meanHeading);
    if (hasCursor) {
        painter.setPen(QPen(colours.text, hasFocus() || underMouse() ? 2 : 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(boxOf(m_row, m_column), 3, 3);
    }
}

bool HeatMap::pointAt(int row, int column)
{
    if (!m_contents.descriptionAt || std::min(row, column) < 0 || row >= rows() || column >= count())
        return false;
    m_row = row;
    m_column = column;
    update();
    if (row != column) {
        setAccessibleDescription(m_contents.descriptionAt(row, column));
        Q_EMIT pointedAt(row, column);
    }
    const Cell cell = m_contents.cellAt(row, column);
    return cell.score || cell.isUndecided;
}

bool HeatMap::pointAt(QPointF pixel)
{
    const QRectF first = boxOf(0, 0);
    return pointAt(qFloor((pixel.y() - first.top()) / first.height()),
                   qFloor((pixel.x() - first.left()) / first.width()));
}

void HeatMap::mouseMoveEvent(QMouseEvent *event) { pointAt(event->position()); }

void HeatMap::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && pointAt(event->position()))
        Q_EMIT chosen(m_row, m_column);
}

void HeatMap::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const QPoint step = arrowStep(key); !step.isNull())
        pointAt(m_row + step.y(), m_column + step.x());
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && pointAt(m_row, m_column))
        Q_EMIT chosen(m_row, m_column);
    else
        QWidget::keyPressEvent(event);
}

} // namespace acies::viewer
