#include "viewer/watch/debrief_panel.h"

#include "viewer/explain/config_changes.h"
#include "viewer/explain/debrief.h"

namespace acies::viewer {

DebriefPanel::DebriefPanel()
{
    setObjectName("debrief");
    named("debriefSide", tr("Whose plan"), m_side)->setFocusPolicy(Qt::TabFocus);
    m_side->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_side->addItems({QString(), QString()});
    QVBoxLayout *sheet = column({m_configChanges, m_side, nullptr});
    m_configChanges->setObjectName("ruleChanges");
    m_configChanges->hide();
    sheet->insertLayout(2, m_lines);
    sheet->setContentsMargins(10, 12, 10, 12);
    setLayout(column({scrollAreaOf(sheet)}));
    connect(m_side, &QComboBox::currentIndexChanged, this, &DebriefPanel::fill);
}

void DebriefPanel::setReplay(LoadedReplayPtr loadedReplay)
{
    m_loadedReplay = std::move(loadedReplay);
    Diagnostics ignored;
    QStringList changes;
    if (const QString credit = modCredit(*m_loadedReplay->orderOfBattle().config); !credit.isEmpty())
        changes << credit;
    for (const ConfigChange &change : changesBetween(*loadConfig({}, ignored), *m_loadedReplay->orderOfBattle().config))
        changes << changeText(change);
    m_configChanges->setText(tr("This battle's rules differ from the shipped ones:") + '\n' + changes.join('\n'));
    m_configChanges->setVisible(!changes.isEmpty());
    const Side before = side();
    const QSignalBlocker quiet(m_side);
    for (const Side us : bothSides)
        m_side->setItemText(us, tr("The plan of %1").arg(sideName(m_loadedReplay->orderOfBattle().battle, us)));
    setSide(m_loadedReplay->summary().knowsPlan[before] ? before : enemyOf(before));
    fill();
}

void DebriefPanel::fill()
{
    clearLayout(*m_lines);
    if (!m_loadedReplay)
        return;
    for (const LineReport &line : m_loadedReplay->debrief())
        if (line.side == side())
            m_lines->addWidget(cardOf(line));
}

QWidget *DebriefPanel::cardOf(const LineReport &line)
{
    const OrderOfBattle &orderOfBattle = m_loadedReplay->orderOfBattle();
    QVBoxLayout *layout = column(
        {paragraph(lineName(orderOfBattle.battle.sides[line.side].tactic, line.place), "subtitle"),
         paragraph(troopsText(orderOfBattle, line.blocks), "muted"), paragraph(outcomeText(orderOfBattle, line))},
        3);
    for (const RuleReport &report : line.rules) {
        const bool applied = report.fate == RuleReport::Fate::Applied;
        QLabel *outcome =
            paragraph(ruleOutcomeText(report, m_loadedReplay->summary().result.ticks), applied ? "accent" : "caution");
        outcome->setObjectName(QString("fate%1").arg(report.rule.priority));
        QHBoxLayout *verdict = row({outcome});
        if (applied) {
            QToolButton *go =
                iconButton("", "play", tr("Go to where rule %1 starts").arg(report.rule.priority), "quiet");
            go->setObjectName(QString("goTo%1").arg(report.rule.priority));
            go->setIconSize({12, 12});
            verdict->addWidget(go);
            connect(go, &QToolButton::clicked, this,
                    [this, tick = report.periods.front().first, block = line.blocks[line.blocks.size() / 2]] {
                        Q_EMIT momentChosen(tick, block);
                    });
        }
        layout->addSpacing(4);
        layout->addWidget(paragraph(headingText(*m_loadedReplay->orderOfBattle().config, report), "strong"));
        layout->addLayout(verdict);
    }
    QFrame *card = panel("inset", layout, {11, 9, 9, 9});
    card->setObjectName(toQt(idOf(line.place.sector)) + QString::number(line.place.index + 1));
    return card;
}

} // namespace acies::viewer
