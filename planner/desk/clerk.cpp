#include "planner/desk/clerk.h"

#include "sim/files/saving.h"
#include "viewer/common/file_dialogs.h"
#include "viewer/text/terms.h"

namespace acies {
namespace {

/// The comments of a shipped file are about the shipped content, so a copy starts without them.
std::string originalOf(const Desk &desk, Piece piece)
{
    Diagnostics unreadable;
    const std::optional<Path> source = desk.savePath(piece);
    return source ? readText(*source, unreadable).value_or("") : "";
}

} // namespace

std::optional<Path> Clerk::askForName(Piece piece)
{
    const General &general = m_desk.battle().sides[sideOf(piece)];
    const auto [caption, title, ending] = piece == Piece::Setting
        ? std::tuple(tr("Save the battle"), m_desk.battle().name, "battle.yaml")
        : isPlan(piece) ? std::tuple(tr("Save the plan"), general.tactic.name, "tactic.yaml")
                        : std::tuple(tr("Save the army"), general.army.name, "army.yaml");
    const std::optional<Path> own = m_desk.savePath(piece);
    const QString name = askWhereToSave(&m_window, caption, own ? toQt(own->string()) : shown(title), ending);
    return name.isEmpty() ? std::nullopt : std::optional<Path>(name.toStdString());
}

bool Clerk::save(Piece piece, bool underNewName)
{
    const std::optional<Path> own = m_desk.savePath(piece);
    const std::optional<Path> path = own && !underNewName ? own : askForName(piece);
    if (!path)
        return false;
    Diagnostics diagnostics;
    const bool saved = piece == Piece::Setting ? writeBattle(*path, diagnostics) : write(piece, *path, diagnostics);
    if (saved)
        m_profile.noteUsed(*path);
    Q_EMIT troubled(diagnostics);
    return saved;
}

bool Clerk::write(Piece piece, const Path &path, Diagnostics &diagnostics)
{
    const General &general = m_desk.battle().sides[sideOf(piece)];
    const std::string original = originalOf(m_desk, piece);
    const std::string text =
        isPlan(piece) ? editedTacticText(original, general.tactic) : editedArmyText(original, general.army);
    if (!saveText(path, withLineEndsOf(path, text), diagnostics))
        return false;
    m_desk.noteSaved(piece, path);
    return true;
}

bool Clerk::writeBattle(const Path &path, Diagnostics &diagnostics)
{
    // A battle with an army over its points would not open again.
    for (const Side us : bothSides)
        checkPoints(*m_desk.config(), m_desk.battle(), us, {path.string()}, diagnostics);
    if (diagnostics.hasErrors())
        return false;
    // Plans and armies with files of their own go first, so that the battle can go on naming those.
    for (const Piece piece : valuesOf<Piece>())
        if (const std::optional<Path> own = m_desk.savePath(piece);
            piece != Piece::Setting && own && m_desk.isModified(piece) && !write(piece, *own, diagnostics))
            return false;
    const LoadedBattle &loaded = m_desk.loaded();
    const Battle battle = movedBetween(m_desk.battle(), loaded.path.value_or(path), path);
    const std::string text = editedBattleText(originalOf(m_desk, Piece::Setting), path, battle, loaded.mod);
    if (!saveText(path, withLineEndsOf(path, text), diagnostics))
        return false;
    for (const Piece piece : valuesOf<Piece>())
        m_desk.noteSaved(piece, piece == Piece::Setting ? path : m_desk.pathOf(piece));
    return true;
}

bool Clerk::mayDrop(std::span<const Piece> pieces)
{
    // An army with no file of its own is saved with its battle. That comes first, as it leaves nothing else unsaved.
    const auto goesWithBattle = [&](Piece piece) {
        return piece == Piece::Setting || (!isPlan(piece) && !m_desk.savePath(piece));
    };
    if (std::any_of(pieces.begin(), pieces.end(),
                    [&](Piece piece) { return goesWithBattle(piece) && m_desk.isModified(piece); })
        && !askToSaveFirst(&m_window, tr("Save the changes to the battle “%1”?").arg(nameOf(m_desk.battle())),
                           [&] { return save(Piece::Setting); }))
        return false;
    return std::all_of(pieces.begin(), pieces.end(), [&](Piece piece) {
        const QString question =
            isPlan(piece) ? tr("Save the changes to the plan for %1?") : tr("Save the changes to the army of %1?");
        return goesWithBattle(piece) || !m_desk.isModified(piece)
            || askToSaveFirst(&m_window, question.arg(sideName(m_desk.battle(), sideOf(piece))),
                              [&] { return save(piece); });
    });
}

} // namespace acies
