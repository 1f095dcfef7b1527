#include "playtest/host/session_store.h"

#include "playtest/host/problems.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

namespace acies::playtest {
namespace {

/// How long a host waits for another program that is writing to its record.
constexpr int busyTimeoutMs = 20'000;

void createTables(SQLite::Database &database, const Documents &documents)
{
    database.exec("BEGIN; PRAGMA application_id = " + std::to_string(recordApplicationId)
                  + "; PRAGMA user_version = " + std::to_string(recordFormat) + R"(;
CREATE TABLE documents (name TEXT PRIMARY KEY, text TEXT);
CREATE TABLE state (kind TEXT, id INT, json TEXT, PRIMARY KEY (kind, id));
CREATE TABLE journal (id INTEGER PRIMARY KEY AUTOINCREMENT, time INT, who INT, about INT, type TEXT, json TEXT);
CREATE INDEX journal_types ON journal (type);
CREATE TABLE files (id INTEGER PRIMARY KEY, bytes BLOB);
)");
    for (const auto &[name, text] : documents) {
        SQLite::Statement insert(database, "INSERT INTO documents VALUES (?, ?)");
        SQLite::bind(insert, name, text);
        insert.exec();
    }
    database.exec("COMMIT");
}

/// Parses with `parseMessage`, because that limits the depth of nesting.
Json storedJson(const SQLite::Column &column) { return parseMessage("{\"\":" + column.getString() + '}')[""]; }

bool expectRecord(const Path &path, Diagnostics &diagnostics)
{
    if (!isReadable(path, diagnostics))
        return false;
    if (!isRecordFile(path))
        diagnostics.error({path.string()}, problems::notARecord);
    return isRecordFile(path);
}

bool hasKnownFormat(SQLite::Database &database, const Path &path, Diagnostics &diagnostics)
{
    const int format = database.execAndGet("PRAGMA user_version").getInt();
    if (format > recordFormat)
        diagnostics.error({path.string()}, Problem::FutureFormat,
                          {std::to_string(format), std::to_string(recordFormat)});
    return format <= recordFormat;
}

/// Opens and locks the record. With `mayStart`, a missing or empty file is prepared to become a new record.
std::optional<RecordLock> lockRecord(const Path &path, bool mayStart, Diagnostics &diagnostics)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const auto isBlank = [&] { return fs::is_regular_file(path, ignored) && fs::is_empty(path, ignored); };
    const bool isNew = mayStart && (!fs::exists(path, ignored) || isBlank());
    if (!isNew && !expectRecord(path, diagnostics))
        return std::nullopt;
    constexpr fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    FileHandle file(path, isNew ? FileHandle::Use::UpdateOrCreate : FileHandle::Use::Update, ownerOnly);
    if (!file) {
        const std::string reason = lastSystemError().message();
        diagnostics.error({path.string()}, Problem::CannotWrite, {reason});
        return std::nullopt;
    }
    RecordLock lock(std::move(file));
    if (!lock.take()) {
        diagnostics.error({path.string()}, problems::recordInUse);
        return std::nullopt;
    }
    if (isBlank()) {
        removeJournalsOf(path);
        fs::permissions(path, ownerOnly, ignored); // Some file systems have no owners.
    }
    return lock;
}

} // namespace

SessionStore::SessionStore(DatabasePtr database) : m_database(std::move(database))
{
    for (SQLite::Statement query(*m_database, "SELECT name, text FROM documents"); query.executeStep();)
        m_documents[query.getColumn(0).getString()] = query.getColumn(1).getString();
}

SessionStore::~SessionStore()
{
    if (m_lock)
        m_lock->releaseLog();
}

std::unique_ptr<SessionStore> SessionStore::inMemory(const Documents &documents)
{
    auto database = std::make_shared<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    createTables(*database, documents);
    return std::unique_ptr<SessionStore>(new SessionStore(std::move(database)));
}

std::unique_ptr<SessionStore> SessionStore::open(const Path &path, Diagnostics &diagnostics,
                                                 const std::optional<Documents> &documents)
{
    std::optional<RecordLock> lock = lockRecord(path, documents.has_value(), diagnostics);
    if (!lock)
        return nullptr;
    bool isWriting = false;
    try {
        const DatabasePtr database = openToWrite(path);
        // If a host crashed while creating the record, the file is empty once SQLite has rolled its journal back.
        isWriting = documents && database->execAndGet("PRAGMA page_count").getInt() == 0;
        if (isWriting)
            createTables(*database, *documents);
        isWriting = false;
        if (!hasKnownFormat(*database, path, diagnostics))
            return nullptr;
        std::unique_ptr<SessionStore> store(new SessionStore(database));
        // With a write-ahead log, readers cannot block a commit. The last pragma is a read, which opens the log.
        isWriting = true;
        database->exec("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA user_version");
        database->setBusyTimeout(busyTimeoutMs);
        lock->guardLog(path);
        store->m_lock = std::move(lock);
        store->m_path = path;
        return store;
    } catch (const SQLite::Exception &fault) {
        isWriting ? reportWriteError(path, fault, diagnostics)
                  : reportReadError(path, fault, problems::damagedRecord, diagnostics);
        return nullptr;
    }
}

std::unique_ptr<SessionStore> SessionStore::snapshotOf(const Path &path, Diagnostics &diagnostics)
{
    if (!expectRecord(path, diagnostics))
        return nullptr;
    try {
        const DatabasePtr record = openToRead(path);
        if (!hasKnownFormat(*record, path, diagnostics))
            return nullptr;
        DatabasePtr copy = openTemporary();
        copyDatabase(*record, *copy);
        return std::unique_ptr<SessionStore>(new SessionStore(std::move(copy)));
    } catch (const SQLite::Exception &fault) {
        reportReadError(path, fault, problems::damagedRecord, diagnostics);
        return nullptr;
    }
}

void SessionStore::begin()
{
    if (!m_changing)
        m_database->exec("BEGIN IMMEDIATE");
    m_changing = true;
}

void SessionStore::change(const char *sql, const auto &...values)
{
    begin();
    SQLite::Statement statement(*m_database, sql);
    SQLite::bind(statement, values...);
    statement.exec();
}

void SessionStore::commit()
{
    if (m_changing) {
        m_database->exec("COMMIT");
        m_changing = false;
        m_hasLog = m_lock.has_value();
        // SQLite would otherwise keep writing to a file that is no longer at the record's path.
        if (m_lock && !m_lock->isAt(*m_path))
            throw std::runtime_error(m_path->string() + " was deleted, renamed or replaced");
    }
    if (m_hasLog)
        emptyLog();
}

/// Moves the write-ahead log into the main file, so that the file alone can be copied after a crash and no deleted data
/// stays in the log. If a reader is active, this does not wait, and a later commit tries again.
void SessionStore::emptyLog()
{
    m_database->setBusyTimeout(0);
    const int status =
        sqlite3_wal_checkpoint_v2(m_database->getHandle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    m_database->setBusyTimeout(busyTimeoutMs);
    if (status != SQLITE_OK && status != SQLITE_BUSY)
        throw SQLite::Exception(sqlite3_errstr(status), status);
    m_hasLog = status == SQLITE_BUSY;
}

void SessionStore::putJson(const char *kind, int id, const Json &value)
{
    change("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", kind, id, messageText(value));
}

void SessionStore::remove(const char *kind, int id) { change("DELETE FROM state WHERE kind = ? AND id = ?", kind, id); }

std::map<int, Json> SessionStore::allJson(const char *kind) const
{
    std::map<int, Json> values;
    SQLite::Statement query(*m_database, "SELECT id, json FROM state WHERE kind = ?");
    for (query.bind(1, kind); query.executeStep();)
        values[query.getColumn(0).getInt()] = storedJson(query.getColumn(1));
    return values;
}

int SessionStore::nextId(const char *kind)
{
    const std::string counter = std::string("last ") + kind;
    const int last = single<int>(counter.c_str());
    refuseUnless(last < std::numeric_limits<int>::max(), Refusal::Full);
    put(counter.c_str(), 0, last + 1);
    return last + 1;
}

void SessionStore::log(JournalEntry &entry)
{
    constexpr std::int64_t bytesOfARow = 64;
    const std::string details = messageText(entry.details);
    change("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?)", entry.time, entry.who, entry.about, entry.type, details);
    entry.id = m_database->getLastInsertRowid();
    m_written += bytesOfARow + std::ssize(details);
}

std::vector<JournalEntry> SessionStore::journal(const std::string &type) const
{
    std::vector<JournalEntry> entries;
    SQLite::Statement query(*m_database,
                            std::string("SELECT id, time, who, about, type, json FROM journal ")
                                + (type.empty() ? "WHERE ? = ''" : "WHERE type = ?") + " ORDER BY id");
    for (query.bind(1, type); query.executeStep();)
        entries.push_back({query.getColumn(0).getInt64(), query.getColumn(1).getInt64(), query.getColumn(2).getInt(),
                           query.getColumn(3).getInt(), query.getColumn(4).getString(),
                           storedJson(query.getColumn(5))});
    return entries;
}

void SessionStore::removeEntry(std::int64_t id) { change("DELETE FROM journal WHERE id = ?", id); }

void SessionStore::removeEntriesOf(PersonId person)
{
    change("DELETE FROM journal WHERE who = ?1 OR about = ?1", person);
}

void SessionStore::putFile(int id, const std::string &bytes)
{
    begin();
    SQLite::Statement insert(*m_database, "INSERT OR REPLACE INTO files VALUES (?, ?)");
    insert.bind(1, id);
    insert.bind(2, bytes.data(), static_cast<int>(bytes.size()));
    insert.exec();
}

std::string SessionStore::file(int id) const
{
    SQLite::Statement query(*m_database, "SELECT bytes FROM files WHERE id = ?");
    query.bind(1, id);
    refuseUnless(query.executeStep(), Refusal::NoSuchThing);
    return query.getColumn(0).getString();
}

void SessionStore::removeFile(int id) { change("DELETE FROM files WHERE id = ?", id); }

} // namespace acies::playtest
