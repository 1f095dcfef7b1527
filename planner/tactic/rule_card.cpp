#include "planner/tactic/rule_card.h"

#include "planner/tactic/edits.h"
#include "sim/model/limits.h"
#include "viewer/text/terms.h"

#include <QCheckBox>

namespace acies {
namespace {

/// In a spin box, 0 stands for "none".
std::optional<int> unlessZero(const QVariant &value)
{
    return value.toInt() > 0 ? std::optional(value.toInt()) : std::nullopt;
}

} // namespace

RuleCard::RuleCard(Desk &desk)
    : m_desk(desk), m_raise(iconButton("raise", "chevron_up", tr("Raise its priority"), "quiet")),
      m_lower(iconButton("lower", "chevron_down", tr("Lower its priority"), "quiet"))
{
    withRole("inset", this);
    QWidget *sentence = makeSentence();
    QWidget *details = makeDetails();
    QToolButton *removing = iconButton("removeRule", "close", tr("Remove this rule"), "quiet");
    QToolButton *more = iconButton("more", "more", tr("Timing, target and pace"), "quiet");
    more->setCheckable(true);
    details->hide();
    m_priority->setAlignment(Qt::AlignCenter);
    for (QToolButton *small : {m_raise, m_lower, removing, more})
        small->setIconSize({13, 13});

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(4, 8, 4, 8);
    grid->setHorizontalSpacing(3);
    grid->addLayout(column({m_raise, m_priority, m_lower}, 0), 0, 0, Qt::AlignVCenter);
    grid->addWidget(sentence, 0, 1);
    grid->addLayout(column({removing, nullptr, more}, 0), 0, 2);
    grid->addWidget(details, 1, 1);
    grid->setColumnStretch(1, 1);

    connect(more, &QToolButton::toggled, details, &QWidget::setVisible);
    connect(m_raise, &QToolButton::clicked, this,
            [this] { editLine(tr("Raise a rule"), [this](Line &line) { shiftRule(line, m_index, 1); }); });
    connect(m_lower, &QToolButton::clicked, this,
            [this] { editLine(tr("Lower a rule"), [this](Line &line) { shiftRule(line, m_index, -1); }); });
    connect(removing, &QToolButton::clicked, this, [this] {
        editLine(tr("Remove a rule"), [this](Line &line) { line.rules.erase(line.rules.begin() + m_index); });
    });
}

QComboBox *RuleCard::choice(const char *name, const QString &title, const Read &read, const Write &write)
{
    auto *box = named(name, title, new QComboBox);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(16);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_mirrors.emplace_back([box, read](const Rule &rule) { box->setCurrentIndex(box->findData(read(rule))); });
    connect(box, &QComboBox::activated, this, [this, box, write] { editRule(write, box->currentData()); });
    return box;
}

QDoubleSpinBox *RuleCard::number(const char *name, const QString &title, double most, const QString &unit,
                                 const Read &read, const Write &write)
{
    auto *box = named(name, title, new QDoubleSpinBox);
    box->setRange(0, most);
    box->setDecimals(0);
    box->setSingleStep(most > 100 ? 10 : 1);
    box->setSuffix(unit);
    box->setKeyboardTracking(false);
    box->setToolTip(title);
    m_mirrors.emplace_back([box, read](const Rule &rule) {
        const QSignalBlocker quiet(box);
        box->setValue(read(rule).toDouble());
    });
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, name, write](double value) { editRule(write, value, name + QString::number(m_index)); });
    return box;
}

QWidget *RuleCard::makeSentence()
{
    QComboBox *when = choice(
        "when", tr("Event"), [](const Rule &rule) { return static_cast<int>(rule.when); },
        [](Rule &rule, const QVariant &value) { rule.when = static_cast<Event>(value.toInt()); });
    for (const Event event : valuesOf<Event>())
        when->addItem(phraseOf(event), static_cast<int>(event));
    QComboBox *where = choice(
        "in", tr("Where the event is looked for"),
        [](const Rule &rule) { return rule.in ? static_cast<int>(*rule.in) : -1; },
        [](Rule &rule, const QVariant &value) {
            rule.in = value.toInt() < 0 ? std::nullopt : std::optional(static_cast<Scope>(value.toInt()));
        });
    where->addItem({}, -1);
    for (const Scope scope : valuesOf<Scope>())
        where->addItem(phraseOf(scope, Event::BattleStart), static_cast<int>(scope));
    QDoubleSpinBox *distance = number(
        "distance", tr("Distance"), limits::metres, tr(" m"),
        [](const Rule &rule) { return rule.distanceMetres.value_or(0); },
        [](Rule &rule, const QVariant &value) { rule.distanceMetres = value.toFloat(); });
    QDoubleSpinBox *percent = number(
        "percent", tr("Share of the soldiers"), 100, "%", [](const Rule &rule) { return rule.percent.value_or(0); },
        [](Rule &rule, const QVariant &value) { rule.percent = value.toFloat(); });
    QComboBox *order = choice(
        "order", tr("Order"), [](const Rule &rule) { return static_cast<int>(rule.order); },
        [](Rule &rule, const QVariant &value) { rule.order = static_cast<Order>(value.toInt()); });
    for (const Order each : valuesOf<Order>())
        order->addItem(nameOf(each), static_cast<int>(each));
    connect(order, &QComboBox::highlighted, this, [this](int index) { Q_EMIT orderInView(static_cast<Order>(index)); });
    QDoubleSpinBox *move = number(
        "move", tr("How far"), limits::metres, tr(" m"),
        [this](const Rule &rule) { return rule.moveMetres.value_or(m_desk.config()->combat.orders.moveMetres); },
        [](Rule &rule, const QVariant &value) { rule.moveMetres = value.toFloat(); });
    m_mirrors.emplace_back([=](const Rule &rule) {
        where->setItemText(0, phraseOf(std::nullopt, rule.when));
        where->setVisible(rule.when != Event::BattleStart);
        distance->setVisible(takesDistance(rule.when));
        percent->setVisible(rule.when == Event::Losses);
        move->setVisible(takesDistance(rule.order));
    });

    auto *sentence = new QWidget;
    auto *grid = new QGridLayout(sentence);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    grid->addWidget(label(tr("When"), "muted"), 0, 0);
    grid->addLayout(row({when, distance, percent}, 4), 0, 1);
    grid->addWidget(where, 1, 1);
    grid->addWidget(label(tr("then"), "muted"), 2, 0);
    grid->addLayout(row({order, move}, 4), 2, 1);
    return sentence;
}

QWidget *RuleCard::makeDetails()
{
    auto *details = new QWidget;
    auto *form = new QFormLayout(details);
    form->setContentsMargins({});
    form->setSpacing(5);
    const auto add = [form](QDoubleSpinBox *box, const QString &ifZero) {
        box->setSpecialValueText(ifZero);
        form->addRow(label(box->accessibleName(), "muted"), box);
        return box;
    };
    add(number(
            "after", tr("Starts after"), limits::duration, tr(" s"), [](const Rule &rule) { return rule.after; },
            [](Rule &rule, const QVariant &value) { rule.after = value.toInt(); }),
        tr("at once"));
    add(number(
            "lasts", tr("Lasts for"), limits::duration, tr(" s"),
            [](const Rule &rule) { return rule.lasts.value_or(0); },
            [](Rule &rule, const QVariant &value) { rule.lasts = unlessZero(value); }),
        tr("good"));
    add(number(
            "every", tr("Repeats every"), limits::duration, tr(" s"),
            [](const Rule &rule) { return rule.every.value_or(0); },
            [](Rule &rule, const QVariant &value) { rule.every = unlessZero(value); }),
        tr("never"));
    QDoubleSpinBox *line = add(number(
                                   "line", tr("Watches line"), limits::linesPerSector, {},
                                   [](const Rule &rule) { return rule.line.value_or(0); },
                                   [](Rule &rule, const QVariant &value) { rule.line = unlessZero(value); }),
                               tr("any"));
    QComboBox *target = choice(
        "targetCategory", tr("Goes first for"), [](const Rule &rule) { return toQt(rule.target); },
        [](Rule &rule, const QVariant &value) { rule.target = value.toString().toStdString(); });
    form->addRow(label(target->accessibleName(), "muted"), target);
    connect(&m_desk, &Desk::opened, this, [this, target] {
        target->clear();
        target->addItem(tr("the best target"), QString(""));
        for (const Category &category : m_desk.config()->categories)
            target->addItem(toQt(category.name), toQt(category.id));
    });
    auto *hurry = named("hurry", tr("At a run"), new QCheckBox(tr("At a run, and so more tired")));
    form->addRow(hurry);
    connect(hurry, &QCheckBox::clicked, this,
            [this](bool on) { editRule([](Rule &rule, const QVariant &value) { rule.hurry = value.toBool(); }, on); });
    m_mirrors.emplace_back([hurry, line](const Rule &rule) {
        hurry->setChecked(rule.hurry);
        line->setEnabled(rule.in.has_value());
    });
    return details;
}

void RuleCard::showRule(int index, bool isHighest, bool isLowest)
{
    m_index = index;
    const Rule &rule = m_desk.tactic().line(*m_desk.document().selection()).rules[index];
    m_priority->setNum(rule.priority);
    m_raise->setEnabled(!isHighest);
    m_lower->setEnabled(!isLowest);
    setAccessibleName(tr("Rule %1: %2").arg(countText(rule.priority), ruleText(rule)));
    for (const auto &mirror : m_mirrors)
        mirror(rule);
}

void RuleCard::editLine(const QString &description, const std::function<void(Line &)> &change, const QString &gesture)
{
    const std::optional<LinePlace> place = m_desk.document().selection();
    if (place && m_index < std::ssize(m_desk.tactic().line(*place).rules))
        m_desk.document().edit(
            description, [&](Tactic &tactic) { change(tactic.line(*place)); }, gesture);
}

void RuleCard::editRule(const Write &write, const QVariant &value, const QString &gesture)
{
    std::optional<Order> order;
    editLine(
        tr("Change a rule"),
        [&](Line &line) {
            write(line.rules[m_index], value);
            tidy(line.rules[m_index]);
            order = line.rules[m_index].order;
        },
        gesture);
    if (order)
        Q_EMIT orderInView(*order);
}

} // namespace acies
