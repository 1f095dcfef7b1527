#include "planner/document/user_settings.h"

#include "planner/saving/stored_paths.h"
#include "sim/formats/library.h"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

namespace acies::planner {
namespace {

/// The path is hashed because QSettings treats slashes in a key as group separators.
QString contextKeyOf(const Path &file)
{
    return "contexts/" + QCryptographicHash::hash(storedName(file).toUtf8(), QCryptographicHash::Sha1).toHex();
}

QString attemptsKeyOf(const Path &battle, Side side)
{
    return QString("attempts%1/").arg(side) + contextKeyOf(battle).section('/', 1);
}

} // namespace

UserSettings::UserSettings(const QString &folder)
    : m_folder(folder), m_settings(m_folder.filePath("settings.ini"), QSettings::IniFormat)
{
}

void UserSettings::putFirst(const char *key, const Path &path)
{
    constexpr int mostKept = 100;
    QStringList names = listed(key);
    names.removeAll(storedName(path));
    names.prepend(storedName(path));
    m_settings.setValue(key, names.mid(0, mostKept));
}

std::vector<Path> UserSettings::recentFiles() const
{
    std::vector<Path> paths;
    for (const QString &name : listed("recent"))
        if (QFileInfo(name).isFile())
            paths.emplace_back(name.toStdString());
    return paths;
}

void UserSettings::noteUsed(const Path &path)
{
    if (!isShipped(path))
        putFirst("recent", path);
}

void UserSettings::noteContext(const Path &file, const SavedContext &context)
{
    Json stored = storedLinks(context.links);
    stored["battle"] = storedPath(context.battle);
    stored["side"] = context.side;
    m_settings.setValue(contextKeyOf(file), QString::fromStdString(jsonLine(stored)));
}

std::optional<SavedContext> UserSettings::contextOf(const Path &file) const
{
    const Json stored = Json::parse(m_settings.value(contextKeyOf(file)).toString().toStdString(), nullptr, false);
    const std::optional<Path> battle = stored.contains("battle") ? pathIn(stored["battle"]) : std::nullopt;
    if (!battle)
        return std::nullopt;
    return SavedContext{*battle, stored.value("side", Json()) == 1 ? 1 : 0, linksIn(stored)};
}

std::vector<Attempt> UserSettings::attemptsAt(const Path &battle, Side side) const
{
    std::vector<Attempt> attempts;
    for (const QString &stored : m_settings.value(attemptsKeyOf(battle, side)).toStringList())
        attempts.push_back({stored.section(' ', 0, 0) == "won", stored.section(' ', 1, 1).toDouble(),
                            stored.section(' ', 2).toStdString()});
    return attempts;
}

void UserSettings::noteAttempt(const Path &battle, Side side, const Attempt &attempt)
{
    QStringList stored = m_settings.value(attemptsKeyOf(battle, side)).toStringList();
    stored << QString("%1 %2 ").arg(attempt.isWon ? "won" : "lost").arg(attempt.lostShare)
            + QString::fromStdString(attempt.planText);
    stored.removeDuplicates();
    m_settings.setValue(attemptsKeyOf(battle, side), stored);
}

bool UserSettings::hasPassed(const Path &lesson) const { return listed("passed").contains(storedName(lesson)); }
void UserSettings::notePassed(const Path &lesson) { putFirst("passed", lesson); }

std::optional<Path> UserSettings::nextLesson(const std::optional<Path> &current) const
{
    for (const Path &path : lessonPaths())
        if (!hasPassed(path) && (!current || !isShipped(*current) || path > *current))
            return path;
    return std::nullopt;
}

} // namespace acies::planner
