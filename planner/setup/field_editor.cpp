#include "planner/setup/field_editor.h"

#include "planner/plan/preview.h"
#include "viewer/widgets/arrow_keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

QColor colourOf(const GameConfig &config, const Brush &brush)
{
    for (const GroundKind &kind : config.terrain)
        if (brush.kind == Brush::Kind::Ground && kind.letter == brush.letter)
            return theme().ofGround(kind);
    return brush.kind == Brush::Kind::Raise ? theme().highlight : theme().muted;
}

FieldEditor::FieldEditor(BattleDocument &document) : m_document(document), m_guard(document)
{
    setObjectName("fieldEditor");
    setAccessibleDescription(tr("The arrow keys move the brush, and Space paints."));
    setMouseTracking(true);
    Overlays shownOver;
    shownOver.grid = true;
    setOverlays(shownOver);
    addLayer([this](QPainter &painter, const ViewTransform &view) { paintStroke(painter, view); });
    document.follow(&BattleDocument::opened, this, [this] {
        m_needsFraming = true;
        setSnapshot({});
    });
    document.follow(&BattleDocument::changed, this, &FieldEditor::redeploy);
    connect(&m_guard, &DragGuard::cancelled, this, [this] {
        m_stroke.clear();
        m_dragged.reset();
        viewport()->update();
    });
}

void FieldEditor::setBrush(const Brush &brush)
{
    m_brush = brush;
    viewport()->update();
}

Field FieldEditor::field() const
{
    constexpr int usualColumns = 60;
    constexpr int usualRows = 40;
    Field own = m_document.battle().field;
    const Terrain *onShow = snapshot().visuals ? &snapshot().visuals->landscape->terrain() : nullptr;
    own.columns = own.columns > 0 ? own.columns : onShow != nullptr ? onShow->columns() : usualColumns;
    own.rows = own.rows > 0 ? own.rows : onShow != nullptr ? onShow->rows() : usualRows;
    return own;
}

void FieldEditor::showEvent(QShowEvent *event)
{
    FieldView::showEvent(event);
    redeploy();
}

/// If the armies cannot be deployed, the field is shown without them, so that the user can correct it.
void FieldEditor::redeploy()
{
    if (!isVisible())
        return;
    const auto work = [config = m_document.config(), battle = m_document.battle(), sized = field(),
                       before = snapshot().visuals](Task::Control &) {
        Diagnostics diagnostics;
        FieldSnapshot next = deployedSnapshot(prepareScenario(config, battle, {}, diagnostics), 0, before);
        if (!next.visuals) {
            OrderOfBattle bare{config, battle, {}};
            bare.battle.field = sized;
            next.visuals = makeBattleVisuals(bare);
        }
        return std::pair(next, diagnostics);
    };
    m_task.start(work, [this](const std::pair<FieldSnapshot, Diagnostics> &outcome) {
        setSnapshot(outcome.first);
        if (m_needsFraming)
            m_cursor = {field().columns / 2, field().rows / 2};
        if (std::exchange(m_needsFraming, false) || isFraming())
            frame(snapshot().visuals->landscape->bounds().adjusted(-30, -30, 30, 30));
        Q_EMIT deployed(outcome.second);
    });
}

QPointF FieldEditor::pixelOf(MapCell cell) const
{
    return viewTransform()(snapshot().visuals->landscape->bounds().topLeft()
                           + QPointF(cell.first + 0.5, cell.second + 0.5) * blockMetres);
}

MapCell FieldEditor::cellAt(QPointF pixel) const
{
    const QPointF cells = (pixel - pixelOf({0, 0})) / viewTransform().blockPixels();
    return {qRound(cells.x()), qRound(cells.y())};
}

bool FieldEditor::viewportEvent(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent *>(event) : nullptr;
    const BlockId id = help != nullptr && !m_task.isRunning() ? blockUnder(help->pos()) : noBlock;
    if (id == noBlock)
        return FieldView::viewportEvent(event);
    m_unitCards.show(help->globalPos(), viewport(), QRect(help->pos() - QPoint(12, 12), QSize(24, 24)),
                     snapshot().visuals->orderOfBattle.contingentOf(id),
                     m_brush.kind == Brush::Kind::None ? tr("Drag to move this army's ground.") : QString());
    return true;
}

std::optional<FieldDrag> FieldEditor::draggableAt(QPointF pixel) const
{
    const bool mayDrag = (m_brush.kind == Brush::Kind::None || m_brush.kind == Brush::Kind::Landmark)
        && snapshot().visuals && !m_task.isRunning();
    const std::optional<FieldDrag> found =
        mayDrag && !minimapBox().contains(pixel) ? dragAt(snapshot(), viewTransform(), pixel) : std::nullopt;
    return found && (found->landmark || m_brush.kind == Brush::Kind::None) ? found : std::nullopt;
}

void FieldEditor::placeLandmark(QPointF pixel)
{
    const int index = static_cast<int>(m_document.battle().field.landmarks.size());
    if (snapshot().visuals->landscape->terrain().contains(pointUnder(pixel)))
        m_document.edit(tr("Add a landmark"), [&](Battle &battle) { addLandmark(battle.field, pointUnder(pixel)); });
    if (index < std::ssize(m_document.battle().field.landmarks))
        Q_EMIT landmarkChosen(index, true);
}

void FieldEditor::dab(MapCell from)
{
    sweep(m_stroke, snapshot().visuals->orderOfBattle.battle.field, m_brush.cellsAcross, from, m_cursor);
    viewport()->update();
}

void FieldEditor::commit()
{
    const Field before = field();
    std::set<MapCell> cells = std::exchange(m_stroke, {});
    // The field on the screen may lag behind the document's, so the stroke may have cells outside the field.
    std::erase_if(cells, [&](MapCell cell) { return cell.first >= before.columns || cell.second >= before.rows; });
    if (const Field after = cells.empty() ? before : painted(*m_document.config(), before, m_brush, cells);
        after != before)
        m_document.edit(tr("Paint the field"), [&](Battle &battle) { battle.field = after; });
    viewport()->update();
}

void FieldEditor::mousePressEvent(QMouseEvent *event)
{
    m_dragged = event->button() == Qt::LeftButton ? draggableAt(event->position()) : std::nullopt;
    if (m_dragged) {
        m_draggedFrom = m_draggedTo = pointUnder(event->position());
        if (m_dragged->landmark)
            Q_EMIT landmarkChosen(*m_dragged->landmark, false);
        return m_guard.begin();
    }
    if (m_brush.kind == Brush::Kind::None || event->button() != Qt::LeftButton || !snapshot().visuals
        || minimapBox().contains(event->position()))
        return FieldView::mousePressEvent(event);
    if (m_brush.kind == Brush::Kind::Landmark)
        return placeLandmark(event->position());
    m_guard.begin();
    m_cursor = cellAt(event->position());
    dab(m_cursor);
}

void FieldEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragged) {
        m_draggedTo = pointUnder(event->position());
        return viewport()->update();
    }
    if (event->buttons() == Qt::NoButton)
        draggableAt(event->position()) ? viewport()->setCursor(Qt::SizeAllCursor) : viewport()->unsetCursor();
    FieldView::mouseMoveEvent(event);
    if (!snapshot().visuals || m_brush.kind == Brush::Kind::None)
        return;
    const MapCell from = std::exchange(m_cursor, cellAt(event->position()));
    if (m_guard.isOn())
        dab(from);
    else if (from != m_cursor)
        viewport()->update();
}

void FieldEditor::mouseReleaseEvent(QMouseEvent *event)
{
    FieldView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !m_guard.end())
        return;
    if (const std::optional<FieldDrag> dragged = std::exchange(m_dragged, std::nullopt))
        m_document.edit(dragged->landmark ? tr("Move a landmark") : tr("Move an army"),
                        [&](Battle &battle) { applyDrag(battle, *dragged, m_draggedTo - m_draggedFrom); });
    commit();
}

void FieldEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint step = arrowStep(key);
    if (m_brush.kind == Brush::Kind::None || !snapshot().visuals || (key != Qt::Key_Space && step.isNull()))
        return FieldView::keyPressEvent(event);
    const Terrain &terrain = snapshot().visuals->landscape->terrain();
    m_cursor = {std::clamp(m_cursor.first + step.x(), 0, terrain.columns() - 1),
                std::clamp(m_cursor.second + step.y(), 0, terrain.rows() - 1)};
    if (key == Qt::Key_Space && m_brush.kind == Brush::Kind::Landmark) {
        placeLandmark(pixelOf(m_cursor));
    } else if (key == Qt::Key_Space) {
        dab(m_cursor);
        commit();
    }
    viewport()->update();
}

void FieldEditor::paintStroke(QPainter &painter, const ViewTransform &view) const
{
    if (m_dragged) {
        const QRectF scene = m_dragged->scene.translated(toScene(m_draggedTo - m_draggedFrom));
        painter.setPen(QPen(theme().mapInk, 1.5, Qt::DashLine));
        painter.setBrush(faded(m_dragged->landmark ? theme().card : theme().sides[m_dragged->army], 0.3));
        painter.drawRect(QRectF(view(scene.topLeft()), view(scene.bottomRight())));
    }
    if (m_brush.kind == Brush::Kind::None || m_dragged)
        return;
    const double size = view.blockPixels();
    const QColor colour = faded(colourOf(*m_document.config(), m_brush).darker(112), 0.8);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const MapCell &cell : m_stroke)
        painter.fillRect(QRectF(pixelOf(cell) - QPointF(size, size) / 2, QSizeF(size, size)), colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().mapInk, 1.5));
    painter.setBrush(Qt::NoBrush);
    const double radius = m_brush.kind == Brush::Kind::Landmark ? 4 : size * m_brush.cellsAcross / 2;
    painter.drawEllipse(pixelOf(m_cursor), radius, radius);
}

} // namespace acies::planner
