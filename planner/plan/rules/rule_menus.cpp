#include "planner/plan/rules/rule_menus.h"

#include "planner/plan/formation/edits.h"
#include "planner/plan/rules/rule_edits.h"
#include "sim/base/limits.h"
#include "viewer/widgets/controls.h"

#include <QApplication>
#include <QInputDialog>

namespace acies::planner {

using namespace viewer;

namespace {

Condition &conditionIn(Rule &rule, RuleMenus::Event event)
{
    if (event == RuleMenus::Event::Start)
        return rule;
    return rule.until ? *rule.until : rule.until.emplace();
}

QString wholeMetresText(int metres) { return metresText(static_cast<float>(metres)); }

} // namespace

/// The usual values of a number, and how to ask for any other.
struct RuleMenus::Numbers {
    std::vector<int> usual;
    std::function<QString(int)> textOf;
    QString question;
    int now = 0;
    int least = 0;
    int most = 0;

    static Numbers ofMetres(std::vector<int> values, float metres, int lowest = 0)
    {
        return {std::move(values),        wholeMetresText, Words::tr("How many metres?"),
                static_cast<int>(metres), lowest,          static_cast<int>(limits::metres)};
    }
    static Numbers ofSeconds(Seconds seconds)
    {
        return {{30, 60, 120, 180, 300, 600, 1200, 1800},
                delayText,
                Words::tr("How many seconds?"),
                seconds,
                1,
                limits::duration};
    }
};

QString RuleMenus::nameOfLine(LinePlace place) const { return lineName(m_document->tactic(), place); }

QString RuleMenus::scopeText(const Condition &watching) const
{
    if (watching.in && watching.line)
        return Words::tr("for %1", "an event is looked for in this line")
            .arg(nameOfLine({sectorOf(*watching.in, m_line.sector), *watching.line - 1}));
    return phraseOf(watching.in, watching.when);
}

QMenu *RuleMenus::newMenu(QWidget *parent) const
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(menu, &QMenu::aboutToHide, parent, [explain = m_explain] { explain({}); });
    // Its items are about the plan as it was when the menu opened.
    QObject::connect(m_document, &BattleDocument::changed, menu, &QWidget::close);
    return menu;
}

void RuleMenus::editLine(const QString &description, const std::function<void(Tactic &, Line &)> &change) const
{
    // The plan may have changed behind a dialog.
    if (m_document->tactic().has(m_line) && m_index < std::ssize(m_document->tactic().line(m_line).rules))
        m_document->editPlan(description, [&](Tactic &tactic) { change(tactic, tactic.line(m_line)); });
}

void RuleMenus::apply(const Change &change) const
{
    editLine(Words::tr("Change a rule"), [&](Tactic &, Line &line) {
        change(line.rules[m_index]);
        normaliseRule(line.rules[m_index]);
    });
}

void RuleMenus::explainOnHover(QAction *action, const std::optional<Topic> &topic) const
{
    if (topic)
        QObject::connect(action, &QAction::hovered, action, [explain = m_explain, topic] { explain(topic); });
}

QAction *RuleMenus::addChoice(QMenu &menu, const QString &text, const Change &change,
                              const std::optional<Topic> &topic) const
{
    QAction *action = menu.addAction(asCaption(text), m_document, [self = *this, change] { self.apply(change); });
    Rule changed = rule();
    change(changed);
    action->setCheckable(true);
    action->setChecked(changed == rule());
    explainOnHover(action, topic);
    return action;
}

void RuleMenus::addNumbers(QMenu &menu, const Numbers &numbers, const std::function<void(Rule &, int)> &set) const
{
    for (const int value : numbers.usual)
        addChoice(menu, numbers.textOf(value), [=](Rule &edited) { set(edited, value); });
    menu.addAction(Words::tr("Another number…"), m_document, [self = *this, numbers, set] {
        bool isGiven = false;
        const int value = QInputDialog::getInt(QApplication::activeWindow(), Words::tr("Change a rule"),
                                               numbers.question, numbers.now, numbers.least, numbers.most, 1, &isGiven);
        if (isGiven)
            self.apply([&](Rule &edited) { set(edited, value); });
    });
}

void RuleMenus::addTriggers(QMenu &menu, Event event, bool withScopes) const
{
    using enum Trigger;
    constexpr std::array inOrderOfTime{BattleStart,     InPlace,    Signal,   EnemyAt,         RangedPhase,
                                       EnemyNear,       MeleePhase, Lull,     Flanked,         PushedBack,
                                       OutOfAmmunition, Losses,     Wavering, FriendlyRetreat, EnemyRetreat,
                                       LineAheadBroken, SectorWon};
    static_assert(inOrderOfTime.size() == countOf<Trigger>);
    for (const Trigger trigger : inOrderOfTime) {
        if (event == Event::End && trigger == BattleStart) {
            addChoice(menu, Words::tr("a higher rule applies"), [](Rule &edited) { edited.until.reset(); });
        } else if (withScopes && watchesLines(trigger)) {
            QMenu *scopes = menu.addMenu(phraseOf(trigger));
            explainOnHover(scopes->menuAction(), trigger);
            addScopes(*scopes, event, trigger);
        } else {
            addChoice(
                menu, phraseOf(trigger), [=](Rule &edited) { conditionIn(edited, event).when = trigger; }, trigger);
        }
    }
}

void RuleMenus::addScopes(QMenu &menu, Event event, Trigger trigger) const
{
    const auto add = [&](std::optional<Scope> scope, std::optional<int> line) {
        Condition wanted;
        std::tie(wanted.when, wanted.in, wanted.line) = std::tie(trigger, scope, line);
        addChoice(menu, scopeText(wanted), [=](Rule &edited) {
            Condition &own = conditionIn(edited, event);
            if (own.when != trigger)
                own.distanceMetres.reset();
            std::tie(own.when, own.in, own.line) = std::tie(trigger, scope, line);
        });
    };
    add({}, {});
    for (const Scope scope : valuesOf<Scope>())
        add(scope, {});
    menu.addSeparator();
    for (const LinePlace place : m_document->tactic().places())
        add(scopeOf(place.sector), place.index + 1);
}

void RuleMenus::addCategories(QMenu &menu, Event event) const
{
    addChoice(menu, Words::tr("any troops"), [=](Rule &edited) { conditionIn(edited, event).of.clear(); });
    for (const Category &category : m_document->config()->categories)
        addChoice(menu, uncapitalised(translatedText(category.name)),
                  [=, id = category.id](Rule &edited) { conditionIn(edited, event).of = id; });
}

void RuleMenus::addAmounts(QMenu &menu, Event event) const
{
    const Condition &own = condition(event);
    if (traitsOf(own.when).takesPercent)
        addNumbers(menu,
                   {{2, 5, 10, 15, 20, 30, 50},
                    [](int value) { return percentText(value / 100.0); },
                    Words::tr("What percentage?"),
                    static_cast<int>(own.percent.value_or(0)),
                    0,
                    100},
                   [=](Rule &edited, int value) { conditionIn(edited, event).percent = static_cast<float>(value); });
    else
        addNumbers(
            menu, Numbers::ofMetres({30, 50, 100, 150, 200, 300, 500}, own.distanceMetres.value_or(usualEnemyAtMetres)),
            [=](Rule &edited, int value) { conditionIn(edited, event).distanceMetres = static_cast<float>(value); });
}

void RuleMenus::addSignalNames(QMenu &menu, const std::function<void(Rule &, const std::string &)> &set) const
{
    std::vector<std::string> names = m_document->tactic().signalNames();
    for (const std::string &usual : {std::string("horn"), Words::tr("flag", "a signal").toStdString()})
        if (!m_document->tactic().signalIndex(usual))
            names.push_back(usual);
    for (const std::string &name : names)
        addChoice(menu, translatedText(name), [=](Rule &edited) { set(edited, name); }, Trigger::Signal);
    menu.addAction(Words::tr("Another name…"), m_document, [self = *this, set] {
        const QString name = QInputDialog::getText(QApplication::activeWindow(), Words::tr("Change a rule"),
                                                   Words::tr("What is the signal called?"))
                                 .simplified();
        if (!name.isEmpty())
            self.apply([&](Rule &edited) { set(edited, name.toStdString()); });
    });
}

void RuleMenus::addAwaitedSignals(QMenu &menu, Event event) const
{
    addSignalNames(menu, [=](Rule &edited, const std::string &name) { conditionIn(edited, event).signalName = name; });
}

void RuleMenus::addSignals(QMenu &menu) const
{
    addChoice(menu, Words::tr("no signal"), [](Rule &edited) { edited.signal.clear(); });
    addSignalNames(menu, [](Rule &edited, const std::string &name) { edited.signal = name; });
}

/// A line that has no name is given one, since a rule can follow a line only by its name.
void RuleMenus::addFriends(QMenu &menu, const SetPlace &set) const
{
    for (const LinePlace other : m_document->tactic().places()) {
        if (other == m_line)
            continue;
        const auto follow = [self = *this, other, set](Tactic &tactic, Line &line) {
            if (tactic.line(other).name.empty())
                renameLine(tactic, other, self.nameOfLine(other).toStdString());
            Place place;
            place.friendName = tactic.line(other).name;
            place.aheadMetres = -2 * blockMetres;
            set(line.rules[self.m_index], place);
        };
        explainOnHover(menu.addAction(asCaption(nameOfLine(other)), m_document,
                                      [self = *this, follow] { self.editLine(Words::tr("Change a rule"), follow); }),
                       Clause::ToFriend);
    }
    menu.setEnabled(!menu.isEmpty());
}

void RuleMenus::addPlaces(QMenu &menu, const std::optional<Place> &now, bool offersEnemy, const SetPlace &set) const
{
    const GameConfig &config = *m_document->config();
    const auto add = [&](QMenu &to, const std::function<void(Place &)> &fill) {
        Place place;
        fill(place);
        addChoice(to, placeText(config, place), [=](Rule &edited) { set(edited, place); }, clauseOf(place));
    };
    const std::vector<Landmark> &landmarks = m_document->battle().field.landmarks;
    QMenu &named = landmarks.size() > 6 ? *menu.addMenu(Words::tr("a landmark")) : menu;
    for (const Landmark &landmark : landmarks)
        add(named, [&](Place &place) { place.landmark = landmark.name; });
    add(menu, [](Place &place) { place.ground = hillId; });
    QMenu *grounds = menu.addMenu(Words::tr("other ground"));
    add(*grounds, [](Place &place) { place.ground = bridgeId; });
    for (const GroundKind &kind : config.terrain)
        if (kind.passable && kind.id != config.combat.openGround)
            add(*grounds, [&](Place &place) { place.ground = kind.id; });
    addFriends(*menu.addMenu(Words::tr("a friendly line")), set);
    for (const EnemyPart part : valuesOf<EnemyPart>())
        if (offersEnemy)
            add(menu, [&](Place &place) { place.enemy = part; });
    add(menu, [](Place &) {});
    menu.addSeparator();
    const Place from = now.value_or(Place());
    for (const auto &[title, member] : {std::pair(Words::tr("how far ahead"), &Place::aheadMetres),
                                        {Words::tr("how far to the right"), &Place::rightMetres}}) {
        QMenu *distances = menu.addMenu(title);
        explainOnHover(distances->menuAction(), Clause::ToPoint);
        addNumbers(*distances,
                   Numbers::ofMetres({500, 300, 200, 100, 0, -100, -200, -300, -500}, from.*member,
                                     -static_cast<int>(limits::metres)),
                   [from, set, offset = member](Rule &edited, int value) {
                       Place moved = from;
                       moved.*offset = static_cast<float>(value);
                       set(edited, moved);
                   });
    }
}

void RuleMenus::addWatchedPlaces(QMenu &menu, Event event) const
{
    addPlaces(menu, condition(event).at, false,
              [=](Rule &edited, const Place &place) { conditionIn(edited, event).at = place; });
}

void RuleMenus::addWaypoints(QMenu &menu, int waypoint) const
{
    const bool exists = waypoint < std::ssize(rule().to);
    addPlaces(menu, exists ? std::optional(rule().to[waypoint]) : std::nullopt, true,
              [=](Rule &edited, const Place &place) {
                  (waypoint < std::ssize(edited.to) ? edited.to[waypoint] : edited.to.emplace_back()) = place;
              });
    if (exists)
        addChoice(menu, Words::tr("leave this place out"),
                  [=](Rule &edited) { edited.to.erase(edited.to.begin() + waypoint); });
}

void RuleMenus::addFacings(QMenu &menu) const
{
    addChoice(menu, Words::tr("as it stands"), [](Rule &edited) { edited.face.reset(); });
    for (const Facing facing : valuesOf<Facing>())
        addChoice(menu, phraseOf(facing), [=](Rule &edited) { edited.face = facing; }, Clause::Face);
}

void RuleMenus::addFormations(QMenu &menu) const
{
    for (const Formation formation : valuesOf<Formation>())
        addChoice(menu, phraseOf(formation), [=](Rule &edited) { edited.formation = formation; }, formation);
}

void RuleMenus::addOrders(QMenu &menu) const
{
    using enum Order;
    constexpr std::array forwardFirst{Defend,   Advance,  MeleeAttack, FlankAttack,  RangedAttack,
                                      Skirmish, FallBack, Withdraw,    FeignRetreat, Retreat};
    static_assert(forwardFirst.size() == countOf<Order>);
    for (const Order order : forwardFirst)
        addChoice(menu, nameOf(order), [=](Rule &edited) { edited.order = order; }, order);
}

void RuleMenus::addMoves(QMenu &menu) const
{
    addNumbers(menu,
               Numbers::ofMetres({50, 100, 150, 200, 300, 400, 600},
                                 rule().moveMetres.value_or(m_document->config()->combat.orders.moveMetres)),
               [](Rule &edited, int value) { edited.moveMetres = static_cast<float>(value); });
}

void RuleMenus::addTargets(QMenu &menu) const
{
    addChoice(menu, Words::tr("the best target"), [](Rule &edited) { edited.target.clear(); });
    for (const Category &category : m_document->config()->categories)
        addChoice(menu, uncapitalised(translatedText(category.name)),
                  [id = category.id](Rule &edited) { edited.target = id; });
}

void RuleMenus::addPace(QMenu &menu) const
{
    addChoice(menu, Words::tr("At a run (more tiring)"), [hurry = !rule().hurry](Rule &edited) {
        edited.hurry = hurry;
    })->setChecked(rule().hurry);
}

void RuleMenus::addPursuit(QMenu &menu) const
{
    addChoice(
        menu, nameOf(Clause::NoPursuit), [pursues = !rule().pursues](Rule &edited) { edited.pursues = pursues; },
        Clause::NoPursuit)
        ->setChecked(!rule().pursues);
}

void RuleMenus::addDelays(QMenu &menu) const
{
    addChoice(menu, Words::tr("at once"), [](Rule &edited) { edited.after = 0; });
    addNumbers(menu, Numbers::ofSeconds(rule().after), [](Rule &edited, int value) { edited.after = value; });
}

void RuleMenus::addTimes(QMenu &menu, std::optional<Seconds> Rule::*time) const
{
    addChoice(menu, time == &Rule::lasts ? Words::tr("no limit") : Words::tr("never"),
              [=](Rule &edited) { (edited.*time).reset(); });
    addNumbers(menu, Numbers::ofSeconds((rule().*time).value_or(60)),
               [=](Rule &edited, int value) { edited.*time = value; });
}

void RuleMenus::addTheRest(QMenu &menu) const
{
    const Rule &own = rule();
    const auto submenu = [&](const QString &title, const std::optional<Topic> &topic = {}) -> QMenu & {
        QMenu *added = menu.addMenu(title);
        explainOnHover(added->menuAction(), topic);
        return *added;
    };
    if (std::ssize(own.to) < limits::waypoints)
        addWaypoints(submenu(own.to.empty() ? Words::tr("First go to") : Words::tr("Then go on to"), Clause::ToGround),
                     static_cast<int>(own.to.size()));
    addFacings(submenu(Words::tr("Face"), Clause::Face));
    addFormations(submenu(Words::tr("Form")));
    addTargets(submenu(Words::tr("Go for")));
    addPace(menu);
    addPursuit(menu);
    addSignals(submenu(Words::tr("Give a signal"), Trigger::Signal));
    menu.addSeparator();
    if (traitsOf(own.when).of != Whose::Nobodys)
        addCategories(submenu(Words::tr("Count only")), Event::Start);
    addDelays(submenu(Words::tr("Wait first")));
    addTriggers(submenu(Words::tr("Until"), Clause::Until), Event::End, false);
    addTimes(submenu(Words::tr("Last for")), &Rule::lasts);
    addTimes(submenu(Words::tr("Repeat every")), &Rule::every);
    menu.addSeparator();
    const std::vector<Rule> &rules = m_document->tactic().line(m_line).rules;
    for (const int step : {1, -1})
        menu.addAction(step > 0 ? Words::tr("Let it win over the next higher rule")
                                : Words::tr("Let the next lower rule win over it"),
                       m_document,
                       [self = *this, step] {
                           self.editLine(Words::tr("Reorder the rules"),
                                         [&](Tactic &, Line &line) { shiftRule(line, self.m_index, step); });
                       })
            ->setEnabled(std::ranges::any_of(
                rules, [&](const Rule &other) { return (other.priority - own.priority) * step > 0; }));
    menu.addAction(Words::tr("Remove this rule"), m_document, [self = *this] {
        self.editLine(Words::tr("Remove a rule"),
                      [&](Tactic &, Line &line) { line.rules.erase(line.rules.begin() + self.m_index); });
    });
}

void RuleMenus::addAll(QMenu &menu) const
{
    addTriggers(*menu.addMenu(Words::tr("When")), Event::Start, true);
    if (traitsOf(rule().when).takesDistance || traitsOf(rule().when).takesPercent)
        addAmounts(*menu.addMenu(traitsOf(rule().when).takesPercent ? Words::tr("How many") : Words::tr("How far")),
                   Event::Start);
    addOrders(*menu.addMenu(Words::tr("Order")));
    menu.addSeparator();
    addTheRest(menu);
}

} // namespace acies::planner
