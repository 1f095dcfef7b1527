#include "viewer/watch/debrief_panel.h"

#include "viewer/text/debrief.h"
#include "viewer/text/design/balance.h"

namespace acies {

DebriefPanel::DebriefPanel()
{
    setObjectName("debrief");
    named("debriefSide", tr("Whose plan"), m_side)->setFocusPolicy(Qt::TabFocus);
    m_side->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_side->addItems({QString(), QString()});
    QVBoxLayout *sheet = column({m_rules, m_side, nullptr});
    m_rules->setObjectName("ruleChanges");
    m_rules->hide();
    sheet->insertLayout(2, m_lines);
    sheet->setContentsMargins(10, 12, 10, 12);
    setLayout(column({scrolling(sheet)}));
    connect(m_side, &QComboBox::currentIndexChanged, this, &DebriefPanel::fill);
}

void DebriefPanel::setRecording(RecordingPtr recording)
{
    m_recording = std::move(recording);
    Diagnostics ignored;
    QStringList changes;
    for (const ConfigChange &change : changesBetween(*loadConfig({}, ignored), *m_recording->muster().config))
        changes << changeText(change);
    m_rules->setText(tr("This battle's rules differ from the shipped ones:") + '\n' + changes.join('\n'));
    m_rules->setVisible(!changes.isEmpty());
    const Side before = side();
    const QSignalBlocker quiet(m_side);
    for (const Side us : bothSides)
        m_side->setItemText(us, tr("The plan of %1").arg(sideName(m_recording->muster().battle, us)));
    setSide(m_recording->chronicle().knowsPlan[before] ? before : enemyOf(before));
    fill();
}

void DebriefPanel::fill()
{
    emptyOut(*m_lines);
    if (!m_recording)
        return;
    for (const LineRecord &line : m_recording->debrief())
        if (line.side == side())
            m_lines->addWidget(cardOf(line));
}

QWidget *DebriefPanel::cardOf(const LineRecord &line)
{
    const Muster &muster = m_recording->muster();
    QVBoxLayout *layout = column({paragraph(lineName(muster.battle.sides[line.side].tactic, line.place), "subtitle"),
                                  paragraph(troopsText(muster, line.blocks), "muted"), paragraph(outcomeText(line))},
                                 3);
    for (const RuleRecord &record : line.rules) {
        const bool applied = record.fate == RuleRecord::Fate::Applied;
        QLabel *fate =
            paragraph(fateText(record, m_recording->chronicle().result.ticks), applied ? "accent" : "caution");
        fate->setObjectName(QString("fate%1").arg(record.rule.priority));
        QHBoxLayout *verdict = row({fate});
        if (applied) {
            QToolButton *go =
                iconButton("", "play", tr("Go to where rule %1 starts").arg(record.rule.priority), "quiet");
            go->setObjectName(QString("goTo%1").arg(record.rule.priority));
            go->setIconSize({12, 12});
            verdict->addWidget(go);
            connect(go, &QToolButton::clicked, this,
                    [this, tick = record.spells.front().first, block = line.blocks[line.blocks.size() / 2]] {
                        Q_EMIT momentChosen(tick, block);
                    });
        }
        layout->addSpacing(4);
        layout->addWidget(paragraph(headingText(record), "strong"));
        layout->addLayout(verdict);
    }
    QFrame *card = panel("inset", layout, {11, 9, 9, 9});
    card->setObjectName(toQt(idOf(line.place.sector)) + QString::number(line.place.index + 1));
    return card;
}

} // namespace acies
