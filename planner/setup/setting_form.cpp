#include "planner/setup/setting_form.h"

#include "planner/setup/landmark_form.h"
#include "sim/base/limits.h"

namespace acies::planner {

using namespace viewer;

SettingForm::SettingForm(BattleDocument &document, const FieldEditor &editor)
    : m_battle(
          document, "Battle", [&document] { return &document.battle(); },
          [&document](const auto &change, const QString &gesture) {
              document.edit(tr("Change the battle"), change, gesture);
          }),
      m_measures(
          document, "Field", [this] { return &m_field; },
          [&document](const auto &change, const QString &gesture) {
              document.edit(tr("Change the field"), [&](Battle &battle) { change(battle.field); }, gesture);
          })
{
    const auto size = [&](int Field::*measure) {
        return m_measures.bound([measure](const Field &field) { return field.*measure; },
                                [this, &document, measure](Field &field, const QVariant &value) {
                                    Field wanted = m_field;
                                    wanted.*measure = value.toInt();
                                    field = resized(*document.config(), m_field, wanted.columns, wanted.rows);
                                });
    };
    QVBoxLayout *layout = column({});
    layout->addLayout(captioned(
        {m_battle.line("name", tr("Name"), m_battle[&Battle::name]),
         m_battle.multiLine("briefing", tr("Briefing"), m_battle[&Battle::briefing]),
         orNone(m_battle.number("points", tr("Points for each army"), m_battle[&Battle::points]), tr("no limit")),
         m_measures.number("columns", tr("West to east"), size(&Field::columns), tr(" × 50 m")),
         m_measures.number("rows", tr("North to south"), size(&Field::rows), tr(" × 50 m")),
         m_measures.number("gap_m", tr("Between the armies"), m_measures[&Field::gapMetres], tr(" m"))}));
    layout->addWidget(new LandmarkForm(document, editor));
    constexpr double secondsPerHour = 3600;
    QDoubleSpinBox *hours =
        m_battle.number("time_limit_s", tr("Night falls after"),
                        m_battle.bound([](const Battle &battle) { return battle.timeLimit / secondsPerHour; },
                                       [](Battle &battle, const QVariant &value) {
                                           battle.timeLimit =
                                               static_cast<Seconds>(std::lround(value.toDouble() * secondsPerHour));
                                       }),
                        tr(" hours"), 2);
    {
        const QSignalBlocker quiet(hours);
        hours->setRange(0.01, limits::duration / secondsPerHour);
        hours->setSingleStep(0.5);
    }
    layout->addWidget(collapsible(
        "moreSettings", tr("Height, nightfall and blocks"),
        captioned({m_measures.number("height_step_m", tr("One step of height"), m_measures[&Field::heightStepMetres],
                                     tr(" m"), 1),
                   hours,
                   orNone(m_battle.number("block_size", tr("Soldiers in a block"), m_battle[&Battle::blockSize]),
                          tr("by their type"))})));
    layout->addStretch(1);
    setLayout(layout);

    const auto refresh = [this, &editor] {
        m_field = editor.field();
        m_battle.refresh();
        m_measures.refresh();
    };
    document.follow(&BattleDocument::changed, this, refresh);
    connect(&editor, &FieldEditor::deployed, this, refresh);
}

} // namespace acies::planner
