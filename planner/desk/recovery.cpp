#include "planner/desk/recovery.h"

#include "planner/desk/profile.h"
#include "viewer/text/words.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace acies {
namespace {

QJsonValue stored(const std::optional<Path> &path) { return path ? QJsonValue(lastingName(*path)) : QJsonValue(); }

std::optional<Path> pathIn(const QJsonValue &value)
{
    return value.isString() ? std::optional<Path>(value.toString().toStdString()) : std::nullopt;
}

} // namespace

Recovery::Recovery(Desk &desk, const QDir &folder)
    : m_desk(desk), m_folder(folder), m_file(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_file + ".lock")
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(700);
    // The timer is not restarted, so that a long run of edits is kept too.
    const auto keepSoon = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&desk, &Desk::changed, this, keepSoon);
    connect(&desk, &Desk::wasSaved, this, keepSoon);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keep);
}

Recovery::~Recovery() { QFile::remove(m_file); }

bool Recovery::keep()
{
    const auto pieces = valuesOf<Piece>();
    if (std::none_of(pieces.begin(), pieces.end(), [this](Piece piece) { return m_desk.isModified(piece); })) {
        QFile::remove(m_file);
        return true;
    }
    QJsonObject copy{{"format", recoveryFormat},
                     {"config", toQt(configText(*m_desk.config()))},
                     {"saved", toQt(battleText(m_desk.saved()))},
                     {"edited", toQt(battleText(m_desk.battle()))},
                     {"side", m_desk.side()},
                     {"mod", stored(m_desk.loaded().mod)}};
    for (const Piece piece : pieces)
        copy[toQt(idOf(piece))] = stored(m_desk.pathOf(piece));
    if (m_folder.mkpath(".") && !m_lock.isLocked())
        m_lock.tryLock();
    Diagnostics diagnostics;
    const bool kept = saveText(m_file.toStdString(), QJsonDocument(copy).toJson().toStdString(), diagnostics);
    if (!kept && !std::exchange(m_hasComplained, true))
        Q_EMIT troubled(diagnostics);
    return kept;
}

std::optional<Path> Recovery::orphan() const
{
    for (const QFileInfo &file : QDir(m_folder.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Only its holder's death frees it, and not its age.
        if (file.filePath() != m_file && lock.tryLock())
            return file.filePath().toStdString();
    }
    return std::nullopt;
}

bool Recovery::recover(const Path &orphan, Diagnostics &diagnostics)
{
    QFile file(toQt(orphan.string()));
    const QJsonObject copy =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    file.close();
    const Place place{orphan.string()};
    if (const int format = copy["format"].toInt(); format > recoveryFormat) {
        diagnostics.error(place, Problem::FutureFormat, {std::to_string(format), std::to_string(recoveryFormat)});
        return false;
    }
    const auto text = [&](const char *key) { return copy[key].toString().toStdString(); };
    Diagnostics unread;
    const ConfigPtr config = readConfigText(text("config"), unread);
    const std::optional<Battle> saved = config ? readBattleText(text("saved"), *config, unread) : std::nullopt;
    const std::optional<Battle> edited = config ? readBattleText(text("edited"), *config, unread) : std::nullopt;
    if (!saved || !edited) {
        diagnostics.error(place, Problem::DamagedRecovery);
        return false;
    }
    const auto pathOf = [&](Piece piece) { return pathIn(copy[toQt(idOf(piece))]); };
    const Place source{pathOf(Piece::Setting).value_or(orphan).string()};
    m_desk.open({*saved,
                 config,
                 {source, source},
                 {pathOf(planOf(0)), pathOf(planOf(1))},
                 {pathOf(armyOf(0)), pathOf(armyOf(1))},
                 pathOf(Piece::Setting),
                 pathIn(copy["mod"])},
                copy["side"].toInt() == 1 ? 1 : 0);
    m_desk.edit(tr("Recover unsaved work"), [&](Battle &battle) { battle = *edited; });
    if (keep())
        discard(orphan);
    return true;
}

void Recovery::discard(const Path &orphan) { QFile::remove(toQt(orphan.string())); }

} // namespace acies
