#include "viewer/render/field_view.h"

#include "viewer/render/insets.h"
#include "viewer/render/layers.h"
#include "viewer/text/words.h"
#include "viewer/widgets/controls.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QGridLayout>
#include <QToolTip>
#include <QWheelEvent>

namespace acies::viewer {
namespace {

constexpr double closestScale = 9;
/// The scene extends far enough beyond the largest field that its edge never limits the camera.
constexpr double sceneMetres = 2e6;

/// Draws a whole layer, in pixel coordinates. One item per layer is several times as fast as one item per block.
class LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(std::function<void(QPainter &)> paint) : m_paint(std::move(paint)) {}

    QRectF boundingRect() const override { return {-sceneMetres, -sceneMetres, 2 * sceneMetres, 2 * sceneMetres}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/) override
    {
        painter->setWorldTransform({});
        m_paint(*painter);
    }

private:
    std::function<void(QPainter &)> m_paint;
};

} // namespace

FieldView::FieldView()
{
    named("field", tr("The field"), this);
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.setSceneRect(-sceneMetres, -sceneMetres, 2 * sceneMetres, 2 * sceneMetres);
    setScene(&m_scene);
    setViewportUpdateMode(FullViewportUpdate);
    setCacheMode(CacheBackground);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false); // Lets files that are dropped on the field reach the window.
    setMinimumSize(240, 160);
    auto *floating = new QGridLayout(this);
    floating->setContentsMargins(10, 10, 10, 10);
    floating->setSizeConstraint(QLayout::SetNoConstraint);

    addLayer([this](QPainter &painter, const ViewTransform &viewTransform) {
        m_painter.paintField({painter, viewTransform, m_snapshot, m_overlays, theme()});
    });
}

FieldView::~FieldView() { setScene(nullptr); }

void FieldView::addLayer(std::function<void(QPainter &, const ViewTransform &)> paint)
{
    m_scene.addItem(new LayerItem([this, paint = std::move(paint)](QPainter &painter) {
        if (m_snapshot.visuals)
            paint(painter, viewTransform());
    }));
}

void FieldView::addFloating(QWidget *widget, Qt::Alignment corner)
{
    static_cast<QGridLayout *>(layout())->addWidget(widget, 0, 0, corner);
    m_frameMargins.setTop(std::max(24, m_frameMargins.top()));
}

void FieldView::setSnapshot(FieldSnapshot snapshot)
{
    const bool sameGround =
        m_snapshot.visuals && snapshot.visuals && m_snapshot.visuals->landscape == snapshot.visuals->landscape;
    m_snapshot = std::move(snapshot);
    if (!sameGround)
        renewTiles();
    viewport()->update();
}

void FieldView::renewTiles()
{
    m_tiles = m_snapshot.visuals ? std::make_unique<GroundTiles>(m_snapshot.visuals->landscape, theme()) : nullptr;
    if (m_tiles)
        connect(m_tiles.get(), &GroundTiles::tileReady, this, [this] {
            resetCachedContent();
            viewport()->update();
        });
    resetCachedContent();
}

void FieldView::setOverlays(const Overlays &overlays)
{
    m_overlays = overlays;
    resetCachedContent();
    viewport()->update();
}

ViewTransform FieldView::viewTransform() const
{
    return {viewportTransform().map(QPointF()), m_camera.scale, viewport()->rect(), devicePixelRatioF()};
}

void FieldView::applyCamera(const Camera &camera)
{
    if (!m_snapshot.visuals)
        return;
    const QRectF field = m_snapshot.visuals->landscape->bounds();
    const double furthest = std::min(1.0, 0.7 * ViewTransform::fitting(field, viewport()->rect()).scale);
    const Camera allowed{{std::clamp(camera.center.x(), field.left(), field.right()),
                          std::clamp(camera.center.y(), field.top(), field.bottom())},
                         std::clamp(camera.scale, std::max(1e-3, furthest), closestScale)};
    const bool moved = std::exchange(m_camera, allowed) != allowed;
    if (transform().m11() != allowed.scale) {
        setTransform(QTransform::fromScale(allowed.scale, allowed.scale));
        resetCachedContent();
    }
    centerOn(allowed.center);
    if (moved)
        Q_EMIT cameraMoved();
}

void FieldView::setCamera(const Camera &camera)
{
    if (camera == m_camera)
        return;
    m_framed.reset();
    applyCamera(camera);
}

void FieldView::frame(const QRectF &scene)
{
    constexpr double closestFraming = 1.1;
    m_framed = scene;
    const QRectF whole = viewport()->rect();
    const QRectF clear = whole.marginsRemoved(m_frameMargins);
    const double scale = std::min(closestFraming, ViewTransform::fitting(scene, clear.isEmpty() ? whole : clear).scale);
    applyCamera({scene.center() + (whole.center() - clear.center()) / scale, scale});
}

QRectF FieldView::clearScene() const
{
    return viewTransform().scene().marginsRemoved(QMarginsF(m_frameMargins) / m_camera.scale);
}

void FieldView::setFrameMargins(const QMargins &margins)
{
    if (std::exchange(m_frameMargins, margins) != margins && m_framed)
        frame(*m_framed);
}

void FieldView::zoomBy(double factor, QPointF pixel)
{
    Q_EMIT steered();
    const QPointF fromCenter = pixel - QRectF(viewport()->rect()).center();
    const QPointF fixed = m_camera.center + fromCenter / m_camera.scale;
    setCamera({m_camera.center, m_camera.scale * factor});
    setCamera({fixed - fromCenter / m_camera.scale, m_camera.scale});
}

void FieldView::panTo(QPointF center)
{
    Q_EMIT panned();
    Q_EMIT steered();
    setCamera({center, m_camera.scale});
}

QRectF FieldView::minimapBox() const
{
    if (!m_snapshot.visuals || m_framed || viewTransform().scene().contains(m_snapshot.visuals->landscape->bounds()))
        return {};
    QRectF box({},
               m_snapshot.visuals->landscape->bounds()
                   .size()
                   .scaled(170, std::min(130, height() / 3), Qt::KeepAspectRatio)
                   .expandedTo({8, 8}));
    box.moveBottomRight(QRectF(viewport()->rect()).bottomRight() - QPointF(12, 12));
    return box;
}

void FieldView::drawBackground(QPainter *painter, const QRectF &part)
{
    painter->fillRect(part, theme().outsideField);
    if (!m_tiles)
        return;
    m_tiles->paint(*painter, part, m_camera.scale * devicePixelRatioF());
    if (m_overlays.grid) {
        painter->save();
        painter->setWorldTransform({});
        paintGrid(*painter, viewTransform(), m_snapshot.visuals->landscape->bounds(), theme());
        painter->restore();
    }
}

void FieldView::drawForeground(QPainter *painter, const QRectF & /*part*/)
{
    painter->save();
    painter->setWorldTransform({});
    if (m_tiles) {
        const ViewTransform view = viewTransform();
        const PaintContext context{*painter, view, m_snapshot, m_overlays, theme()};
        if (const QRectF box = minimapBox(); !box.isEmpty())
            paintMinimap(context, box, m_tiles->overview());
        QList<QRectF> covered{minimapBox()};
        for (int i = 0; i < layout()->count(); ++i)
            covered << (layout()->itemAt(i)->isEmpty() ? QRect() : layout()->itemAt(i)->geometry());
        m_painter.paintLabels(context, covered);
    }
    paintRoundCorners(*painter, viewport()->rect(), theme().window);
    painter->restore();
}

BlockId FieldView::blockUnder(QPointF pixel) const
{
    constexpr double reachPixels = 7;
    return m_snapshot.visuals
        ? blockAt(m_snapshot, (pixel - viewTransform().origin) / m_camera.scale, reachPixels / m_camera.scale)
        : noBlock;
}

Vec2 FieldView::pointUnder(QPointF pixel) const
{
    const QPointF scene = (pixel - viewTransform().origin) / m_camera.scale;
    return {static_cast<float>(scene.x()), static_cast<float>(-scene.y())};
}

QString FieldView::toolTipAt(QPointF pixel) const
{
    if (const BlockId id = blockUnder(pixel); id != noBlock && m_describe)
        return m_describe(id);
    const Vec2 point = pointUnder(pixel);
    if (!m_snapshot.visuals || !m_snapshot.visuals->landscape->terrain().contains(point))
        return {};
    const Terrain &terrain = m_snapshot.visuals->landscape->terrain();
    const QString ground = translatedText(terrain.ground(terrain.cellAt(point)).name);
    return terrain.isLevel() ? ground
                             : tr("%1, %2 m high").arg(ground, countText(std::lround(terrain.heightAt(point))));
}

bool FieldView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text = toolTipAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : asToolTip(text), viewport(),
                       QRect(help->pos() - QPoint(8, 8), QSize(16, 16)));
    return true;
}

void FieldView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_framed)
        frame(*m_framed);
    else
        applyCamera(m_camera);
}

void FieldView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && m_tiles && &m_tiles->colours() != &theme())
        renewTiles();
    QGraphicsView::changeEvent(event);
}

void FieldView::wheelEvent(QWheelEvent *event)
{
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void FieldView::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_centerAtPress = m_camera.center;
    m_drag = minimapBox().contains(m_pressedAt) ? Drag::Minimap : Drag::Undecided;
    mouseMoveEvent(event);
}

void FieldView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - m_pressedAt;
    if (m_drag == Drag::Undecided && moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::Field;
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    if (m_drag == Drag::Field) {
        panTo(m_centerAtPress - moved / m_camera.scale);
    } else if (const QRectF box = minimapBox(); m_drag == Drag::Minimap && !box.isEmpty()) {
        const ViewTransform small = ViewTransform::fitting(m_snapshot.visuals->landscape->bounds(), box);
        panTo((event->position() - small.origin) / small.scale);
    }
}

void FieldView::mouseReleaseEvent(QMouseEvent *event)
{
    viewport()->unsetCursor();
    if (std::exchange(m_drag, Drag::None) == Drag::Undecided && event->button() == Qt::LeftButton)
        Q_EMIT picked(blockUnder(event->position()));
}

void FieldView::mouseDoubleClickEvent(QMouseEvent *event) { Q_EMIT doubleClicked(blockUnder(event->position())); }

void FieldView::keyPressEvent(QKeyEvent *event)
{
    const double step = 80 / m_camera.scale;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(1.25);
    case Qt::Key_Minus: return zoomBy(0.8);
    case Qt::Key_A: return panTo(m_camera.center - QPointF(step, 0));
    case Qt::Key_D: return panTo(m_camera.center + QPointF(step, 0));
    case Qt::Key_W: return panTo(m_camera.center - QPointF(0, step));
    case Qt::Key_S: return panTo(m_camera.center + QPointF(0, step));
    default: event->ignore();
    }
}

} // namespace acies::viewer
