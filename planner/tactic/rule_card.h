// One rule of the selected line, as a sentence whose parts can be changed.
#pragma once

#include "planner/desk.h"
#include "viewer/common/controls.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace acies {

class RuleCard : public QFrame {
    Q_OBJECT

public:
    explicit RuleCard(Desk &desk);
    /// Rule `index` of the selected line.
    void showRule(int index, bool isHighest, bool isLowest);

Q_SIGNALS:
    /// The user is working on this order.
    void orderInView(acies::Order order);

private:
    using Read = std::function<QVariant(const Rule &)>;
    using Write = std::function<void(Rule &, const QVariant &)>;

    QComboBox *choice(const char *name, const QString &title, const Read &read, const Write &write);
    QDoubleSpinBox *number(const char *name, const QString &title, double most, const QString &unit, const Read &read,
                           const Write &write);
    QWidget *makeSentence();
    QWidget *makeDetails();
    void editLine(const QString &description, const std::function<void(Line &)> &change, const QString &gesture = {});
    void editRule(const Write &write, const QVariant &value, const QString &gesture = {});

    Desk &m_desk;
    int m_index = 0;
    std::vector<std::function<void(const Rule &)>> m_mirrors; ///< Each sets a control from the rule.
    QLabel *m_priority = label({}, "title");
    QToolButton *m_raise;
    QToolButton *m_lower;
};

} // namespace acies
