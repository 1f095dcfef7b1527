// A Graphics View widget that shows a snapshot of the field, and lets the user zoom, pan and pick a block.
#pragma once

#include "viewer/render/ground/ground_tiles.h"
#include "viewer/render/scene.h"

#include <QGraphicsView>

namespace acies::viewer {

struct Camera {
    QPointF center; ///< In scene coordinates.
    double scale = 1; ///< Pixels per metre.

    bool operator==(const Camera &) const = default;
};

class FieldView : public QGraphicsView {
    Q_OBJECT

public:
    FieldView();
    ~FieldView() override;

    void setSnapshot(FieldSnapshot snapshot);
    const FieldSnapshot &snapshot() const { return m_snapshot; }
    void setOverlays(const Overlays &overlays);
    const Overlays &overlays() const { return m_overlays; }
    /// Sets the function that returns a block's tooltip text.
    void setDescriber(std::function<QString(BlockId)> describe) { m_describe = std::move(describe); }
    /// Places a widget over a corner of the field.
    void addFloating(QWidget *widget, Qt::Alignment corner);

    Camera camera() const { return m_camera; }
    void setCamera(const Camera &camera);
    ViewTransform viewTransform() const;
    /// Fits this rectangle of the scene in the view, and refits it after each resize until the user moves the camera.
    void frame(const QRectF &scene);
    /// Keeps what is framed clear of controls that float along the edges.
    void setFrameMargins(const QMargins &margins);
    /// Returns the part of the scene that is in view and clear of those margins.
    QRectF clearScene() const;
    bool isFraming() const { return m_framed.has_value(); }
    void zoomBy(double factor, QPointF pixel);
    void zoomBy(double factor) { zoomBy(factor, QRectF(viewport()->rect()).center()); }
    /// Returns the minimap's rectangle. It is empty while the view is auto-fitting or shows the whole field.
    QRectF minimapBox() const;
    /// Returns true while terrain tiles are still being rendered.
    bool isBusy() const { return m_tiles && m_tiles->isBusy(); }

Q_SIGNALS:
    /// Emitted on a click. `id` is `noBlock` if the click was on open ground.
    void picked(acies::BlockId id);
    void doubleClicked(acies::BlockId id);
    void cameraMoved();
    void panned();
    /// Emitted when the user pans or zooms.
    void steered();

protected:
    /// Adds a layer above the existing ones. `paint` draws in pixels, and is called only while there is a snapshot.
    void addLayer(std::function<void(QPainter &, const ViewTransform &)> paint);

    BlockId blockUnder(QPointF pixel) const;
    Vec2 pointUnder(QPointF pixel) const;

    void drawBackground(QPainter *painter, const QRectF &part) override;
    void drawForeground(QPainter *painter, const QRectF &part) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Field, Minimap };

    void renewTiles();
    void applyCamera(const Camera &camera);
    void panTo(QPointF center);
    QString toolTipAt(QPointF pixel) const;

    QGraphicsScene m_scene;
    FieldSnapshot m_snapshot;
    Overlays m_overlays;
    std::unique_ptr<GroundTiles> m_tiles;
    ScenePainter m_painter;
    std::function<QString(BlockId)> m_describe;
    Camera m_camera;
    std::optional<QRectF> m_framed;
    QMargins m_frameMargins;
    Drag m_drag = Drag::None;
    QPointF m_pressedAt;
    QPointF m_centerAtPress;
};

} // namespace acies::viewer
