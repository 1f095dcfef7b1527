// The armies deployed as the plan now stands, with the player's at the bottom.
#pragma once

#include "planner/desk/desk.h"
#include "sim/study/coach/review.h"
#include "viewer/common/task.h"
#include "viewer/field/field_view.h"

#include <QVariantAnimation>

namespace acies {

/// The gold mark of the strongest troops of a category, centred on a point.
void paintStrongestMark(QPainter &painter, QPointF center, double pixels);

/// Side 0 is in the south, in the colour `south`. With no stage if it cannot be deployed. It keeps the ground of
/// `before` if that is the same.
Picture deployedPicture(const ScenarioPtr &scenario, Side south, const std::shared_ptr<const Stage> &before = nullptr);

class Preview : public FieldView {
    Q_OBJECT

public:
    explicit Preview(Desk &desk);

    /// What is amiss with the deployment: the player's warnings, and either side's errors.
    const std::vector<Diagnostic> &diagnostics() const { return m_diagnostics; }
    /// Of the plan as it stands; none while it is being deployed.
    const std::vector<Flaw> &flaws() const { return m_flaws; }

Q_SIGNALS:
    /// The desk as it stands is on show.
    void deployed();

private:
    struct Deployed {
        Picture picture;
        std::vector<Diagnostic> diagnostics;
        std::vector<Flaw> flaws;
    };

    void redeploy();
    void adopt(const Deployed &outcome);
    void frameTroops();
    void present();
    void paintMarks(QPainter &painter, const Lens &view) const;

    Desk &m_desk;
    Picture m_deployed;
    std::vector<Vec2> m_comingFrom; ///< Where each block starts its walk to its new place.
    QVariantAnimation m_walk{this};
    std::vector<bool> m_strongest; ///< By contingent.
    std::vector<Diagnostic> m_diagnostics;
    std::vector<Flaw> m_flaws;
    bool m_isAnotherBattle = true;
    Task m_task{this};
};

} // namespace acies
