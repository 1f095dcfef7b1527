// Shows what a kind of troops is for, in a tooltip. What it beats is found by fighting its matchups under the config.
#pragma once

#include "planner/document/battle_document.h"
#include "viewer/widgets/task.h"

#include <QPointer>
#include <QWidget>

namespace acies::planner {

class UnitCards : public QObject {
    Q_OBJECT

public:
    UnitCards(const BattleDocument &document, QObject *parent) : QObject(parent), m_document(document) {}

    /// The card stays until the pointer leaves `area` of `over`. `note` is plain text to add at its foot.
    void show(QPoint screen, QWidget *over, const QRect &area, const Contingent &troops, const QString &note = {});

private:
    QString cardOf(const Contingent &troops, const QString &note) const;
    void fightMatchups(const std::string &type, const std::function<void()> &done);

    const BattleDocument &m_document;
    ConfigPtr m_config;
    std::map<std::string, std::map<std::string, double>> m_scores; ///< By type, and then by the other type.
    viewer::Task m_task{this};
};

} // namespace acies::planner
