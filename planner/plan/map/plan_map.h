// The map on which the player draws the plan. A drag changes nothing until it is dropped, and is then one undo step.
#pragma once

#include "planner/controls/drag_guard.h"
#include "planner/plan/map/map_edits.h"
#include "planner/plan/map/map_labels.h"
#include "planner/plan/preview.h"

namespace acies::planner {

class PlanMap : public Preview {
    Q_OBJECT

public:
    /// The parts of the plan that the mouse can take hold of.
    enum class Part : std::uint8_t { Band, LeftEnd, RightEnd, Rear, NewArrow, ArrowHead, Chip };
    struct Grip {
        Part part = Part::Band;
        LinePlace line;
        int rule = 0;

        bool operator==(const Grip &) const = default;
    };

    explicit PlanMap(BattleDocument &document);

    /// Returns the middle of a band, or the place of a handle or an arrow's head. The line must have troops.
    QPointF pixelOf(const Grip &grip) const;
    /// The labels as they were last drawn.
    const std::vector<MapLabel> &labels() const { return m_labels; }

    /// Shows where troops that are dragged in from elsewhere would go. An empty list shows nothing.
    std::optional<MapEdit> offerTroops(const std::vector<int> &contingents, QPoint screen);
    /// Draws these blocks faintly, over the ground. A snapshot without visuals takes them away.
    void setGhosts(viewer::FieldSnapshot ghosts);
    const viewer::FieldSnapshot &ghosts() const { return m_ghosts; }
    /// Shows what another plan would change, or nothing.
    void showSuggestion(const std::optional<Tactic> &tactic);
    const viewer::FieldSnapshot &suggestion() const { return m_suggestion; }

Q_SIGNALS:
    void ruleChosen(int rule);
    /// Both are about the selected line.
    void lineMenuWanted(QPoint screen);
    void ruleMenuWanted(int rule, QPoint screen);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    bool mayEdit(LinePlace line) const;
    std::vector<Grip> handles() const;
    std::optional<Grip> gripAt(QPointF pixel) const;
    void hover(std::optional<Grip> grip);
    bool drawsArrow() const;
    std::optional<MapEdit> editAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    void endDrag();

    void paintGhosts(QPainter &painter, const viewer::ViewTransform &view) const;
    void paintHandles(QPainter &painter, const viewer::ViewTransform &view) const;
    void paintLabels(QPainter &painter, const viewer::ViewTransform &view);
    void paintDraft(QPainter &painter, const viewer::ViewTransform &view) const;

    DragGuard m_guard;
    std::optional<Grip> m_hovered;
    std::optional<Grip> m_held;
    QPointF m_pressedAt;
    QPointF m_pointer;
    std::optional<MapEdit> m_draft; ///< What a drop at the pointer would do.
    std::vector<MapLabel> m_labels;
    viewer::FieldSnapshot m_ghosts;
    viewer::FieldSnapshot m_suggestion;
    viewer::Task m_suggesting{this};
};

} // namespace acies::planner
