#include "planner/plan/rules/advanced_options.h"

#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

AdvancedOptions::AdvancedOptions(BattleDocument &document)
    : m_document(document), m_plan(
                                document, "Tactic", [this] { return &m_document.tactic(); },
                                [this](const auto &change, const QString &gesture) {
                                    m_document.editPlan(tr("Change the plan"), change, gesture);
                                }),
      m_slot(
          document, "Slot",
          [this]() -> const Slot * {
              const int index = m_which->currentIndex();
              return line() != nullptr && index >= 0 && index < std::ssize(line()->slots) ? &line()->slots[index]
                                                                                          : nullptr;
          },
          [this](const auto &change, const QString &gesture) {
              editLine([&](Line &edited) { change(edited.slots[m_which->currentIndex()]); }, gesture);
          })
{
    m_lineKeys = collapsible("lineKeys", tr("Shares of the slots"), makeLineKeys());
    setLayout(column({m_lineKeys, collapsible("planKeys", tr("The whole plan"), makePlanKeys())}, 0));
    document.follow(&BattleDocument::selectionChanged, this, &AdvancedOptions::refresh);
    connect(m_which, &QComboBox::activated, this, [this] {
        m_document.endGesture();
        refresh();
    });
}

const Line *AdvancedOptions::line() const
{
    return m_document.selection() ? &m_document.tactic().line(*m_document.selection()) : nullptr;
}

void AdvancedOptions::editLine(const std::function<void(Line &)> &change, const QString &gesture)
{
    m_document.editPlan(
        tr("Change a line"), [&](Tactic &tactic) { change(tactic.line(*m_document.selection())); }, gesture);
}

QLayout *AdvancedOptions::makeLineKeys()
{
    QFormLayout *form = captioned({named("whichSlot", tr("Slot"), m_which)});
    m_which->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QDoubleSpinBox *weight = m_slot.number("weight", tr("Share of its troops"), m_slot[&Slot::weight], " ×", 2);
    m_prefer = m_slot.choice("prefer", tr("Filled first by"), m_slot[&Slot::prefer]);
    m_slotKeys =
        panel("inset",
              captioned({weight, m_prefer,
                         m_slot.number("setback_m", tr("Further back"), m_slot[&Slot::setbackMetres], tr(" m"))}),
              {8, 6, 6, 6});
    m_slotKeys->setObjectName("slotKeys");
    form->addRow(m_slotKeys);
    return form;
}

QLayout *AdvancedOptions::makePlanKeys()
{
    QLineEdit *name = m_plan.line("name", tr("Name"), m_plan[&Tactic::name]);
    QPlainTextEdit *idea = m_plan.multiLine("description", tr("Idea"), m_plan[&Tactic::description]);
    QComboBox *align = m_plan.choice("align", tr("Line up"), m_plan[&Tactic::align]);
    align->addItem(tr("with the enemy's end on the left"), toVariant(Sector::Left));
    align->addItem(tr("in the middle"), toVariant(Sector::Center));
    align->addItem(tr("with the enemy's end on the right"), toVariant(Sector::Right));
    return captioned({name, idea, align});
}

void AdvancedOptions::refresh()
{
    m_plan.refresh();
    m_lineKeys->setVisible(line() != nullptr);
    if (line() == nullptr)
        return;
    const GameConfig &config = *m_document.config();
    const std::vector<Slot> &slots = line()->slots;
    const int index = std::clamp(m_which->currentIndex(), 0, static_cast<int>(slots.size()) - 1);
    m_which->clear();
    for (const Slot &slot : slots)
        m_which->addItem(tr("%1: %2").arg(countText(m_which->count() + 1), nameOf(config, slot)));
    m_which->setCurrentIndex(index);

    const Slot &slot = slots[index];
    m_slotKeys->setEnabled(slot.kind == Slot::Kind::Troops);
    m_prefer->clear();
    const auto offer = [this](const QString &text, const std::string &id) {
        if (m_prefer->findData(toQt(id)) < 0)
            m_prefer->addItem(text, toQt(id));
    };
    offer(tr("its rank"), "");
    for (const Contingent &contingent : m_document.army().contingents)
        if (entry(config.types, contingent.type).category == slot.category)
            offer(translatedText(contingent.name), contingent.name);
    for (const ContingentType &type : config.types)
        if (type.category == slot.category)
            offer(translatedText(type.name), type.id);
    offer(toQt(slot.prefer), slot.prefer);
    m_slot.refresh();
}

} // namespace acies::planner
