#include "tabletop/board/ui/board_canvas.h"

#include "tabletop/board/text/move_text.h"
#include "tabletop/board/ui/board_art.h"
#include "viewer/widgets/arrow_keys.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/theme.h"

#include <QMouseEvent>
#include <QToolTip>

namespace acies::tabletop {

using namespace viewer;

namespace {

constexpr double largestCellPixels = 120;

void drawArrow(QPainter &painter, QPointF from, QPointF to, const QColor &colour)
{
    QLineF arrowhead(to, from);
    if (arrowhead.length() < 0.01)
        return;
    painter.setPen(QPen(colour, 0.045, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(from, to);
    arrowhead.setLength(0.13);
    for (const double turn : {30, -60}) {
        arrowhead.setAngle(arrowhead.angle() + turn);
        painter.drawLine(arrowhead);
    }
}

} // namespace

BoardCanvas::BoardCanvas(BoardGameDocument &gameDocument, BoardSelection &selection)
    : m_document(gameDocument), m_selection(selection)
{
    named("board", tr("Board"), this)->setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 200);
    m_slide.setStartValue(0.0);
    m_slide.setEndValue(1.0);
    m_slide.setDuration(140);
    const auto begin = [this] {
        m_bounds = boundsOf(m_document.rules().grid);
        m_zoom = 1;
        m_pan = {};
        m_map = {};
        m_pointed = m_pressed = board::none;
        m_units.clear();
        updateUnits();
    };
    begin();
    connect(&gameDocument, &BoardGameDocument::gameStarted, this, begin);
    connect(&gameDocument, &BoardGameDocument::changed, this, &BoardCanvas::updateUnits);
    connect(&selection, &BoardSelection::changed, this, qOverload<>(&QWidget::update));
    connect(&m_slide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void BoardCanvas::updateUnits()
{
    m_unitsBefore = std::exchange(m_units, unitsOf(m_document.rules(), m_document.position()));
    m_slide.stop();
    if (!m_unitsBefore.empty() && isVisible())
        m_slide.start();
}

QTransform BoardCanvas::viewTransform() const
{
    const double fit =
        std::min({(width() - 16) / m_bounds.width(), (height() - 16) / m_bounds.height(), largestCellPixels});
    const QPointF middle = m_bounds.center() + m_pan;
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(fit * m_zoom, fit * m_zoom)
        .translate(-middle.x(), -middle.y());
}

QPoint BoardCanvas::pixelOf(int cell) const
{
    return viewTransform().map(centreOf(m_document.rules().grid, cell)).toPoint();
}

int BoardCanvas::cellAt(QPointF pixel) const
{
    const board::Grid &grid = m_document.rules().grid;
    const QPointF point = viewTransform().inverted().map(pixel);
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell)
        if ((centreOf(grid, cell) - point).manhattanLength() < 1.1
            && outlineOf(grid, cell).containsPoint(point, Qt::OddEvenFill))
            return cell;
    return board::none;
}

QString BoardCanvas::describe(int cell) const
{
    const board::GameRules &rules = m_document.rules();
    const board::Cell &place = rules.grid.cells[cell];
    QStringList heading{valueText(rules, board::cellSort, cell), toQt(place.placeName),
                        place.terrain == board::none ? QString("")
                                                     : valueText(rules, board::terrainSort, place.terrain)};
    heading.removeAll(QString(""));
    QStringList lines{heading.join(" · ")};
    const auto addAttributes = [&](int sort, int owner) {
        for (const board::Attribute &attribute : rules.sorts[sort].attributes)
            if (!attribute.label.empty())
                lines << translatedText(attribute.label) + ": "
                        + valueText(rules, attribute.sort, m_document.position().values[attribute.first + owner]);
    };
    addAttributes(board::cellSort, cell);
    for (const board::Unit &unit : m_units)
        if (unit.cell == cell) {
            lines << valueText(rules, unit.sort, unit.index)
                    + (unit.player == board::none ? QString()
                                                  : " · " + valueText(rules, board::playerSort, unit.player));
            addAttributes(unit.sort, unit.index);
        }
    return lines.join('\n');
}

bool BoardCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && m_pointed != board::none)
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), asToolTip(describe(m_pointed)), this);
    else if (event->type() == QEvent::Leave)
        pointAt(board::none);
    return QWidget::event(event);
}

void BoardCanvas::pointAt(int cell)
{
    if (std::exchange(m_pointed, cell) == cell)
        return;
    QToolTip::hideText();
    setAccessibleDescription(cell == board::none ? QString() : describe(cell));
    update();
}

void BoardCanvas::mousePressEvent(QMouseEvent *event)
{
    m_lastPixel = event->position();
    m_pressed = event->button() == Qt::LeftButton ? cellAt(event->position()) : board::none;
    if (m_pressed != board::none)
        m_selection.click(m_pressed);
    else if (event->button() != Qt::MiddleButton)
        m_selection.clear();
}

void BoardCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
        m_pan -= (event->position() - m_lastPixel) / viewTransform().m11();
        zoomAbout(event->position(), 1);
    }
    m_lastPixel = event->position();
    pointAt(cellAt(event->position()));
}

/// Dragging a unit counts as a click on the unit, followed by a click on the cell where it is dropped.
void BoardCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const int from = std::exchange(m_pressed, board::none);
    const int to = cellAt(event->position());
    const bool dragsUnit = std::any_of(m_units.begin(), m_units.end(), [&](const board::Unit &unit) {
        return unit.cell == from && m_selection.selected() == std::vector{BoardItem(unit.sort, unit.index)};
    });
    if (dragsUnit && to != board::none && to != from)
        m_selection.click(to, true);
}

void BoardCanvas::zoomAbout(QPointF pixel, double factor)
{
    const QPointF before = viewTransform().inverted().map(pixel);
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(1.0, m_zoom * largestCellPixels / viewTransform().m11()));
    m_pan += before - viewTransform().inverted().map(pixel);
    const QSizeF room = m_bounds.size() * (1 - 1 / m_zoom) / 2;
    m_pan = {std::clamp(m_pan.x(), -room.width(), room.width()), std::clamp(m_pan.y(), -room.height(), room.height())};
    update();
}

void BoardCanvas::wheelEvent(QWheelEvent *event)
{
    if (!m_document.rules().grid.cells.empty())
        zoomAbout(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void BoardCanvas::keyPressEvent(QKeyEvent *event)
{
    const board::Grid &grid = m_document.rules().grid;
    const int key = event->key();
    if (const QPoint way = arrowStep(key); !way.isNull() && !grid.cells.empty()) {
        int next = m_pointed == board::none ? static_cast<int>(grid.cells.size() / 2) : board::none;
        for (int step = 1; next == board::none && step < std::max(grid.columns, grid.rows); ++step)
            next =
                grid.cellAt(grid.cells[m_pointed].column + way.x() * step, grid.cells[m_pointed].row + way.y() * step);
        pointAt(next == board::none ? m_pointed : next);
    } else if ((key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) && m_pointed != board::none) {
        m_selection.click(m_pointed, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Escape) {
        m_selection.clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// Draws an arrow for each unit that moved in the latest turn that moved any, and a cross for each unit removed.
void BoardCanvas::drawTrail(QPainter &painter) const
{
    constexpr int mostMoves = 60;
    const board::GameRules &rules = m_document.rules();
    const std::vector<board::Move> &moves = m_document.game().moves();
    const int last = m_document.shownMove();
    bool hasDrawn = false;
    for (int i = last; i > std::max(0, last - mostMoves); --i) {
        if (hasDrawn && moves[i].player != moves[i + 1].player)
            break;
        for (const board::BasicEvent &event : moves[i].events) {
            const board::Effect &change = event.change;
            if (event.kind != board::BasicEvent::Changed || change.kind != board::Effect::Moved
                || change.from == board::none)
                continue;
            hasDrawn = true;
            const QPointF from = centreOf(rules.grid, change.from);
            if (change.to != board::none) {
                const QLineF line(from, centreOf(rules.grid, change.to));
                const int owner = ownerOf(rules, m_document.position(), change.sort, change.subject);
                drawArrow(painter, line.pointAt(0.1), line.pointAt(0.62),
                          faded(colourOf(rules, board::playerSort, owner), 0.55));
            } else {
                painter.setPen(QPen(faded(theme().bad, 0.8), 0.06, Qt::SolidLine, Qt::RoundCap));
                for (const QPointF arm : {QPointF(0.17, 0.17), {0.17, -0.17}})
                    painter.drawLine(from - arm, from + arm);
            }
        }
    }
}

void BoardCanvas::drawHighlights(QPainter &painter) const
{
    const board::Grid &grid = m_document.rules().grid;
    const auto tint = [&](int cell, const QColor &colour, double opacity) {
        painter.setPen(grid.onPoints ? QPen(colour.darker(150), 0.07) : QPen(faded(colour, 0.8), 0.02));
        painter.setBrush(faded(colour, opacity));
        grid.onPoints ? painter.drawEllipse(centreOf(grid, cell), 0.4, 0.4)
                      : painter.drawPolygon(outlineOf(grid, cell));
    };
    const std::set<BoardItem> &selectable = m_selection.selectable();
    const bool marksSelectable = m_selection.marksCells();
    for (const auto &[sort, cell] : selectable)
        if (sort == board::cellSort && marksSelectable && !m_selection.routes().contains(cell))
            tint(cell, theme().highlight, 0.4);
    for (const auto &[cell, route] : m_selection.routes())
        tint(cell, theme().highlight, route.size() == 1 ? 0.4 : 0.22);
    for (const auto &[sort, cell] : m_selection.selected())
        if (sort == board::cellSort)
            tint(cell, theme().accent, 0.4);
    if (m_pointed == board::none)
        return;
    if (const auto route = m_selection.routes().find(m_pointed); route != m_selection.routes().end()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(theme().mapInk, 0.55));
        for (const board::Choice &step : route->second)
            painter.drawEllipse(centreOf(grid, step.arguments.back()[0]), 0.07, 0.07);
    }
    const bool isSelectable = selectable.contains({board::cellSort, m_pointed});
    tint(m_pointed,
         isSelectable && !marksSelectable
             ? colourOf(m_document.rules(), board::playerSort, m_document.position().chooser)
             : theme().mapInk,
         isSelectable && !marksSelectable ? 0.55 : 0.06);
}

void BoardCanvas::drawPieces(QPainter &painter) const
{
    constexpr std::size_t mostMarked = 9;
    const board::GameRules &rules = m_document.rules();
    const board::Position &position = m_document.position();
    const std::vector<board::Attribute> &attributes = rules.sorts[board::cellSort].attributes;
    for (int cell = 0; !attributes.empty() && cell < std::ssize(rules.grid.cells); ++cell)
        drawCellValue(painter, rules, cell, position.values[attributes[0].first + cell]);
    const std::vector<board::BasicEvent> &events = m_document.game().moves()[m_document.shownMove()].events;
    for (const board::BasicEvent &event : events)
        if (const board::Effect &change = event.change; change.kind == board::Effect::Marked
            && events.size() <= mostMarked && attributes[change.sort].sort > board::boolSort) {
            painter.setPen(QPen(theme().bad, 0.06));
            painter.setBrush(change.to == board::none ? QBrush() : theme().bad);
            const double radius = change.to == board::none ? 0.3 : 0.08;
            painter.drawEllipse(centreOf(rules.grid, change.subject), radius, radius);
        }

    const double slid = m_slide.state() == QAbstractAnimation::Running ? m_slide.currentValue().toDouble() : 1;
    std::map<int, int> stacked;
    const std::vector<BoardItem> subjects = m_selection.subjects();
    for (std::size_t i = 0; i < m_units.size(); ++i) {
        const board::Unit &unit = m_units[i];
        QPointF centre = centreOf(rules.grid, unit.cell);
        if (i < m_unitsBefore.size() && m_unitsBefore[i].sort == unit.sort && m_unitsBefore[i].index == unit.index)
            centre = centre * slid + centreOf(rules.grid, m_unitsBefore[i].cell) * (1 - slid);
        centre += QPointF(0.12, 0.1) * std::min(3, stacked[unit.cell]++);
        drawCounter(painter, rules, position, unit, centre);
        const BoardItem item(unit.sort, unit.index);
        const bool isSelected =
            std::ranges::count(m_selection.selected(), item) + std::ranges::count(subjects, item) > 0;
        if (isSelected || m_selection.selectable().contains(item)) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(isSelected ? QPen(theme().highlight, 0.065) : QPen(faded(Qt::white, 0.95), 0.035));
            painter.drawRoundedRect(counterAt(centre).adjusted(-0.02, -0.02, 0.02, 0.02), 0.09, 0.09);
        }
    }
}

void BoardCanvas::paintEvent(QPaintEvent * /*event*/)
{
    const board::Grid &grid = m_document.rules().grid;
    QPainter painter(this);
    if (grid.cells.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("This game has no map."));
        return;
    }
    const std::tuple wanted(viewTransform(), size() * devicePixelRatio(), theme().dark);
    if (std::exchange(m_mapDrawnFor, wanted) != wanted || m_map.isNull()) {
        m_map = QPixmap(std::get<QSize>(wanted));
        m_map.setDevicePixelRatio(devicePixelRatio());
        m_map.fill(theme().card);
        QPainter mapPainter(&m_map);
        mapPainter.setRenderHint(QPainter::Antialiasing);
        mapPainter.setTransform(viewTransform());
        drawBoardMap(mapPainter, grid);
    }
    painter.drawPixmap(0, 0, m_map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(viewTransform());
    drawHighlights(painter);
    drawTrail(painter);
    drawPieces(painter);
    drawPlaceNames(painter, grid);
}

} // namespace acies::tabletop
