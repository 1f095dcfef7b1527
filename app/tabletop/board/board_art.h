// Draws a board game's map and pieces, in units of the distance between two cells.
#pragma once

#include "sim/tabletop/board/position.h"

#include <QPainter>

namespace acies {

QPointF centreOf(const board::Grid &grid, int cell);
QPolygonF outlineOf(const board::Grid &grid, int cell);
/// With room for the coordinates round the edge.
QRectF boundsOf(const board::Grid &grid);
/// That which the rules give a value, or else one by its place in its type.
QColor colourOf(const board::Rules &rules, int sort, int value);
/// A dot of a player's colour, for labels and lists.
QPixmap swatchOf(const QColor &colour, double pixelRatio);

/// The painter's transform only scales and shifts. Text is drawn at its size on the screen, so that it is hinted.
void drawBoardText(QPainter &painter, QPointF centre, double height, const QString &text, const QColor &colour,
                   bool bold = false, double mostWidth = 0);
void drawBoardMap(QPainter &painter, const board::Grid &grid);
void drawPlaceNames(QPainter &painter, const board::Grid &grid);
/// What the first attribute of a cell holds: a stone, a fill or a number.
void drawCellValue(QPainter &painter, const board::Rules &rules, int cell, int value);
void drawCounter(QPainter &painter, const board::Rules &rules, const board::Position &position, const board::Unit &unit,
                 QPointF centre);
QRectF counterAt(QPointF centre);

} // namespace acies
