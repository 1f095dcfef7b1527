#include "viewer/director/end_card.h"

#include "viewer/explain/outcomes.h"

namespace acies::viewer {

EndCard::EndCard()
{
    withRole("card", named("endCard", tr("The result"), this));
    setAttribute(Qt::WA_NoMousePropagation);
    m_winner->setObjectName("winner");
    m_winner->setWordWrap(true);
    m_losses->setObjectName("endLosses");
    m_causes->setObjectName("endCauses");
    m_change->hide();
    QPushButton *again = button("watchAgain", tr("Watch again"));
    QPushButton *close = button("lookAround", tr("Look around"));
    QVBoxLayout *layout = column({m_winner, m_losses, withRole("strong", m_causes), m_remark}, 10);
    layout->addLayout(row({m_change, again, close, nullptr}));
    layout->setContentsMargins(22, 16, 22, 18);
    setLayout(layout);
    setFixedWidth(460);
    hide();
    connect(m_change, &QPushButton::clicked, this, &EndCard::changeThePlanChosen);
    connect(again, &QPushButton::clicked, this, &EndCard::watchAgainChosen);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
}

void EndCard::setResult(const BattleSummary &summary)
{
    const Battle &battle = summary.orderOfBattle.battle;
    m_winner->setText(verdictText(battle, summary.result));
    m_losses->setText(briefLossesText(battle, summary.result).join('\n'));
}

void EndCard::setCauses(const QStringList &causes, const QString &remark)
{
    showIfAny(m_causes, causes.isEmpty() ? QString() : "• " + causes.join("\n• "));
    m_remark->setText(remark);
}

} // namespace acies::viewer
