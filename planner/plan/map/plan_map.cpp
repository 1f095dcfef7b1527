#include "planner/plan/map/plan_map.h"

#include "viewer/render/bands.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace acies::planner {

using namespace viewer;

namespace {

using Part = PlanMap::Part;

constexpr double handlePixels = 5;
constexpr double knobPixels = 9;

Qt::CursorShape cursorFor(Part part)
{
    switch (part) {
    case Part::Band: return Qt::OpenHandCursor;
    case Part::LeftEnd:
    case Part::RightEnd: return Qt::SizeHorCursor;
    case Part::Rear: return Qt::SizeVerCursor;
    case Part::NewArrow:
    case Part::ArrowHead: return Qt::CrossCursor;
    case Part::Chip: break;
    }
    return Qt::PointingHandCursor;
}

QString hintFor(Part part)
{
    switch (part) {
    case Part::LeftEnd:
    case Part::RightEnd: return Words::tr("Drag to widen or narrow the line");
    case Part::Rear: return Words::tr("Drag to deepen the line");
    case Part::NewArrow: return Words::tr("Drag an arrow to give an order");
    case Part::ArrowHead: return Words::tr("Drag to change this order");
    case Part::Band:
    case Part::Chip: break;
    }
    return {};
}

QRectF pixelsOf(const Extent &extent, const ViewTransform &view)
{
    return {view(extent.scene().topLeft()), view(extent.scene().bottomRight())};
}

/// Returns the lines of `after` that stand or act differently from `before`, with their new arrows.
FieldSnapshot differencesOf(const PlanSketch &before, const PlanSketch &after, FieldSnapshot picture, Side colour)
{
    const auto rulesOf = [](const PlanSketch &sketch, LinePlace place) {
        std::vector<Rule> rules = rulesAt(sketch.tactic(), place);
        for (Rule &rule : rules)
            rule.priority = 0;
        return rules;
    };
    for (std::size_t i = 0; i < after.scenario->lines.size(); ++i) {
        const LineSetup &line = after.scenario->lines[i];
        const auto isSame = [&](const Band &old) {
            const Band &now = after.bands[0][i];
            return old.extent.scene() == now.extent.scene() && old.category == now.category
                && rulesOf(before, old.place) == rulesOf(after, now.place);
        };
        const bool isUnchanged = line.side != 0 || std::ranges::any_of(before.bands[0], isSame);
        for (BlockId id = line.first; id < line.end; ++id)
            picture.blocks[id].unseen = isUnchanged;
    }
    for (const OrderArrow &arrow : after.arrows) {
        const auto isSame = [&](const OrderArrow &old) {
            return old.points == arrow.points
                && rulesOf(before, old.line)[old.rule] == rulesOf(after, arrow.line)[arrow.rule];
        };
        if (arrow.points.size() > 1 && std::ranges::none_of(before.arrows, isSame))
            picture.arrows.push_back(drawnArrow(arrow, colour));
    }
    return picture;
}

} // namespace

PlanMap::PlanMap(BattleDocument &document) : Preview(document), m_guard(document)
{
    setMouseTracking(true);
    setAccessibleDescription(tr("Each gesture on the map is also in the Edit menu or in the line's rules."));
    addLayer([this](QPainter &painter, const ViewTransform &view) {
        paintGhosts(painter, view);
        if (!sketch().scenario)
            return;
        paintLabels(painter, view);
        paintHandles(painter, view);
        paintDraft(painter, view);
    });
    connect(&m_guard, &DragGuard::cancelled, this, &PlanMap::endDrag);
    connect(this, &Preview::deployed, this, [this] { hover({}); });
}

bool PlanMap::mayEdit(LinePlace line) const
{
    return sketch().tactic().has(line) && sketch().bandAt(line) != nullptr
        && document().holderOf(line.sector).isEmpty();
}

QPointF PlanMap::pixelOf(const Grip &grip) const
{
    const QRectF box = pixelsOf(sketch().bandAt(grip.line)->extent, viewTransform());
    switch (grip.part) {
    case Part::LeftEnd: return {box.left(), box.center().y()};
    case Part::RightEnd: return {box.right(), box.center().y()};
    case Part::Rear: return {box.center().x(), box.bottom()};
    case Part::NewArrow: return {box.center().x(), box.top() - knobPixels + 1};
    case Part::ArrowHead:
        for (const OrderArrow &arrow : sketch().arrows)
            if (arrow.line == grip.line && arrow.rule == grip.rule)
                return viewTransform()(arrow.points.back());
        break;
    case Part::Band:
    case Part::Chip: break;
    }
    return box.center();
}

/// The selected line has all its handles. The line under the pointer has the one that starts an arrow.
std::vector<PlanMap::Grip> PlanMap::handles() const
{
    std::vector<Grip> grips;
    const std::optional<LinePlace> selected = document().selection();
    if (m_hovered && m_hovered->line != selected && mayEdit(m_hovered->line)
        && (m_hovered->part == Part::Band || m_hovered->part == Part::NewArrow))
        grips.push_back({Part::NewArrow, m_hovered->line});
    if (!selected || !mayEdit(*selected))
        return grips;
    for (const OrderArrow &arrow : sketch().arrows)
        if (arrow.line == selected && arrow.points.size() > 1)
            grips.push_back({Part::ArrowHead, arrow.line, arrow.rule});
    for (const Part part : {Part::NewArrow, Part::LeftEnd, Part::RightEnd, Part::Rear})
        grips.push_back({part, *selected});
    return grips;
}

std::optional<PlanMap::Grip> PlanMap::gripAt(QPointF pixel) const
{
    if (!isCurrent() || minimapBox().contains(pixel))
        return std::nullopt;
    const auto isAt = [&](const Grip &grip) {
        return QLineF(pixelOf(grip), pixel).length() <= (grip.part == Part::NewArrow ? knobPixels : handlePixels) + 1.5;
    };
    for (const Grip &grip : handles())
        if (isAt(grip))
            return grip;
    for (const MapLabel &label : m_labels)
        if (label.side == 0 && label.box.contains(pixel) && sketch().tactic().has(label.line)
            && sketch().bandAt(label.line) != nullptr)
            return Grip{label.rule ? Part::Chip : Part::Band, label.line, label.rule.value_or(0)};
    for (const Band &band : sketch().bands[0])
        if (sketch().tactic().has(band.place)
            && pixelsOf(band.extent, viewTransform()).adjusted(-2, 0, 2, 0).contains(pixel))
            return Grip{Part::Band, band.place};
    for (const OrderArrow &arrow : sketch().arrows) {
        if (arrow.points.size() == 1 || !arrow.isShown(document().selection()))
            continue;
        if (const Grip head{Part::ArrowHead, arrow.line, arrow.rule};
            QLineF(pixelOf(head), pixel).length() < 2 * knobPixels)
            return head;
        if (std::ranges::any_of(curveOf(drawnArrow(arrow, 0), viewTransform()),
                                [&](QPointF point) { return QLineF(point, pixel).length() < knobPixels; }))
            return Grip{Part::Chip, arrow.line, arrow.rule};
    }
    return std::nullopt;
}

void PlanMap::hover(std::optional<Grip> grip)
{
    if (std::exchange(m_hovered, grip) == grip)
        return;
    grip &&mayEdit(grip->line) ? viewport()->setCursor(cursorFor(grip->part)) : viewport()->unsetCursor();
    viewport()->update();
}

void PlanMap::leaveEvent(QEvent *event)
{
    hover({});
    Preview::leaveEvent(event);
}

void PlanMap::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Grip> grip = gripAt(event->position());
    if (event->button() == Qt::RightButton)
        return;
    if (!grip || event->button() != Qt::LeftButton)
        return Preview::mousePressEvent(event);
    document().select(grip->line);
    if (grip->part == Part::Chip || grip->part == Part::ArrowHead)
        Q_EMIT ruleChosen(grip->rule);
    m_held = mayEdit(grip->line) ? grip : std::nullopt;
    m_pressedAt = event->position();
}

/// A band that is dragged into the enemy's half cannot stand there, so it is sent there.
bool PlanMap::drawsArrow() const
{
    return m_held && (m_held->part >= Part::NewArrow || (m_held->part == Part::Band && pointUnder(m_pointer).y > 0));
}

std::optional<MapEdit> PlanMap::editAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    const Band &band = *sketch().bandAt(m_held->line);
    const Vec2 point = pointUnder(pixel);
    const auto blocksIn = [](float metres) { return static_cast<int>(std::lround(metres / blockMetres)); };
    if (!viewport()->rect().contains(pixel.toPoint()))
        return std::nullopt;
    if (drawsArrow())
        return droppedArrow(sketch(),
                            {band.place, m_held->part > Part::NewArrow ? std::optional(m_held->rule) : std::nullopt,
                             point, static_cast<float>(8 / camera().scale), modifiers.testFlag(Qt::ShiftModifier)});
    if (m_held->part == Part::Rear)
        return deepenedBand(sketch(), band, blocksIn(band.extent.north - point.y));
    if (m_held->part != Part::Band)
        return widenedBand(
            sketch(), band,
            blocksIn(2 * (point.x - band.extent.middle().x) * (m_held->part == Part::RightEnd ? 1.0F : -1.0F)));
    return movedBand(sketch(), band, Vec2{band.extent.middle().x, band.extent.north} + point - pointUnder(m_pressedAt),
                     point);
}

void PlanMap::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (m_held && !isCurrent())
        endDrag();
    if (!m_held) {
        if (event->buttons() == Qt::NoButton)
            hover(gripAt(m_pointer));
        return Preview::mouseMoveEvent(event);
    }
    if (!m_guard.isOn() && (m_pointer - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    if (!m_guard.isOn()) {
        QToolTip::hideText();
        m_guard.begin();
    }
    m_draft = editAt(m_pointer, event->modifiers());
    viewport()->update();
}

void PlanMap::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_held || event->button() != Qt::LeftButton)
        return Preview::mouseReleaseEvent(event);
    m_pointer = event->position();
    const std::optional<MapEdit> edit =
        m_guard.end() && isCurrent() ? editAt(m_pointer, event->modifiers()) : std::nullopt;
    endDrag();
    if (edit)
        document().editPlanAndSelect(edit->description, [&](Tactic &tactic) { tactic = edit->tactic; }, edit->line);
}

void PlanMap::endDrag()
{
    m_guard.end();
    m_held.reset();
    m_draft.reset();
    viewport()->update();
}

void PlanMap::contextMenuEvent(QContextMenuEvent *event)
{
    const std::optional<Grip> grip = event->reason() == QContextMenuEvent::Mouse ? gripAt(event->pos()) : std::nullopt;
    if (m_held)
        return;
    if (grip)
        document().select(grip->line);
    if (grip && (grip->part == Part::Chip || grip->part == Part::ArrowHead))
        Q_EMIT ruleMenuWanted(grip->rule, event->globalPos());
    else
        Q_EMIT lineMenuWanted(event->globalPos());
}

std::optional<MapEdit> PlanMap::offerTroops(const std::vector<int> &contingents, QPoint screen)
{
    m_pointer = viewport()->mapFromGlobal(screen);
    const bool isOver = !contingents.empty() && isCurrent() && viewport()->rect().contains(m_pointer.toPoint());
    m_draft = isOver ? droppedTroops(sketch(), contingents, pointUnder(m_pointer)) : std::nullopt;
    viewport()->update();
    return m_draft;
}

void PlanMap::setGhosts(FieldSnapshot ghosts)
{
    m_ghosts = std::move(ghosts);
    viewport()->update();
}

void PlanMap::showSuggestion(const std::optional<Tactic> &tactic)
{
    m_suggesting.cancel();
    m_suggestion = {};
    viewport()->update();
    if (!tactic || !isCurrent())
        return;
    const auto work = [before = sketch(), tactic = *tactic, us = document().side(),
                       visuals = snapshot().visuals](Task::Control &) {
        Battle battle = before.scenario->battle;
        battle.sides[0].tactic = tactic;
        Diagnostics ignored;
        const ScenarioPtr scenario = prepareScenario(before.scenario->config, battle, {}, ignored);
        return scenario ? differencesOf(before, sketchOf(scenario), deployedSnapshot(scenario, us, visuals), us)
                        : FieldSnapshot();
    };
    m_suggesting.start(work, [this](const FieldSnapshot &differences) {
        m_suggestion = differences;
        viewport()->update();
    });
}

void PlanMap::paintGhosts(QPainter &painter, const ViewTransform &view) const
{
    if (m_ghosts.visuals)
        paintBands({painter, view, m_ghosts, overlays(), theme()}, 0.5);
    if (!m_suggestion.visuals)
        return;
    Theme advice = theme();
    advice.sides.fill(theme().good);
    advice.inks.fill(theme().good.darker(theme().dark ? 90 : 130));
    paintBands({painter, view, m_suggestion, overlays(), advice}, 0.7);
    for (const Arrow &arrow : m_suggestion.arrows)
        paintSweepingArrow(painter, view, arrow, advice);
}

void PlanMap::paintLabels(QPainter &painter, const ViewTransform &view)
{
    const std::optional<LinePlace> selected = document().selection();
    QList<QRectF> taken{minimapBox(), QRectF(view.screen.bottomLeft() - QPointF(0, 36), QSizeF(190, 36))};
    for (const QWidget *floating : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        if (floating != viewport() && floating->isVisible() && !floating->isWindow()
            && !floating->property("passing").toBool())
            taken << floating->geometry();
    for (const Grip &grip : handles())
        if (grip.line == selected && grip.part != Part::Rear)
            taken << QRectF(pixelOf(grip) - QPointF(handlePixels, handlePixels),
                            QSizeF(2 * handlePixels, 2 * handlePixels));
    m_labels = placeLabels(sketch(), view, selected, taken);
    if (const Band *band = selected ? sketch().bandAt(*selected) : nullptr) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().highlight, 2.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(pixelsOf(band->extent, view).adjusted(-2, -2, 2, 0), 3, 3);
    }
    for (const MapLabel &label : m_labels)
        paintLabel(painter, label, label.side == 0 ? document().side() : enemyOf(document().side()),
                   label.side == 0 && label.line == selected);
}

void PlanMap::paintHandles(QPainter &painter, const ViewTransform & /*view*/) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Grip &grip : handles()) {
        const QPointF at = pixelOf(grip);
        const bool isKnob = grip.part == Part::NewArrow;
        const double radius = isKnob ? knobPixels : handlePixels;
        painter.setPen(QPen(isKnob ? theme().card : theme().caution(), 1.4));
        painter.setBrush(isKnob ? theme().highlight : theme().card);
        painter.drawEllipse(at, radius, radius);
        if (isKnob) {
            painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawLine(at + QPointF(0, 4.5), at - QPointF(0, 4));
            painter.drawPolyline(QPolygonF({at + QPointF(-3.8, -0.5), at - QPointF(0, 4.5), at + QPointF(3.8, -0.5)}));
        }
    }
}

void PlanMap::paintDraft(QPainter &painter, const ViewTransform &view) const
{
    if (m_draft && m_draft->outline) {
        painter.setPen(QPen(theme().inks[document().side()], 1.5, Qt::DashLine));
        painter.setBrush(faded(theme().sides[document().side()], 0.3));
        painter.drawRect(pixelsOf(*m_draft->outline, view));
    }
    if (m_guard.isOn() && drawsArrow()) {
        Vec2 from = sketch().bandAt(m_held->line)->extent.nearestTo(pointUnder(m_pressedAt));
        for (const OrderArrow &arrow : sketch().arrows)
            from = m_held->part > Part::NewArrow && arrow.line == m_held->line && arrow.rule == m_held->rule
                ? arrow.points.front()
                : from;
        paintSweepingArrow(painter, view,
                           {QPolygonF({toScene(from), toScene(pointUnder(m_pointer))}), document().side()}, theme());
    }
    if (m_draft)
        paintHint(painter, view.screen, m_pointer, m_draft->caption);
    else if (m_guard.isOn() && view.screen.contains(m_pointer))
        paintHint(painter, view.screen, m_pointer,
                  drawsArrow() ? tr("This line has no room for another rule")
                               : tr("This sector has no room for another line"));
    else if (m_hovered && mayEdit(m_hovered->line) && !hintFor(m_hovered->part).isEmpty())
        paintHint(painter, view.screen, pixelOf(*m_hovered), hintFor(m_hovered->part));
}

} // namespace acies::planner
