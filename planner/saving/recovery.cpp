#include "planner/saving/recovery.h"

#include "viewer/text/problems.h"

#include <QUuid>

#include <nlohmann/json.hpp>

namespace acies::planner {

using namespace viewer;

namespace {

Path lockOf(const Path &copy) { return copy.string() + ".lock"; }
Path attachmentOf(const Path &copy, const QString &key) { return copy.string() + '.' + key.toStdString(); }

/// Format 1 held only a battle, with at most one mod, and lacked the contents of the battle's own file.
Json upgradedFromFormat1(Json battle)
{
    battle["mods"] = battle["mod"].is_string() ? Json::array({battle["mod"]}) : Json::array();
    battle["filed"] = battle["saved"];
    battle["filed_links"] = Json(battle);
    return {{"battle", battle}};
}

bool tryToRecover(Document &document, const Json &work, const Path &attachment)
{
    try {
        return document.recover(work, attachment);
    } catch (const Json::exception &) {
        return false;
    }
}

} // namespace

Json Document::unsavedWork(const Path & /*attachment*/, Diagnostics & /*diagnostics*/) { return {}; }

Recovery::Recovery(const QDir &folder)
    : m_folder(folder), m_file(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json").toStdString())
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(700);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::saveCopy);
}

Recovery::~Recovery()
{
    if (std::error_code ignored; !m_keepsCopy || !std::filesystem::exists(m_file, ignored))
        discard(m_file);
}

void Recovery::add(const QString &key, Document &document)
{
    m_documents.emplace_back(key, &document);
    // A running timer is not restarted, so that the copy is also updated during a long run of edits.
    connect(&document, &Document::changed, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
}

bool Recovery::write(Diagnostics &diagnostics)
{
    if (!m_lock && m_folder.mkpath(".")) {
        m_lock = FileHandle(lockOf(m_file), FileHandle::Use::UpdateOrCreate);
        m_lock.tryLock();
    }
    Json copy = Json::object();
    for (const auto &[key, document] : m_documents)
        if (const Json work = document->unsavedWork(attachmentOf(m_file, key), diagnostics); !work.empty())
            copy[key.toStdString()] = work;
    if (copy.empty()) {
        discard(m_file);
        m_lock = {};
        return !diagnostics.hasErrors();
    }
    copy["format"] = recoveryFormat;
    return saveBytes(m_file, jsonLine(copy) + '\n', diagnostics) && !diagnostics.hasErrors();
}

bool Recovery::saveCopy()
{
    Diagnostics diagnostics;
    const bool kept = write(diagnostics);
    if (std::exchange(m_isFailing, !kept) == kept)
        Q_EMIT errorChanged(kept ? QString()
                                 : tr("Unsaved work would not survive a crash, since no copy of it can be kept in "
                                      "%1.")
                                       .arg(m_folder.path()));
    return kept;
}

void Recovery::keepForNextRun()
{
    saveCopy();
    m_keepsCopy = true;
}

std::optional<Path> Recovery::orphan() const
{
    for (const QFileInfo &file : QDir(m_folder.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        if (Path copy = file.filePath().toStdString();
            copy != m_file && FileHandle(lockOf(copy), FileHandle::Use::Update).tryLock())
            return copy;
    return std::nullopt;
}

std::vector<const Document *> Recovery::recover(const Path &orphan, Diagnostics &diagnostics)
{
    Json copy = Json::parse(firstBytesOf(orphan, npos), nullptr, false);
    const int format = copy.contains("format") && copy["format"].is_number_integer() ? copy["format"].get<int>() : 0;
    if (format > recoveryFormat) {
        diagnostics.error({orphan.string()}, Problem::FutureFormat,
                          {std::to_string(format), std::to_string(recoveryFormat)});
        return {};
    }
    if (format == 1)
        copy = upgradedFromFormat1(copy);
    std::vector<const Document *> recovered;
    bool isWhole = format > 0;
    for (const auto &[key, document] : m_documents) {
        if (!copy.contains(key.toStdString()))
            continue;
        if (tryToRecover(*document, copy[key.toStdString()], attachmentOf(orphan, key)))
            recovered.push_back(document);
        else
            isWhole = false;
    }
    if (!isWhole)
        diagnostics.error({orphan.string()}, Problem::DamagedRecovery);
    else if (saveCopy())
        discard(orphan);
    return recovered;
}

void Recovery::discard(const Path &copy)
{
    QDir folder(toQt(copy.parent_path().string()));
    for (const QString &name : folder.entryList({toQt(copy.filename().string()) + '*'}, QDir::Files, QDir::Name))
        folder.remove(name);
}

} // namespace acies::planner
