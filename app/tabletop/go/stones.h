// How stones look. Each team has a shape of its own, as well as a colour.
#pragma once

#include <QIcon>
#include <QPainter>
#include <QPainterPath>

namespace acies {

QPainterPath goStoneShape(int team, QPointF middle, double radius);
void paintGoStone(QPainter &painter, int team, QPointF middle, double radius);
/// A red that can be read on the team's stones.
QColor goNumberColour(int team);
QIcon goTeamIcon(int team);

} // namespace acies
