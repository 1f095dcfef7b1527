#include "planner/tactic/tactic_document.h"
#include "sim/files/saving.h"

#include "sim/files/game_files.h"

namespace acies {
namespace {

std::optional<LinePlace> nearestLine(const Tactic &tactic, std::optional<LinePlace> wanted)
{
    const LinePlace place = wanted.value_or(LinePlace());
    for (const Sector sector : {place.sector, Sector::Center, Sector::Left, Sector::Right})
        if (const int lines = static_cast<int>(tactic.sectors[sector].size()); lines > 0)
            return LinePlace{sector, sector == place.sector ? std::min(place.index, lines - 1) : 0};
    return std::nullopt;
}

} // namespace

/// A tactic is small, so a step of the history holds all of it, before and after.
class TacticDocument::Change : public QUndoCommand {
public:
    Change(TacticDocument &document, const QString &description, State after, QString gesture)
        : QUndoCommand(description), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_gesture(std::move(gesture))
    {
    }

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }
    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const Change *>(command);
        if (next.m_gesture != m_gesture || next.m_after.selection != m_after.selection)
            return false;
        m_after = next.m_after;
        setObsolete(m_after.tactic == m_before.tactic);
        return true;
    }

private:
    TacticDocument &m_document;
    State m_before;
    State m_after;
    QString m_gesture;
};

// The history signals as it is destroyed, when those who listen may be half gone.
TacticDocument::~TacticDocument() { m_history.disconnect(); }

void TacticDocument::reset(const Tactic &tactic, const std::optional<Path> &path)
{
    m_path = path;
    m_history.clear();
    restore({tactic, std::nullopt});
}

void TacticDocument::edit(const QString &description, const std::function<void(Tactic &)> &change,
                          const QString &gesture)
{
    State after = m_state;
    change(after.tactic);
    push(description, std::move(after), gesture);
}

void TacticDocument::editAndSelect(const QString &description, const std::function<void(Tactic &)> &change,
                                   LinePlace line)
{
    State after{m_state.tactic, line};
    change(after.tactic);
    push(description, std::move(after), {});
}

void TacticDocument::push(const QString &description, State after, const QString &gesture)
{
    if (after.tactic != m_state.tactic)
        m_history.push(new Change(*this, description, std::move(after), gesture));
}

void TacticDocument::restore(State state)
{
    state.selection = nearestLine(state.tactic, state.selection);
    m_state = std::move(state);
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

void TacticDocument::select(LinePlace line)
{
    if (m_state.tactic.has(line) && std::exchange(m_state.selection, line) != line)
        Q_EMIT selectionChanged();
}

bool TacticDocument::save(const Path &path, Diagnostics &diagnostics)
{
    // The comments of a shipped file are about the shipped plan, so a copy starts without them.
    Diagnostics unreadable;
    const std::optional<Path> source = savePath();
    const std::optional<std::string> original = source ? readText(*source, unreadable) : std::nullopt;
    if (!saveText(path, original ? editedTacticText(*original, tactic()) : tacticText(tactic()), diagnostics))
        return false;
    m_path = path;
    m_history.setClean();
    return true;
}

} // namespace acies
