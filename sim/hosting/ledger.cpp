#include "sim/hosting/ledger.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace acies {
namespace {

/// How long a host waits for a report that is reading the file, and the other way round.
constexpr int patienceMs = 20'000;

void startTables(SQLite::Database &database, const Documents &documents)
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

/// Through the reader of messages, which bounds the nesting.
Json storedJson(const SQLite::Column &column) { return parseMessage("{\"\":" + column.getString() + '}')[""]; }

} // namespace

Ledger::Ledger(std::unique_ptr<SQLite::Database> database, std::optional<Path> path)
    : m_database(std::move(database)), m_path(std::move(path))
{
    m_database->setBusyTimeout(patienceMs);
    m_database->exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    for (SQLite::Statement query(*m_database, "SELECT name, text FROM documents"); query.executeStep();)
        m_documents[query.getColumn(0).getString()] = query.getColumn(1).getString();
}

Ledger::~Ledger() = default;

std::unique_ptr<Ledger> Ledger::create(const std::optional<Path> &path, const Documents &documents,
                                       Diagnostics &diagnostics)
{
    if (!path) {
        auto database = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
        startTables(*database, documents);
        return std::make_unique<Ledger>(std::move(database), path);
    }
    PendingFile pending(*path);
    if (!pending.write({}, diagnostics))
        return nullptr;
    std::error_code ignored; // Some file systems have no owners.
    std::filesystem::permissions(pending.path(),
                                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write, ignored);
    try {
        startTables(*openDefensively(pending.path(), true), documents);
    } catch (const SQLite::Exception &fault) {
        diagnostics.error({path->string()}, Problem::CannotWrite, {fault.what()});
        return nullptr;
    }
    return pending.commit(diagnostics) ? open(*path, diagnostics) : nullptr;
}

std::unique_ptr<Ledger> Ledger::open(const Path &path, Diagnostics &diagnostics)
{
    const Place place{path.string()};
    if (!isLedger(path)) {
        std::error_code error;
        if (std::filesystem::exists(std::filesystem::status(path, error)))
            diagnostics.error(place, Problem::NotARecord);
        else
            diagnostics.error(place, Problem::CannotRead, {place.file, error.message()});
        return nullptr;
    }
    try {
        // Even a reader may have to write, to undo what a host was in the middle of when it died.
        std::unique_ptr<SQLite::Database> database = openDefensively(path, true);
        database->setBusyTimeout(patienceMs);
        if (const int format = database->execAndGet("PRAGMA user_version").getInt(); format > recordFormat) {
            diagnostics.error(place, Problem::FutureFormat, {std::to_string(format), std::to_string(recordFormat)});
            return nullptr;
        }
        return std::make_unique<Ledger>(std::move(database), path);
    } catch (const SQLite::Exception &) {
        diagnostics.error(place, Problem::DamagedRecord);
        return nullptr;
    }
}

void Ledger::begin()
{
    if (!m_changing)
        m_database->exec("BEGIN IMMEDIATE");
    m_changing = true;
}

void Ledger::change(const char *sql, const auto &...values)
{
    begin();
    SQLite::Statement statement(*m_database, sql);
    SQLite::bind(statement, values...);
    statement.exec();
}

void Ledger::commit()
{
    if (m_changing)
        m_database->exec("COMMIT");
    m_changing = false;
}

void Ledger::readAtOnce(const std::function<void()> &read)
{
    const SQLite::Transaction reading(*m_database);
    read();
}

void Ledger::putJson(const char *kind, int id, const Json &value)
{
    change("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", kind, id, messageText(value));
}

void Ledger::remove(const char *kind, int id) { change("DELETE FROM state WHERE kind = ? AND id = ?", kind, id); }

std::map<int, Json> Ledger::allJson(const char *kind) const
{
    std::map<int, Json> values;
    SQLite::Statement query(*m_database, "SELECT id, json FROM state WHERE kind = ?");
    for (query.bind(1, kind); query.executeStep();)
        values[query.getColumn(0).getInt()] = storedJson(query.getColumn(1));
    return values;
}

int Ledger::nextId(const char *kind)
{
    const std::string counter = std::string("last ") + kind;
    const int last = only<int>(counter.c_str());
    refuseUnless(last < std::numeric_limits<int>::max(), Refusal::Full);
    put(counter.c_str(), 0, last + 1);
    return last + 1;
}

void Ledger::log(JournalEntry &entry)
{
    constexpr std::int64_t bytesOfARow = 64;
    const std::string details = messageText(entry.details);
    change("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?)", entry.time, entry.who, entry.about, entry.type, details);
    entry.id = m_database->getLastInsertRowid();
    m_written += bytesOfARow + std::ssize(details);
}

std::vector<JournalEntry> Ledger::journal(const std::string &type) const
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

void Ledger::removeEntry(std::int64_t id) { change("DELETE FROM journal WHERE id = ?", id); }

void Ledger::removeEntriesOf(PersonId person) { change("DELETE FROM journal WHERE who = ?1 OR about = ?1", person); }

void Ledger::putFile(int id, const std::string &bytes)
{
    begin();
    SQLite::Statement insert(*m_database, "INSERT OR REPLACE INTO files VALUES (?, ?)");
    insert.bind(1, id);
    insert.bind(2, bytes.data(), static_cast<int>(bytes.size()));
    insert.exec();
}

std::string Ledger::file(int id) const
{
    SQLite::Statement query(*m_database, "SELECT bytes FROM files WHERE id = ?");
    query.bind(1, id);
    refuseUnless(query.executeStep(), Refusal::NoSuchThing);
    return query.getColumn(0).getString();
}

void Ledger::removeFile(int id) { change("DELETE FROM files WHERE id = ?", id); }

} // namespace acies
