#include "planner/plan/rules/line_panel.h"

#include "planner/plan/formation/manned_tactic.h"
#include "planner/plan/formation/troop_palette.h"
#include "planner/plan/rules/advanced_options.h"
#include "planner/plan/rules/rule_edits.h"
#include "planner/text/advice.h"
#include "viewer/explain/debrief.h"
#include "viewer/text/problems.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/tab_order.h"

namespace acies::planner {

using namespace viewer;

namespace {

/// Names the largest contingents only, so that a line of a hundred leaves room for its rules.
QString menText(const GameConfig &config, const Army &army, const Men &men)
{
    constexpr std::size_t mostNamed = 2;
    std::vector<std::pair<int, int>> sorted(men.begin(), men.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<int, int>::second);
    QStringList parts;
    std::int64_t others = 0;
    for (std::size_t i = 0; const auto &[contingent, soldiers] : sorted)
        if (i++ < mostNamed || sorted.size() == mostNamed + 1)
            parts << countText(soldiers) + ' ' + troopsName(config, army.contingents[contingent]).left(40);
        else
            others += soldiers;
    if (others > 0)
        parts << Words::tr("%1 others").arg(countText(others));
    return parts.isEmpty() ? Words::tr("This army has no troops for it.") : parts.join(", ");
}

} // namespace

LinePanel::LinePanel(BattleDocument &document, const PlanMap &map, const RehearsalBar &rehearsals,
                     const LastBattleFeedback &feedback, const RuleMenus::Explain &explain)
    : m_document(document), m_map(map), m_rehearsals(rehearsals), m_feedback(feedback),
      m_form(
          document, "Line",
          [this] {
              return m_shown && m_document.tactic().has(*m_shown) ? &m_document.tactic().line(*m_shown) : nullptr;
          },
          [this](const auto &change, const QString &gesture) {
              m_document.editPlan(
                  tr("Change a line"), [&](Tactic &tactic) { change(tactic.line(m_shown.value())); }, gesture);
          })
{
    named("lineName", tr("The line's name"), m_name)->setMaxLength(60);
    m_troops->setObjectName("lineTroops");
    m_lastBattle->setObjectName("lineLastBattle");
    m_otherwise->setText(tr("Until a rule applies, the line defends."));
    QVBoxLayout *body = column({m_lastBattle, m_otherwise}, 6);
    body->insertLayout(0, makeShape());
    for (int i = 0; RuleCard *&card : m_cards) {
        card = new RuleCard(document, explain);
        card->setObjectName(QString("rule%1").arg(++i));
        body->addWidget(card);
    }
    body->addWidget(m_add);
    m_body->setLayout(body);
    QVBoxLayout *sheet = column({m_name, m_troops, m_body, new AdvancedOptions(document), nullptr}, 3);
    sheet->insertLayout(0, m_warnings);
    sheet->setContentsMargins(12, 8, 12, 4);
    m_area = scrollAreaOf(sheet);
    setLayout(column({m_area}));

    document.follow(&BattleDocument::selectionChanged, this, &LinePanel::showRules);
    connect(&map, &Preview::deployed, this, &LinePanel::showRemarks);
    connect(&map, &Preview::deployed, this, &LinePanel::showWarnings);
    connect(&rehearsals, &RehearsalBar::rehearsed, this, &LinePanel::showRemarks);
    connect(&feedback, &LastBattleFeedback::changed, this, &LinePanel::showRemarks);
    connect(m_add, &QPushButton::clicked, this, &LinePanel::addRuleToLine);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        const bool isModified = m_name->isModified();
        m_name->setModified(false);
        if (isModified && m_shown && m_document.tactic().has(*m_shown))
            m_document.editPlan(tr("Name a line"), [this](Tactic &tactic) {
                renameLine(tactic, *m_shown, m_name->text().simplified().toStdString());
            });
        showRules();
    });
}

QLayout *LinePanel::makeShape()
{
    QHBoxLayout *layout = row({}, 6);
    for (QDoubleSpinBox *box : {m_form.number("depth", tr("Blocks deep"), m_form[&Line::depth]),
                                m_form.number("spread", tr("Width"), m_form[&Line::spread], " ×", 1),
                                m_form.number("setback_m", tr("Set back"), m_form[&Line::setbackMetres], tr(" m"))}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addLayout(column({label(box->accessibleName(), "small"), box}, 1), 1);
    }
    return layout;
}

void LinePanel::addRuleToLine()
{
    int added = 0;
    m_document.editPlan(tr("Add a rule"), [&](Tactic &tactic) {
        Line &line = tactic.line(m_document.selection().value());
        Rule rule;
        if (!line.rules.empty())
            rule.order = line.rules.back().order == Order::MeleeAttack ? Order::FlankAttack : Order::MeleeAttack;
        added = addRule(line, rule);
    });
    light(added);
}

void LinePanel::light(int rule)
{
    for (RuleCard *card : m_cards) {
        const bool isLit = !card->isHidden() && card->index() == rule;
        card->setLit(isLit);
        if (isLit)
            m_area->ensureWidgetVisible(card, 0, 4);
    }
}

void LinePanel::focusRules()
{
    setFocus(); // The search starts after the focus, which may already be in the first rule.
    if (!focusNextInLayoutOrder(*m_cards.front(), true))
        m_add->setFocus(Qt::TabFocusReason);
}

void LinePanel::showName(const QString &name)
{
    if (m_name->text() == name)
        return;
    m_name->setText(name);
    m_name->setCursorPosition(0);
}

void LinePanel::showRules()
{
    const std::optional<LinePlace> place = m_document.selection();
    const bool isAnother = std::exchange(m_shown, place) != place;
    m_name->setVisible(place.has_value());
    m_body->setVisible(place.has_value());
    if (!place)
        return m_troops->setText(tr("Drag troops from below the map onto your half of the field."));
    for (QWidget *part : std::initializer_list<QWidget *>{m_name, m_body})
        part->setEnabled(m_document.holderOf(place->sector).isEmpty());
    const Tactic &tactic = m_document.tactic();
    const Line &line = tactic.line(*place);
    if (isAnother || !line.name.empty())
        showName(lineName(tactic, *place));
    const Men men = MannedTactic(*m_document.config(), m_document.army(), tactic).menOf(*place);
    m_troops->setText(linePosition(tactic, *place) + " · " + menText(*m_document.config(), m_document.army(), men));
    m_form.refresh();
    const std::vector<int> order = rulesInOrderOfTime(line);
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        m_cards[i]->setVisible(i < order.size());
        if (i < order.size())
            m_cards[i]->showRule(order[i]);
    }
    if (isAnother)
        light(-1);
    m_otherwise->setVisible(std::ranges::none_of(line.rules, isOpening));
    m_add->setText(order.size() < m_cards.size() ? tr("+ Add a rule, or drag an arrow")
                                                 : tr("A line has at most %1 rules").arg(m_cards.size()));
    m_add->setEnabled(order.size() < m_cards.size());
    showRemarks();
}

QString LinePanel::forecastOf(LinePlace place, int rule) const
{
    const Line &line = m_document.tactic().line(place);
    QStringList parts;
    if (const Rehearsal *rehearsal = m_rehearsals.rehearsal())
        for (const RuleTiming &timing : rehearsal->timings) {
            if (timing.line != place || timing.rule != rule)
                continue;
            const auto usual = [](const std::vector<Seconds> &times) {
                return clockText((times[times.size() / 2] + 5) / 10 * 10);
            };
            const QString battles = countText(rehearsal->battles);
            if (timing.starts.empty())
                parts << tr("Applies in none of %1 rehearsals.").arg(battles);
            else if (!isOpening(line.rules[rule]))
                parts << tr("Applies in %1 of %2 rehearsals, at about %3.")
                             .arg(countText(std::ssize(timing.starts)), battles, usual(timing.starts));
            if (!timing.arrivals.empty())
                parts << tr("In place by %1.").arg(usual(timing.arrivals));
        }
    if (const std::optional<int> winner = earlierWinnerOver(line, rule))
        parts << tr("Rule %1 wins while both apply.").arg(line.rules[*winner].priority);
    else if (const std::vector<int> order = rulesInOrderOfTime(line); order.size() > 1 && order[1] == rule)
        parts << tr("The higher number wins, so it replaces rule %1.").arg(line.rules[order[0]].priority);
    return parts.join(' ');
}

void LinePanel::showRemarks()
{
    const std::optional<LinePlace> place = m_document.selection();
    if (!place || place != m_shown)
        return;
    if (const Band *band = m_map.isCurrent() ? m_map.sketch().bandAt(*place) : nullptr;
        m_map.isCurrent() && !m_name->isModified())
        showName(band != nullptr ? band->name : lineName(m_document.tactic(), *place));
    const LineReport *report = m_feedback.ofLine(*place);
    showIfAny(m_lastBattle, report != nullptr ? briefOutcomeText(*report) : QString());
    m_lastBattle->setToolTip(report != nullptr ? asWrappingToolTip(outcomeText(m_feedback.orderOfBattle(), *report))
                                               : QString());
    const Line &line = m_document.tactic().line(*place);
    for (std::size_t card = 0; const int index : rulesInOrderOfTime(line)) {
        QString warning;
        for (const RuleWarning &flaw : m_map.flaws())
            if (flaw.line == place && flaw.rule == index)
                warning = flawText(*m_document.config(), flaw, line.rules[index]);
        const RuleReport *outcome = m_feedback.ofRule(*place, line.rules[index]);
        m_cards[card++]->showRemarks(
            warning, warning.isEmpty() ? forecastOf(*place, index) : QString(),
            outcome != nullptr
                ? tr("Last battle: %1").arg(uncapitalised(ruleOutcomeText(*outcome, m_feedback.lastTick())))
                : QString());
    }
}

void LinePanel::showWarnings()
{
    clearLayout(*m_warnings);
    for (const Diagnostic &diagnostic : m_map.diagnostics()) {
        if (m_document.tactic().places().empty() && diagnostic.problem == Problem::NoSlot)
            continue;
        QLabel *text = paragraph(problemSentence(diagnostic));
        text->setObjectName("planWarnings");
        QVBoxLayout *layout = column({text}, 6);
        if (diagnostic.problem == Problem::NoSlot) {
            const std::string &category = diagnostic.details[1];
            text->setText(tr("%1 %2 have no slot. They will wait behind the center.")
                              .arg(countText(soldiersOf(*m_document.config(), m_document.army(), category)),
                                   uncapitalised(categoryName(*m_document.config(), category))));
            QPushButton *mend = button("giveLine", tr("Give them a line"), "chip");
            layout->addWidget(mend, 0, Qt::AlignLeft);
            connect(mend, &QPushButton::clicked, this, [this, category] {
                const LinePlace last{Sector::Center,
                                     static_cast<int>(m_document.tactic().sectors[Sector::Center].size())};
                if (hasRoom(m_document.tactic(), Sector::Center))
                    m_document.editPlanAndSelect(
                        Words::tr("Add a line"), [&](Tactic &tactic) { addReserveLine(tactic, category); }, last);
            });
        }
        m_warnings->addWidget(panel("warning", layout, {10, 8, 10, 8}));
    }
}

} // namespace acies::planner
