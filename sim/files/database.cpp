#include "sim/files/database.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <fstream>

namespace acies {

std::optional<int> applicationIdOf(const std::filesystem::path &path)
{
    constexpr std::size_t idOffset = 68;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored))
        return std::nullopt;
    std::string start(idOffset + 4, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    std::uint32_t id = 0;
    for (const char byte : start.substr(idOffset))
        id = id << 8U | static_cast<std::uint8_t>(byte);
    return start.starts_with("SQLite format 3") ? std::optional(static_cast<int>(id)) : std::nullopt;
}

std::unique_ptr<SQLite::Database> openDefensively(const std::filesystem::path &path, bool toWrite)
{
    constexpr int longestValueBytes = 128 << 20;
    constexpr int patienceMs = 500; // For another reader or writer, such as an export.
    auto database = std::make_unique<SQLite::Database>(
        databaseName(path), toWrite ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY, patienceMs);
    sqlite3 *handle = database->getHandle();
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longestValueBytes);
    database->exec("PRAGMA cell_size_check = ON");
    return database;
}

} // namespace acies
