// Loads the program's SVG icons and draws them in any colour.
#pragma once

#include "sim/model/config.h"

#include <QIcon>
#include <QSvgRenderer>

#include <memory>

namespace acies::viewer {

// An icon is given by the name of one of the program's, or by the SVG text of a mod's picture.

/// Returns a picture's SVG with only its plain shapes, so that drawing it reads nothing else. It is empty if the config
/// has no such picture.
QString pictureOf(const GameConfig &config, const std::string &id);
/// A type uses the first that exists of: the icon named in its `icon` key, the icon named after its id, and its
/// category's icon.
QString iconOf(const GameConfig &config, const Category &category);
/// Chooses in the same way, but passes over the mod's pictures. Returns the id of a shipped type.
std::string shippedIconOf(const GameConfig &config, const ContingentType &type);
QString iconOf(const GameConfig &config, const ContingentType &type);

/// Draws icons, and caches a renderer for each name and colour. Use an instance from one thread only.
class IconPainter {
public:
    void paint(QPainter &painter, const QString &name, const QRectF &box, const QColor &colour);

private:
    std::map<std::pair<QString, QRgb>, std::unique_ptr<QSvgRenderer>> m_renderers;
};

/// Returns an icon for a button or menu. If no colour is given, the icon takes the theme's text colour.
QIcon iconNamed(const QString &name, const QColor &colour = {});

} // namespace acies::viewer
