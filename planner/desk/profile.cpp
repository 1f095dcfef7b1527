#include "planner/desk/profile.h"

#include "sim/files/library.h"
#include "viewer/text/words.h"

namespace acies {

QString lastingName(const Path &path)
{
    return isShipped(path) ? toQt(path.string()) : QFileInfo(toQt(path.string())).absoluteFilePath();
}

Profile::Profile(const QString &folder)
    : m_folder(folder), m_settings(m_folder.filePath("settings.ini"), QSettings::IniFormat)
{
}

void Profile::putFirst(const char *key, const Path &path)
{
    constexpr int mostKept = 100;
    QStringList names = listed(key);
    names.removeAll(lastingName(path));
    names.prepend(lastingName(path));
    m_settings.setValue(key, names.mid(0, mostKept));
}

std::vector<Path> Profile::recentFiles() const
{
    std::vector<Path> paths;
    for (const QString &name : listed("recent"))
        if (QFileInfo(name).isFile())
            paths.emplace_back(name.toStdString());
    return paths;
}

void Profile::noteUsed(const Path &path)
{
    if (!isShipped(path))
        putFirst("recent", path);
}

bool Profile::hasPassed(const Path &lesson) const { return listed("passed").contains(lastingName(lesson)); }
void Profile::notePassed(const Path &lesson) { putFirst("passed", lesson); }

std::optional<Path> Profile::nextLesson(const std::optional<Path> &current) const
{
    for (const Path &path : lessonPaths())
        if (!hasPassed(path) && (!current || !isShipped(*current) || path > *current))
            return path;
    return std::nullopt;
}

} // namespace acies
