// The choices for each part of one rule, as menus. The words of a rule's card and the chips on the map share them.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/plan/rules/demo.h"

#include <QMenu>

namespace acies::planner {

/// A copy is cheap, and each menu item keeps one.
class RuleMenus {
public:
    using Explain = std::function<void(const std::optional<Topic> &)>;
    /// The event that starts the rule, or the one that ends it.
    enum class Event : std::uint8_t { Start, End };

    /// `explain` is told what the user points at, and nullopt when a menu closes.
    RuleMenus(BattleDocument &document, LinePlace line, int index, Explain explain)
        : m_document(&document), m_line(line), m_index(index), m_explain(std::move(explain))
    {
    }

    const Rule &rule() const { return m_document->tactic().line(m_line).rules[m_index]; }
    const Condition &condition(Event event) const
    {
        return event == Event::End ? rule().until.value() : static_cast<const Condition &>(rule());
    }
    /// Returns where an event is looked for, such as "in the center" or "for Main line".
    QString scopeText(const Condition &watching) const;
    /// Makes a menu that deletes itself once it has closed.
    QMenu *newMenu(QWidget *parent) const;

    /// With `withScopes`, each event opens a menu of the places in which to look for it.
    void addTriggers(QMenu &menu, Event event, bool withScopes) const;
    void addScopes(QMenu &menu, Event event, Trigger trigger) const;
    void addCategories(QMenu &menu, Event event) const;
    void addAmounts(QMenu &menu, Event event) const;
    void addAwaitedSignals(QMenu &menu, Event event) const;
    void addWatchedPlaces(QMenu &menu, Event event) const;
    /// `waypoint` may be one past the last, for a new one.
    void addWaypoints(QMenu &menu, int waypoint) const;
    void addFacings(QMenu &menu) const;
    void addFormations(QMenu &menu) const;
    void addOrders(QMenu &menu) const;
    void addMoves(QMenu &menu) const;
    void addTargets(QMenu &menu) const;
    void addPace(QMenu &menu) const;
    void addPursuit(QMenu &menu) const;
    void addSignals(QMenu &menu) const;
    void addDelays(QMenu &menu) const;
    /// `time` is `Rule::lasts` or `Rule::every`.
    void addTimes(QMenu &menu, std::optional<Seconds> Rule::*time) const;
    /// Adds the parts that a sentence leaves out while they are not in use, and the commands for the whole rule.
    void addTheRest(QMenu &menu) const;
    /// Adds everything, for a rule that is not shown as a sentence.
    void addAll(QMenu &menu) const;

private:
    using Change = std::function<void(Rule &)>;
    using SetPlace = std::function<void(Rule &, const Place &)>;
    struct Numbers;

    void editLine(const QString &description, const std::function<void(Tactic &, Line &)> &change) const;
    void apply(const Change &change) const;
    /// The item is ticked if it would change nothing.
    QAction *addChoice(QMenu &menu, const QString &text, const Change &change,
                       const std::optional<Topic> &topic = {}) const;
    void explainOnHover(QAction *action, const std::optional<Topic> &topic) const;
    void addNumbers(QMenu &menu, const Numbers &numbers, const std::function<void(Rule &, int)> &set) const;
    void addSignalNames(QMenu &menu, const std::function<void(Rule &, const std::string &)> &set) const;
    void addPlaces(QMenu &menu, const std::optional<Place> &now, bool offersEnemy, const SetPlace &set) const;
    void addFriends(QMenu &menu, const SetPlace &set) const;
    /// Returns a line's own name, or else its position.
    QString nameOfLine(LinePlace place) const;

    BattleDocument *m_document;
    LinePlace m_line;
    int m_index;
    Explain m_explain;
};

} // namespace acies::planner
