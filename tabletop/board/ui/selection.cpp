#include "tabletop/board/ui/selection.h"

#include "tabletop/board/core/interpreter.h"
#include "tabletop/board/core/notation.h"
#include "tabletop/board/core/odds.h"
#include "tabletop/board/core/routes.h"
#include "viewer/text/words.h"

namespace acies::tabletop {

using namespace viewer;

namespace {

bool isCell(const BoardItem &item) { return item.first == board::cellSort; }

} // namespace

BoardSelection::BoardSelection(BoardGameDocument &gameDocument) : m_document(gameDocument)
{
    connect(&gameDocument, &BoardGameDocument::changed, this, &BoardSelection::clear);
    clear();
}

void BoardSelection::clear()
{
    m_units = unitsOf(m_document.rules(), m_document.position());
    m_selected.clear();
    m_refusal.clear();
    refresh();
}

std::vector<BoardItem> BoardSelection::itemsOf(const board::Choice &choice) const
{
    std::vector<BoardItem> items;
    for (std::size_t i = firstWritten(choice); i < choice.arguments.size(); ++i) {
        const int sort = typeOfArgument(m_document.rules(), m_document.position(), choice, i).sort;
        const int placement = m_document.rules().sorts[sort].placement;
        for (const int value : choice.arguments[i]) {
            const bool isDrawn = sort == board::cellSort
                ? value != board::none
                : placement != board::none && m_document.position().links[placement].first(value, {});
            if (isDrawn && std::find(items.begin(), items.end(), BoardItem(sort, value)) == items.end())
                items.emplace_back(sort, value);
        }
    }
    std::stable_partition(items.begin(), items.end(), std::not_fn(isCell));
    return items;
}

std::optional<std::vector<BoardItem>> BoardSelection::missingFrom(const board::Choice &choice) const
{
    std::vector<BoardItem> missing = itemsOf(choice);
    for (const BoardItem &item : m_selected) {
        const auto found = std::find(missing.begin(), missing.end(), item);
        if (found == missing.end() || (isCell(item) && found != missing.begin()))
            return std::nullopt;
        missing.erase(found);
    }
    return missing;
}

std::vector<board::Choice> BoardSelection::readyChoices() const
{
    std::vector<board::Choice> choices;
    for (const board::Choice &choice : m_document.choices())
        if (const auto missing = missingFrom(choice); (missing && missing->empty()) || !touchesBoard(choice))
            choices.push_back(choice);
    return choices;
}

std::vector<BoardItem> BoardSelection::subjects() const
{
    std::vector<BoardItem> items;
    const board::Position &position = m_document.position();
    if (std::ranges::count(m_document.choices(), board::Choice::pick, &board::Choice::action) == 0)
        return items;
    const board::Activation &asking = position.stack.back();
    for (const board::Parameter &parameter : m_document.rules().routines[asking.routine].parameters)
        if (!parameter.type.isSet && m_document.rules().sorts[parameter.type.sort].placement != board::none)
            items.emplace_back(parameter.type.sort, position.locals[asking.firstLocal + parameter.slot]);
    return items;
}

bool BoardSelection::hasJustEnteredPhase() const
{
    const board::Move &last = m_document.game().moves()[m_document.shownMove()];
    if (m_document.choices().size() < 2 || last.player != m_document.position().chooser || last.choice.action < 0
        || m_document.position().isInAction())
        return false;
    return m_document.game().positionAfter(m_document.shownMove() - 1).stack != m_document.position().stack;
}

void BoardSelection::refresh()
{
    m_selectable.clear();
    m_routes.clear();
    for (const board::Choice &choice : m_document.choices()) {
        const std::vector<BoardItem> missing = missingFrom(choice).value_or(std::vector<BoardItem>());
        for (const BoardItem &item : missing)
            if (!isCell(item) || item == missing.front())
                m_selectable.insert(item);
    }
    for (const board::Unit &unit : m_units)
        if (m_selected == std::vector{BoardItem(unit.sort, unit.index)})
            m_routes = routesOf(m_document.rules(), m_document.position(), unit);
    Q_EMIT changed();
}

/// If one matching choice includes the units of all the others, as the strongest attack does, selects its units. The
/// user most likely wants that choice.
void BoardSelection::completeSet()
{
    std::vector<BoardItem> largest;
    std::set<BoardItem> all;
    for (const board::Choice &choice : m_document.choices())
        if (const auto missing = missingFrom(choice)) {
            all.insert(missing->begin(), missing->end());
            largest = missing->size() > largest.size() ? *missing : largest;
        }
    if (all.size() == largest.size() && std::none_of(all.begin(), all.end(), isCell))
        m_selected.insert(m_selected.end(), largest.begin(), largest.end());
}

bool BoardSelection::add(const std::vector<BoardItem> &items)
{
    const auto item =
        std::find_if(items.begin(), items.end(), [this](const BoardItem &each) { return m_selectable.contains(each); });
    if (item == items.end())
        return false;
    const bool isFirst = m_selected.empty();
    m_selected.push_back(*item);
    std::vector<board::Choice> fitting;
    for (const board::Choice &choice : m_document.choices())
        if (missingFrom(choice))
            fitting.push_back(choice);
    if (fitting.size() == 1 && missingFrom(fitting[0])->empty()
        && !oddsOf(m_document.rules(), m_document.position(), fitting[0]).rollsDice) {
        play(fitting);
        return true;
    }
    if (isFirst)
        completeSet();
    refresh();
    return true;
}

void BoardSelection::play(const std::vector<board::Choice> &choices)
{
    const std::vector<BoardItem> items = itemsOf(choices.back());
    const int player = m_document.position().chooser;
    const std::vector<board::Activation> dialogue = m_document.position().stack;
    m_document.play(choices);
    if (items.size() == 2 && !isCell(items[0]) && isCell(items[1]) && m_selectable.contains(items[0])
        && m_document.position().chooser == player && m_document.position().stack == dialogue) {
        m_selected = {items[0]};
        refresh();
    }
}

void BoardSelection::click(int cell, bool toCell)
{
    m_refusal.clear();
    std::vector<BoardItem> here;
    for (const board::Unit &unit : m_units)
        if (unit.cell == cell)
            here.emplace_back(unit.sort, unit.index);
    const std::vector<BoardItem> units = here;
    here.emplace_back(board::cellSort, cell);
    const auto taken = std::find_first_of(m_selected.begin(), m_selected.end(), here.begin(), here.end());
    if (taken != m_selected.end()) {
        const BoardItem dropped = *taken;
        m_selected.erase(taken, isCell(dropped) ? m_selected.end() : taken + 1);
        const std::vector<board::Choice> left = readyChoices();
        if (!isCell(dropped)
            && std::none_of(left.begin(), left.end(), [this](const board::Choice &each) { return touchesBoard(each); }))
            m_selected.clear();
        refresh();
        // In a stack of units, each click selects the next unit down.
        if (const auto next = std::find(units.begin(), units.end(), dropped); next != units.end())
            add({next + 1, units.end()});
        return;
    }
    if ((toCell && add({here.back()})) || add(units))
        return;
    // A click on another unit that can act selects that unit, even if the selected unit could move to its cell.
    const std::vector<BoardItem> before = std::exchange(m_selected, {});
    const bool startsAnother =
        std::any_of(m_document.choices().begin(), m_document.choices().end(), [&](const board::Choice &choice) {
            const std::vector<BoardItem> items = itemsOf(choice);
            return std::find_first_of(items.begin(), items.end(), units.begin(), units.end()) != items.end();
        });
    if (startsAnother && !toCell) {
        refresh();
        add(units);
        return;
    }
    m_selected = before;
    if (add(here))
        return;
    if (const auto route = m_routes.find(cell); route != m_routes.end())
        return play(std::vector(route->second));
    m_refusal = refusalOf(here);
    if (m_refusal.isEmpty())
        m_selected.clear();
    refresh();
}

/// Finds out why a click was refused. It uses the selection and the clicked items as the arguments of each offered
/// action, and returns the first reason that the rules give.
QString BoardSelection::refusalOf(const std::vector<BoardItem> &clicked) const
{
    const board::GameRules &rules = m_document.rules();
    const board::Position &position = m_document.position();
    std::set<int> actions;
    for (const board::Choice &choice : m_document.choices())
        if (choice.action >= 0 && missingFrom(choice) && touchesBoard(choice))
            actions.insert(choice.action);
    for (const int action : actions) {
        std::vector<BoardItem> items = m_selected;
        items.insert(items.end(), clicked.begin(), clicked.end());
        board::Choice guess{action, {{position.chooser}}};
        for (const board::Parameter &parameter : std::span(rules.routines[action].parameters).subspan(1)) {
            const auto fits = std::find_if(items.begin(), items.end(),
                                           [&](const BoardItem &item) { return item.first == parameter.type.sort; });
            if (fits == items.end())
                break;
            guess.arguments.push_back({fits->second});
            items.erase(fits);
        }
        // If a unit is refused before any cell is selected, an adjacent cell is used as the last argument.
        const std::size_t wanted = rules.routines[action].parameters.size();
        const bool namesOwnCell = m_selected.empty() && clicked.size() > 1
            && rules.routines[action].parameters.back().type.sort == board::cellSort && wanted == 3;
        const board::Set cells = namesOwnCell ? rules.grid.neighbours[clicked.back().second] : board::Set();
        if (guess.arguments.size() != wanted)
            continue;
        if (!cells.empty())
            guess.arguments.back() = {cells.front()};
        const std::optional<board::RulesError> error = board::Interpreter(rules, position).whyIllegal(guess);
        if (error && error->code == board::ErrorCode::Refused)
            return error->details[1].empty()
                ? tr("Line %1 of the rules needs: %2").arg(toQt(error->details[0]), toQt(error->details[2]))
                : translatedText(error->details[1]);
    }
    return {};
}

} // namespace acies::tabletop
