// The user's settings, recent files and lesson progress, which are kept from one run to the next.
#pragma once

#include "sim/formats/game_files.h"

#include <QDir>
#include <QSettings>

namespace acies::planner {

/// The battle that a plan or an army was in when it was last saved.
struct SavedContext {
    Path battle;
    Side side = 0;
    BattleLinks links; ///< The files that replaced the battle's own pieces, and the mods that were open.
};

/// One try at a historical battle.
struct Attempt {
    bool isWon = false;
    double lostShare = 0;
    std::string planText;
};

class UserSettings {
public:
    /// Everything is stored in `folder`, which is created when it is first needed.
    explicit UserSettings(const QString &folder);

    QSettings &settings() { return m_settings; }
    QDir gamesFolder() const { return m_folder.filePath("games"); }
    /// Packages are unpacked here.
    QDir modsFolder() const { return m_folder.filePath("mods"); }
    QDir recoveryFolder() const { return m_folder.filePath("recovery"); }

    /// The user's own files that were opened or saved and still exist, most recent first.
    std::vector<Path> recentFiles() const;
    void noteUsed(const Path &path);

    void noteContext(const Path &file, const SavedContext &context);
    std::optional<SavedContext> contextOf(const Path &file) const;

    /// Oldest first.
    std::vector<Attempt> attemptsAt(const Path &battle, Side side) const;
    void noteAttempt(const Path &battle, Side side, const Attempt &attempt);

    bool hasPassed(const Path &lesson) const;
    void notePassed(const Path &lesson);
    /// The first shipped lesson after `current` that is not yet passed.
    std::optional<Path> nextLesson(const std::optional<Path> &current = {}) const;

private:
    QStringList listed(const char *key) const { return m_settings.value(key).toStringList(); }
    void putFirst(const char *key, const Path &path);

    QDir m_folder;
    QSettings m_settings;
};

} // namespace acies::planner
