// Saves the desk's pieces, and asks the user before unsaved ones are dropped.
#pragma once

#include "planner/desk/desk.h"
#include "planner/desk/profile.h"

#include <span>

namespace acies {

class Clerk : public QObject {
    Q_OBJECT

public:
    Clerk(Desk &desk, Profile &profile, QWidget &window) : m_desk(desk), m_profile(profile), m_window(window) {}

    /// Asks for a name if it has to. Saving the setting saves the whole battle. A file keeps its comments and layout,
    /// and after a failure it and the desk are as they were.
    bool save(Piece piece, bool underNewName = false);
    /// False if the user would rather go on with one of them.
    bool mayDrop(std::span<const Piece> pieces);
    bool mayDropAll() { return mayDrop(valuesOf<Piece>()); }

Q_SIGNALS:
    void troubled(const acies::Diagnostics &diagnostics);

private:
    std::optional<Path> askForName(Piece piece);
    bool write(Piece piece, const Path &path, Diagnostics &diagnostics);
    bool writeBattle(const Path &path, Diagnostics &diagnostics);

    Desk &m_desk;
    Profile &m_profile;
    QWidget &m_window;
};

} // namespace acies
