// Shows both armies deployed according to the current plan, with the player's army at the bottom.
#pragma once

#include "planner/controls/unit_cards.h"
#include "planner/plan/map/plan_sketch.h"
#include "sim/study/coach/review.h"
#include "viewer/render/field_view.h"
#include "viewer/widgets/task.h"

#include <QVariantAnimation>

namespace acies::planner {

/// Paints the gold triangle that marks the strongest troops of a category.
void paintStrongestMark(QPainter &painter, QPointF center, double pixels);

/// Returns a snapshot of the deployment, with side 0 in the south and drawn in the colour of side `south`. If
/// `scenario` is null, the snapshot is empty. The landscape of `before` is reused if the field and config are the same.
viewer::FieldSnapshot deployedSnapshot(const ScenarioPtr &scenario, Side south,
                                       const std::shared_ptr<const viewer::BattleVisuals> &before = nullptr);

class Preview : public viewer::FieldView {
    Q_OBJECT

public:
    explicit Preview(BattleDocument &document);

    /// The deployment's problems: the player's warnings, and both sides' errors.
    const std::vector<Diagnostic> &diagnostics() const { return m_diagnostics; }
    /// The flaws of the current plan. The list is empty while a deployment is in progress.
    const std::vector<RuleWarning> &flaws() const { return m_flaws; }

    /// Its scenario is null if the armies cannot be deployed.
    const PlanSketch &sketch() const { return m_sketch; }
    /// Returns false while the sketch is that of an earlier state of the document, or is empty.
    bool isCurrent() const { return m_sketch.scenario && !m_task.isRunning(); }
    UnitCards &unitCards() { return m_unitCards; }

Q_SIGNALS:
    /// Emitted when the preview shows the document's current state.
    void deployed();

protected:
    BattleDocument &document() const { return m_document; }
    bool viewportEvent(QEvent *event) override;
    /// Fits the troops and the plan's arrows in the view.
    void frameTroops();

private:
    struct Deployed {
        PlanSketch sketch;
        viewer::FieldSnapshot picture;
        std::vector<Diagnostic> diagnostics;
        std::vector<RuleWarning> flaws;
    };

    void redeploy();
    void adopt(const Deployed &outcome);
    QRectF sceneOfPlan() const;
    void present();
    void paintMarks(QPainter &painter, const viewer::ViewTransform &view) const;

    BattleDocument &m_document;
    UnitCards m_unitCards{m_document, this};
    PlanSketch m_sketch;
    viewer::FieldSnapshot m_deployed;
    std::vector<Vec2> m_startPositions; ///< Each block's position at the start of the animation.
    QVariantAnimation m_animation{this};
    std::vector<bool> m_strongest; ///< For each contingent, whether it is the strongest of its category.
    std::vector<Diagnostic> m_diagnostics;
    std::vector<RuleWarning> m_flaws;
    bool m_isAnotherBattle = true;
    viewer::Task m_task{this};
};

} // namespace acies::planner
