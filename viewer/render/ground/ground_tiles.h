// Renders the landscape as tiles in the background, at each zoom level, and caches them.
#pragma once

#include "viewer/render/ground/landscape.h"

#include <QCache>
#include <QObject>
#include <QSet>
#include <QThreadPool>

namespace acies::viewer {

class GroundTiles : public QObject {
    Q_OBJECT

public:
    /// With `waits`, a missing tile is rendered at once on the caller's thread, as pictures that are saved need.
    GroundTiles(std::shared_ptr<const Landscape> landscape, const Theme &colours, bool waits = false);
    ~GroundTiles() override;

    const Theme &colours() const { return m_colours; }
    /// Returns a small image of the whole field.
    const QImage &overview() const { return m_overview; }
    /// Draws `part` with a painter whose units are metres. A tile that is not ready is drawn from a coarser image.
    void paint(QPainter &painter, const QRectF &part, double pixelsPerMetre);
    bool isBusy() const { return !m_pending.isEmpty(); }

Q_SIGNALS:
    void tileReady();

private:
    struct Tile {
        int level; ///< The tile's resolution is 2^level pixels per metre.
        int column;
        int row;

        qint64 key() const { return (qint64{level + 32} << 48) + (qint64{column} << 24) + row; }
    };

    QRectF areaOf(const Tile &tile) const;
    void request(const Tile &tile);
    void paintPlaceholder(QPainter &painter, const Tile &tile);

    std::shared_ptr<const Landscape> m_landscape;
    const Theme &m_colours;
    bool m_waits;
    QImage m_overview;
    QCache<qint64, QImage> m_tiles;
    QSet<qint64> m_pending;
    int m_level = 0;
    QThreadPool m_pool;
};

} // namespace acies::viewer
