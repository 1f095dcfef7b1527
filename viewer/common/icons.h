// The program's own SVG icons, in any colour.
#pragma once

#include "sim/model/config.h"

#include <QIcon>
#include <QSvgRenderer>

#include <memory>

namespace acies {

/// The name of a category's icon, or of a type's: the one that it asks for, its own, or its category's.
QString iconOf(const Category &category);
QString iconOf(const GameConfig &config, const ContingentType &type);

/// Keeps the icons that it has drawn ready for the next time. For one thread.
class IconPainter {
public:
    void paint(QPainter &painter, const QString &name, const QRectF &box, const QColor &colour);

private:
    std::map<std::pair<QString, QRgb>, std::unique_ptr<QSvgRenderer>> m_renderers;
};

/// For buttons and menus. With no colour, it follows the theme's text.
QIcon iconNamed(const QString &name, const QColor &colour = {});

} // namespace acies
