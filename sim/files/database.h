// Opens the SQLite files that Acies keeps, which may have come from anyone.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace SQLite {
class Database;
}

namespace acies {

/// SQLite takes some relative names, such as "file:x" and ":memory:", for something else.
inline std::string databaseName(const std::filesystem::path &path) { return std::filesystem::absolute(path).string(); }

/// Read from the file's first bytes; 0 if they are cut short. Nothing unless they are SQLite's.
std::optional<int> applicationIdOf(const std::filesystem::path &path);

/// A stranger's file may hold views and triggers, which are programs. None of them runs.
std::unique_ptr<SQLite::Database> openDefensively(const std::filesystem::path &path, bool toWrite = false);

} // namespace acies
