#include "planner/plan/rules/rule_card.h"

#include "viewer/widgets/flow_layout.h"
#include "viewer/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QRegularExpression>

namespace acies::planner {

using namespace viewer;
using Event = RuleMenus::Event;

RuleCard::RuleCard(BattleDocument &document, RuleMenus::Explain explain)
    : m_document(document), m_explain(std::move(explain))
{
    withRole("inset", this);
    QToolButton *more = iconButton("more", "plus", tr("Add to this rule, reorder it or remove it"), "quiet");
    more->setIconSize({13, 13});
    m_number->setAlignment(Qt::AlignCenter);
    m_warning->setObjectName("ruleWarning");
    m_forecast->setObjectName("forecast");
    m_lastBattle->setObjectName("lastBattle");
    QVBoxLayout *middle = column({m_warning, m_forecast, m_lastBattle}, 3);
    middle->insertLayout(0, m_sentence);
    QHBoxLayout *layout = row({}, 6);
    layout->addWidget(m_number, 0, Qt::AlignTop);
    layout->addLayout(middle, 1);
    layout->addWidget(more, 0, Qt::AlignTop);
    layout->setContentsMargins(7, 7, 4, 7);
    setLayout(layout);
    connect(more, &QToolButton::clicked, this, [this, more] { openMenu(*more, &RuleMenus::addTheRest); });
}

RuleMenus RuleCard::menus() const { return {m_document, m_document.selection().value(), m_index, m_explain}; }

void RuleCard::openMenu(QWidget &under, const Fill &fill)
{
    QMenu *menu = menus().newMenu(this);
    fill(menus(), *menu);
    menu->popup(under.mapToGlobal(under.rect().bottomLeft()));
}

Word *RuleCard::word(const char *objectName, const QString &title, const QString &words, const Fill &fill,
                     const std::optional<Topic> &topic)
{
    auto *made = new Word(objectName, title, words);
    connect(made, &Word::clicked, this, [this, made, fill] { openMenu(*made, fill); });
    connect(made, &Word::pointedAt, this, [this, topic](bool isPointedAt) {
        if (QApplication::activePopupWidget() == nullptr)
            m_explain(isPointedAt ? topic : std::nullopt);
    });
    return made;
}

void RuleCard::newRow()
{
    m_row = new FlowLayout(4);
    QWidget *holder = panel("", m_row, {});
    m_sentence->addWidget(holder);
    holder->show();
}

void RuleCard::say(const QString &pattern, const std::vector<Word *> &controls)
{
    static const QRegularExpression token(R"(%\d|[^\s%]+)");
    for (const QRegularExpressionMatch &match : token.globalMatch(pattern)) {
        const QString text = match.captured();
        QWidget *widget =
            text.startsWith('%') ? static_cast<QWidget *>(controls.at(text.mid(1).toInt() - 1)) : label(text, "word");
        m_row->addWidget(widget);
        widget->show();
    }
}

/// The event takes the place of the pattern's last number.
void RuleCard::sayCondition(const QString &pattern, Event event, Word *first)
{
    const GameConfig &config = *m_document.config();
    const Condition condition = menus().condition(event);
    const bool ends = event == Event::End;
    const auto filling = [event](void (RuleMenus::*add)(QMenu &, Event) const) {
        return [=](const RuleMenus &menus, QMenu &menu) { (menus.*add)(menu, event); };
    };
    const auto amount = [&] {
        return word(ends ? "untilAmount" : "amount", tr("How much"),
                    condition.percent ? percentText(*condition.percent / 100)
                                      : metresText(condition.distanceMetres.value_or(usualEnemyAtMetres)),
                    filling(&RuleMenus::addAmounts));
    };
    Word *trigger = word(
        ends ? "until" : "when", tr("Event"), phraseOf(condition.when),
        [event](const RuleMenus &menus, QMenu &menu) { menus.addTriggers(menu, event, false); }, condition.when);
    newRow();
    say(pattern, first != nullptr ? std::vector{first, trigger} : std::vector{trigger});
    if (condition.when == Trigger::Signal)
        say("%1",
            {word(ends ? "untilName" : "name", tr("Signal"), translatedText(condition.signalName),
                  filling(&RuleMenus::addAwaitedSignals))});
    if (condition.at)
        say("%1",
            {word(ends ? "untilAt" : "at", tr("Place"), placeText(config, *condition.at),
                  filling(&RuleMenus::addWatchedPlaces))});
    if (condition.at || condition.when == Trigger::EnemyNear)
        say(tr("within %1"), {amount()});
    else if (condition.percent || condition.distanceMetres)
        say(condition.percent ? tr("to %1", "losses mount to 5%") : tr("by %1", "ground is lost by 30 m"), {amount()});
    if (watchesLines(condition.when))
        say("%1",
            {word(ends ? "untilIn" : "in", tr("Where the event is looked for"), menus().scopeText(condition),
                  [event, when = condition.when](const RuleMenus &menus, QMenu &menu) {
                      menus.addScopes(menu, event, when);
                  })});
    if (!condition.of.empty())
        say(traitsOf(condition.when).of == Whose::Ours ? tr("counting our %1") : tr("counting their %1"),
            {word(ends ? "untilOf" : "of", tr("Troops"), uncapitalised(categoryName(config, condition.of)),
                  filling(&RuleMenus::addCategories))});
}

void RuleCard::sayJourney(const Rule &rule)
{
    for (int i = 0; i < std::ssize(rule.to); ++i) {
        const Place &place = rule.to[i];
        const bool escorts = !place.friendName.empty() && i + 1 == std::ssize(rule.to);
        newRow();
        say(escorts      ? tr("keep station on %1")
                : i == 0 ? tr("go to %1")
                         : tr("then to %1"),
            {word(
                qPrintable("to" + QString::number(i + 1)), tr("Place"), placeText(*m_document.config(), place),
                [i](const RuleMenus &menus, QMenu &menu) { menus.addWaypoints(menu, i); }, clauseOf(place))});
    }
    if (rule.face || rule.formation != Formation::Line)
        newRow();
    if (rule.face)
        say(tr("face %1"), {word("face", tr("Facing"), phraseOf(*rule.face), &RuleMenus::addFacings, Clause::Face)});
    if (rule.formation != Formation::Line)
        say(tr("form %1"),
            {word("formation", tr("Formation"), phraseOf(rule.formation), &RuleMenus::addFormations, rule.formation)});
}

void RuleCard::sayOrder(const Rule &rule)
{
    const GameConfig &config = *m_document.config();
    const bool comesLater = !rule.to.empty() || rule.face || rule.formation != Formation::Line;
    newRow();
    say(comesLater ? tr("and %1") : tr("then %1"),
        {word("order", tr("Order"), uncapitalised(nameOf(rule.order)), &RuleMenus::addOrders, rule.order)});
    if (traitsOf(rule.order).takesDistance)
        say("%1",
            {word("move_m", tr("How far"), metresText(rule.moveMetres.value_or(config.combat.orders.moveMetres)),
                  &RuleMenus::addMoves)});
    if (!rule.target.empty())
        say(tr("going for their %1"),
            {word("target", tr("Preferred target"), uncapitalised(categoryName(config, rule.target)),
                  &RuleMenus::addTargets)});
    if (rule.hurry)
        say("%1", {word("hurry", tr("Pace"), tr("at a run"), &RuleMenus::addPace)});
    if (!rule.pursues)
        say("%1", {word("pursue", tr("Pursuit"), tr("without pursuing"), &RuleMenus::addPursuit, Clause::NoPursuit)});
    if (!rule.signal.empty()) {
        newRow();
        say(tr("and give the signal %1"),
            {word("signal", tr("Signal"), translatedText(rule.signal), &RuleMenus::addSignals, Trigger::Signal)});
    }
}

void RuleCard::sayEnding(const Rule &rule)
{
    const auto timeWord = [&](const char *name, std::optional<Seconds> Rule::*time) {
        return word(name, tr("Time"), delayText((rule.*time).value_or(0)),
                    [time](const RuleMenus &menus, QMenu &menu) { menus.addTimes(menu, time); });
    };
    if (rule.lasts || rule.every)
        newRow();
    if (rule.lasts)
        say(tr("for %1", "for 5 min"), {timeWord("for_s", &Rule::lasts)});
    if (rule.every)
        say(tr("every %1"), {timeWord("every_s", &Rule::every)});
    if (rule.until)
        sayCondition(tr("until %1"), Event::End);
}

void RuleCard::showRule(int index)
{
    m_index = index;
    const Rule rule = menus().rule();
    const GameConfig &config = *m_document.config();
    m_number->setNum(rule.priority);
    m_number->setStyleSheet("background: " + theme().sides[m_document.side()].name());
    setAccessibleName(tr("Rule %1: %2").arg(countText(rule.priority), ruleText(config, rule)));
    Tactic alone;
    alone.sectors[Sector::Left] = {{{}, {rule}}};
    const QString shown = toQt(tacticText(alone)) + accessibleName() + menus().scopeText(rule)
        + menus().scopeText(rule.until.value_or(Condition())) + metresText(config.combat.orders.moveMetres);
    if (std::exchange(m_shown, shown) == shown)
        return;
    const QString focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget()->objectName() : QString();
    if (!focused.isEmpty())
        findChild<QWidget *>("more")->setFocus();
    for (Word *old : findChildren<Word *>())
        old->setObjectName({});
    clearLayout(*m_sentence);
    if (rule.after > 0)
        sayCondition(tr("%1 after %2"), Event::Start,
                     word("after_s", tr("Delay"), delayText(rule.after), &RuleMenus::addDelays));
    else
        sayCondition(tr("When %1"), Event::Start);
    sayJourney(rule);
    sayOrder(rule);
    sayEnding(rule);
    if (auto *again = focused.isEmpty() ? nullptr : findChild<QWidget *>(focused))
        again->setFocus();
}

void RuleCard::showRemarks(const QString &warning, const QString &forecast, const QString &lastBattle)
{
    showIfAny(m_warning, warning);
    showIfAny(m_forecast, forecast);
    showIfAny(m_lastBattle, lastBattle);
}

void RuleCard::setLit(bool isLit)
{
    m_isLit = isLit;
    update();
}

void RuleCard::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    if (!m_isLit)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().highlight, 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
}

} // namespace acies::planner
