// A user who draws on the map of the Plan view with the mouse, and counts the gestures.
#pragma once

#include "tests/support/user.h"

namespace acies::scenes {

class MapUser : public User {
public:
    using Part = planner::PlanMap::Part;
    using User::User;

    const planner::PlanSketch &sketch() const { return map.sketch(); }
    const Tactic &tactic() const { return battleDocument.tactic(); }
    QPoint pixelOf(Vec2 point) const { return map.viewTransform()(point).toPoint(); }

    /// Returns the band of this name. If there are several, it returns the one at `skipped` from the left.
    planner::Band band(const QString &name, int skipped = 0, Side side = 0) const
    {
        for (const planner::Band &each : sketch().bands[side])
            if (each.name == name && skipped-- == 0)
                return each;
        throw std::runtime_error("there is no band " + name.toStdString());
    }

    /// Moves the pointer onto the band and then onto the part, as a hand would, and drags from there.
    void dragPart(const planner::PlanMap::Grip &grip, Vec2 to, Qt::KeyboardModifiers modifiers = {})
    {
        map.viewport()->repaint();
        pointAt(map.pixelOf({Part::Band, grip.line}));
        drag(*map.viewport(), map.pixelOf(grip).toPoint(), pixelOf(to), {}, modifiers);
        finishGesture();
    }
    void drawArrow(const planner::Band &from, Vec2 to) { dragPart({Part::NewArrow, from.place}, to); }
    void moveBand(const planner::Band &moved, Vec2 to) { dragPart({Part::Band, moved.place}, to); }

    void dragTroops(const QString &name, Vec2 to)
    {
        for (QPushButton *chip : find("palette").findChildren<QPushButton *>())
            if (chip->isVisible() && chip->accessibleName().startsWith(name + ':')) {
                drag(*chip, chip->rect().center(), chip->mapFromGlobal(map.viewport()->mapToGlobal(pixelOf(to))));
                return finishGesture();
            }
        throw std::runtime_error("there are no troops " + name.toStdString());
    }

    void clickBand(const planner::Band &clicked)
    {
        QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, map.pixelOf({Part::Band, clicked.place}).toPoint());
        finishGesture();
    }

    void rightClick(const planner::PlanMap::Grip &grip, const QStringList &items)
    {
        map.viewport()->repaint();
        const QPoint pixel = map.pixelOf(grip).toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, pixel, map.viewport()->mapToGlobal(pixel));
        QApplication::sendEvent(map.viewport(), &event);
        walkOpenMenu(items);
        finishGesture();
    }

    planner::PlanMap &map = find<planner::PlanMap>("field");
    int gestures = 0;

private:
    void pointAt(QPointF pixel)
    {
        QMouseEvent event(QEvent::MouseMove, pixel, map.viewport()->mapToGlobal(pixel), Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(map.viewport(), &event);
    }

    void finishGesture()
    {
        ++gestures;
        wait();
    }
};

} // namespace acies::scenes
