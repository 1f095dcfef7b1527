#include "sim/io/database.h"

#include "sim/io/scratch_folder.h"
#include "sim/io/system.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

namespace acies {
namespace {

constexpr std::array journalEndings{"-journal", "-wal"};

/// An empty path stands for a temporary database.
std::unique_ptr<SQLite::Database> openDefensively(const Path &path, const char *fileSystem = "")
{
    constexpr int longestValueBytes = 128 << 20;
    constexpr int busyTimeoutMs = 5000;
    // The path is made absolute because SQLite gives a special meaning to names such as "file:x" and ":memory:". SQLite
    // opens a write-protected file read-only.
    auto database = std::make_unique<SQLite::Database>(path.empty() ? "" : std::filesystem::absolute(path).string(),
                                                       SQLite::OPEN_READWRITE, busyTimeoutMs, fileSystem);
    sqlite3 *handle = database->getHandle();
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longestValueBytes);
    database->exec("PRAGMA cell_size_check = ON");
    return database;
}

std::unique_ptr<SQLite::Database> openAndRecover(const Path &path)
{
    std::unique_ptr<SQLite::Database> database = openDefensively(path);
    database->exec("PRAGMA query_only = ON; PRAGMA user_version"); // The first read rolls back any journal.
    return database;
}

/// Returns null if the database and its journals cannot be copied.
DatabasePtr openPrivateCopy(const Path &path)
{
    namespace fs = std::filesystem;
    const auto folder = std::make_shared<ScratchFolder>();
    const std::string copy = (folder->path() / "copy").string();
    const auto copyOver = [&](const char *ending) {
        std::error_code error;
        if (fs::copy_file(followLinks(path).string() + ending, copy + ending, error))
            fs::permissions(copy + ending, fs::perms::owner_write, fs::perm_options::add, error);
        return !error || (*ending != '\0' && error == std::errc::no_such_file_or_directory);
    };
    if (!copyOver("") || !std::ranges::all_of(journalEndings, copyOver))
        return nullptr;
    return {openAndRecover(copy).release(), [folder](const SQLite::Database *database) { delete database; }};
}

int primaryCodeOf(const SQLite::Exception &fault) { return fault.getErrorCode() & 0xFF; }

} // namespace

std::optional<int> applicationIdOf(const Path &path)
{
    constexpr std::size_t idOffset = 68;
    std::string start = firstBytesOf(path, idOffset + 4);
    start.resize(idOffset + 4);
    std::uint32_t id = 0;
    for (const char byte : start.substr(idOffset))
        id = id << 8U | static_cast<std::uint8_t>(byte);
    return start.starts_with("SQLite format 3") ? std::optional(static_cast<int>(id)) : std::nullopt;
}

DatabasePtr openToRead(const Path &path)
{
    try {
        return openAndRecover(path);
    } catch (const SQLite::Exception &fault) {
        const int code = primaryCodeOf(fault);
        if (code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_IOERR)
            if (DatabasePtr copy = openPrivateCopy(path))
                return copy;
        throw;
    }
}

DatabasePtr openToWrite(const Path &path)
{
    DatabasePtr database = openDefensively(path);
    // FULL would not sync the folder after the journal's removal, and a power cut could then undo a commit.
    database->exec("PRAGMA synchronous = EXTRA");
    return database;
}

DatabasePtr openPending(const Path &path)
{
    DatabasePtr database = openDefensively(path, sqliteWithoutLocks());
    // Defensive mode would not let the journal be turned off.
    sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 0, nullptr);
    database->exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    return database;
}

DatabasePtr openTemporary() { return openDefensively({}); }

void copyDatabase(SQLite::Database &from, SQLite::Database &to)
{
    if (const int status = SQLite::Backup(to, from).executeStep(); status != SQLITE_DONE)
        throw SQLite::Exception(sqlite3_errstr(status), status);
}

void removeJournalsOf(const Path &path)
{
    std::error_code ignored;
    const std::string name = followLinks(path).string();
    for (const char *ending : journalEndings)
        std::filesystem::remove(name + ending, ignored);
    std::filesystem::remove(name + "-shm", ignored);
}

void reportReadError(const Path &path, const std::exception &fault, ProblemCode ifDamaged, Diagnostics &diagnostics)
{
    const auto *ofSqlite = dynamic_cast<const SQLite::Exception *>(&fault);
    switch (ofSqlite != nullptr ? primaryCodeOf(*ofSqlite) : SQLITE_ERROR) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return diagnostics.error({path.string()}, Problem::FileLocked);
    case SQLITE_CANTOPEN:
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
    case SQLITE_PERM:
    case SQLITE_PROTOCOL:
    case SQLITE_READONLY: return diagnostics.error({path.string()}, Problem::CannotRead, {path.string(), fault.what()});
    default: return diagnostics.error({path.string()}, ifDamaged);
    }
}

void reportWriteError(const Path &path, const SQLite::Exception &fault, Diagnostics &diagnostics)
{
    if (primaryCodeOf(fault) == SQLITE_BUSY)
        diagnostics.error({path.string()}, Problem::FileLocked);
    else
        diagnostics.error({path.string()}, Problem::CannotWrite, {fault.what()});
}

} // namespace acies
