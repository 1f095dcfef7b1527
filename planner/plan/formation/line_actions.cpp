#include "planner/plan/formation/line_actions.h"

#include "planner/plan/formation/manned_tactic.h"
#include "viewer/text/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace acies::planner {

using namespace viewer;

namespace {

/// The clipboard holds lines as the YAML of a tactic, so they can come from a text editor or another window.
std::vector<std::pair<Sector, Line>> linesOnClipboard(const GameConfig &config)
{
    Diagnostics ignored;
    const Tactic tactic =
        readTacticText(QGuiApplication::clipboard()->text().toStdString(), config, ignored).value_or(Tactic());
    std::vector<std::pair<Sector, Line>> lines;
    for (const Sector sector : valuesOf<Sector>())
        for (const Line &line : tactic.sectors[sector])
            lines.emplace_back(sector, line);
    return lines;
}

} // namespace

void moveWithItsMen(const BattleDocument &document, Tactic &tactic, LinePlace from, LinePlace to)
{
    MannedTactic manned(*document.config(), document.army(), tactic);
    manned.move(from, to);
    tactic = manned.tactic();
}

LineActions::LineActions(BattleDocument &document, QObject *parent) : QObject(parent), m_document(document)
{
    const auto hasLine = [this] { return m_document.selection().has_value(); };
    const auto separate = [this] { m_all.emplace_back(new QAction(this))->setSeparator(true); };
    addSelecting();
    separate();
    m_firstEdit = m_all.size();
    add(
        "splitLine", tr("&Split the line"), QKeySequence("Ctrl+L"),
        [this] { return m_document.selection() && hasRoom(m_document.tactic(), m_document.selection()->sector); },
        [this] {
            const LinePlace place = m_document.selection().value();
            MannedTactic manned(*m_document.config(), m_document.army(), m_document.tactic());
            manned.split(place);
            m_document.editPlanAndSelect(tr("Split a line"), [&](Tactic &tactic) { tactic = manned.tactic(); },
                                         {place.sector, place.index + 1});
        });
    add("cutLine", tr("Cu&t the line"), QKeySequence::Cut, hasLine, [this] {
        copy();
        remove();
    });
    add("copyLine", tr("&Copy the line"), QKeySequence::Copy, hasLine, [this] { copy(); });
    add("pasteLine", tr("&Paste behind the line"), QKeySequence::Paste, [] { return true; }, [this] { paste(); });
    add(
        "duplicateLine", tr("&Duplicate the line"), QKeySequence("Ctrl+D"),
        [this] { return m_document.selection() && hasRoom(m_document.tactic(), m_document.selection()->sector); },
        [this] {
            const LinePlace from = *m_document.selection();
            const LinePlace to{from.sector, from.index + 1};
            m_document.editPlanAndSelect(
                tr("Duplicate a line"), [&](Tactic &tactic) { insertLine(tactic, to, Line(tactic.line(from))); }, to);
        });
    add("deleteLine", tr("Remo&ve the line"), QKeySequence::Delete, hasLine, [this] { remove(); });
    separate();
    addMove("lineForward", tr("Move it &forward"), Qt::Key_Up, 0, -1);
    addMove("lineBack", tr("Move it &back"), Qt::Key_Down, 0, 1);
    addMove("lineLeft", tr("Move it to the &left"), Qt::Key_Left, -1, 0);
    addMove("lineRight", tr("Move it to the ri&ght"), Qt::Key_Right, 1, 0);
    separate();
    addShapeChanges();
    separate();
    m_mirror = add("mirror", tr("&Mirror the plan"), QKeySequence("Ctrl+M"), hasLine, [this] {
        const LinePlace was = *m_document.selection();
        m_document.editPlanAndSelect(tr("Mirror the plan"), mirror, {oppositeOf(was.sector), was.index});
    });
    add("clearPlan", tr("St&art from an empty plan"), {}, hasLine,
        [this] { m_document.editPlan(tr("Remove every line"), [](Tactic &tactic) { tactic.sectors = {}; }); });
    document.follow(&BattleDocument::selectionChanged, this, [this] { setAvailable(m_available); });
    setAvailable(false);
}

QAction *LineActions::add(const char *name, const QString &text, const QKeySequence &keys,
                          const std::function<bool()> &can, const std::function<void()> &act)
{
    auto *action = m_all.emplace_back(new QAction(text, this));
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, act);
    m_enablers.emplace_back([this, action, can] { action->setEnabled(m_available && can()); });
    return action;
}

void LineActions::addSelecting()
{
    const auto hasLine = [this] { return m_document.selection().has_value(); };
    for (const int step : {1, -1})
        add(step > 0 ? "nextLine" : "previousLine",
            step > 0 ? tr("Select the &next line") : tr("Select the prev&ious line"),
            Qt::CTRL | (step > 0 ? Qt::Key_PageDown : Qt::Key_PageUp), hasLine, [this, step] {
                const std::vector<LinePlace> places = m_document.tactic().places();
                const auto at = std::ranges::find(places, m_document.selection()) - places.begin();
                m_document.select(places[(at + step + std::ssize(places)) % std::ssize(places)]);
            });
    add("goToRules", tr("G&o to the line's rules"), QKeySequence("Ctrl+R"), hasLine, [this] { Q_EMIT rulesWanted(); });
}

void LineActions::addMove(const char *name, const QString &text, Qt::Key arrow, int across, int back)
{
    const auto destination = [=, this]() -> std::optional<LinePlace> {
        const std::optional<LinePlace> from = m_document.selection();
        const std::optional<Sector> sector = from ? sectorBeside(from->sector, across) : std::nullopt;
        if (!sector)
            return std::nullopt;
        LinePlace to{*sector, from->index + back};
        if (across != 0)
            to.index = std::min(to.index, static_cast<int>(m_document.tactic().sectors[to.sector].size()));
        return (across != 0 ? hasRoom(m_document.tactic(), to.sector) : m_document.tactic().has(to)) ? std::optional(to)
                                                                                                     : std::nullopt;
    };
    add(
        name, text, Qt::ALT | arrow, [destination] { return destination().has_value(); },
        [this, destination] {
            const LinePlace to = *destination();
            m_document.editPlanAndSelect(
                tr("Move a line"),
                [&](Tactic &tactic) { moveWithItsMen(m_document, tactic, *m_document.selection(), to); }, to);
        });
}

void LineActions::addShapeChange(const char *name, const QString &text, const QKeySequence &keys,
                                 const std::function<void(Line &)> &change)
{
    add(
        name, text, keys, [this] { return m_document.selection().has_value(); },
        [this, change] {
            m_document.editPlan(tr("Change a line"),
                                [&](Tactic &tactic) { change(tactic.line(m_document.selection().value())); });
        });
}

void LineActions::addShapeChanges()
{
    constexpr float spreadStep = 0.25F;
    constexpr float furthestMetres = 10'000;
    addShapeChange("widerLine", tr("Make it &wider"), Qt::ALT | Qt::SHIFT | Qt::Key_Right, [](Line &line) {
        line.depth > 1 ? void(--line.depth) : void(line.spread = std::min(20.0F, line.spread + spreadStep));
    });
    addShapeChange("deeperLine", tr("Make it d&eeper"), Qt::ALT | Qt::SHIFT | Qt::Key_Left, [](Line &line) {
        line.spread > 1 ? void(line.spread = std::max(1.0F, line.spread - spreadStep))
                        : void(line.depth = std::min(100, line.depth + 1));
    });
    for (const int step : {1, -1})
        addShapeChange(step > 0 ? "setLineBack" : "setLineForward",
                       step > 0 ? tr("Set it back 50 m") : tr("Bring it forward 50 m"),
                       Qt::ALT | Qt::SHIFT | (step > 0 ? Qt::Key_Down : Qt::Key_Up), [=](Line &line) {
                           line.setbackMetres = std::clamp(line.setbackMetres + static_cast<float>(step) * blockMetres,
                                                           -furthestMetres, +furthestMetres);
                       });
}

void LineActions::popUpMenu(QWidget *parent, QPoint screen) const
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_all.mid(m_firstEdit));
    menu->popup(screen);
}

void LineActions::setAvailable(bool available)
{
    m_available = available;
    for (const auto &enable : m_enablers)
        enable();
}

void LineActions::copy()
{
    Tactic one;
    one.sectors[m_document.selection()->sector] = {m_document.tactic().line(*m_document.selection())};
    QGuiApplication::clipboard()->setText(toQt(tacticText(one)));
}

/// A single line is pasted behind the selected one. With several, each goes to the rear of its own sector.
void LineActions::paste()
{
    const std::vector<std::pair<Sector, Line>> lines = linesOnClipboard(*m_document.config());
    const std::optional<LinePlace> selected = m_document.selection();
    Tactic pasted = m_document.tactic();
    LinePlace to;
    for (const auto &[sector, line] : lines) {
        to = selected && lines.size() == 1 ? LinePlace{selected->sector, selected->index + 1}
                                           : LinePlace{sector, static_cast<int>(pasted.sectors[sector].size())};
        if (hasRoom(pasted, to.sector))
            insertLine(pasted, to, line);
    }
    m_document.editPlanAndSelect(tr("Paste"), [&](Tactic &tactic) { tactic = pasted; }, to);
}

void LineActions::remove()
{
    m_document.editPlan(tr("Remove a line"), [this](Tactic &tactic) { removeLine(tactic, *m_document.selection()); });
}

} // namespace acies::planner
