// The card that ends a showing. It gives the winner, the losses and the causes.
#pragma once

#include "sim/replay/battle_summary.h"
#include "viewer/widgets/controls.h"

namespace acies::viewer {

class EndCard : public QFrame {
    Q_OBJECT

public:
    EndCard();

    void offerChanges() { m_change->show(); }
    void setChangeText(const QString &text) { m_change->setText(text); }
    void setResult(const BattleSummary &summary);
    /// `remark` says what part luck played, or why there are no causes yet.
    void setCauses(const QStringList &causes, const QString &remark);

Q_SIGNALS:
    void changeThePlanChosen();
    void watchAgainChosen();

private:
    QPushButton *m_change = button("endChangeThePlan", tr("Change the plan"), "primary");
    QLabel *m_winner = label({}, "display");
    QLabel *m_losses = paragraph();
    QLabel *m_causes = paragraph();
    QLabel *m_remark = paragraph({}, "muted");
};

} // namespace acies::viewer
