#include "viewer/export/still.h"

#include "viewer/field/insets.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace acies {

StillPainter::StillPainter(const Stage &stage, const Framing &framing) : m_framing(framing)
{
    const Lens &lens = framing.lens;
    const QRectF part = lens.scene() & stage.landscape->bounds();
    m_groundBox = {lens(part.topLeft()), lens(part.bottomRight())};
    m_ground = stage.landscape->render(part, lens.scale * lens.pixelRatio, *framing.colours);
}

void StillPainter::paint(QPainter &painter, Picture picture, const QString &caption)
{
    const Lens &lens = m_framing.lens;
    const Theme &colours = *m_framing.colours;
    if (m_framing.selected != noBlock)
        picture.selected = {m_framing.selected};
    const Canvas canvas{painter, lens, picture, m_framing.overlays, colours};
    painter.fillRect(lens.screen, colours.beyond);
    painter.drawImage(m_groundBox, m_ground);
    if (m_framing.overlays.grid)
        paintGrid(painter, lens, picture.stage->landscape->bounds(), colours);
    paintUnderBlocks(canvas);
    m_blocks.paint(painter, lens, picture, colours);
    paintFighting(canvas);
    paintAnnotations(canvas);
    if (m_framing.bare)
        return;
    paintScaleBar(painter, lens, colours);
    if (m_framing.overlays.legend)
        paintLegend(canvas, m_blocks);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCaption(painter, {lens.screen.center().x(), lens.screen.top() + 18}, caption, colours.text, colours);
}

QImage StillPainter::image(const Picture &picture, const QString &caption)
{
    QImage image((m_framing.lens.screen.size() * m_framing.lens.pixelRatio).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(m_framing.lens.pixelRatio);
    QPainter painter(&image);
    paint(painter, picture, caption);
    return image;
}

QByteArray svgOf(const Picture &picture, Framing framing, const QString &caption)
{
    framing.lens.vector = true;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(framing.lens.screen.size().toSize());
    generator.setViewBox(framing.lens.screen);
    QPainter painter(&generator);
    StillPainter(*picture.stage, framing).paint(painter, picture, caption);
    painter.end();
    return buffer.data();
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace acies
