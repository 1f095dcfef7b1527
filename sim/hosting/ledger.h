// The one SQLite file of a hosted game: what it started from, how it stands, and everything that was done.
// docs/formats.md describes the tables.
#pragma once

#include "sim/files/storage.h"
#include "sim/hosting/record_format.h"
#include "sim/hosting/record_lock.h"
#include "sim/hosting/wire.h"

#include <map>

namespace acies {

/// The texts that a game is made from, by name. The one named "game" says which game.
using Documents = std::map<std::string, std::string>;

struct JournalEntry {
    std::int64_t id = 0;
    Millis time = 0; ///< Since 1970 began, in UTC.
    PersonId who = nobody;
    PersonId about = nobody;
    std::string type;
    Json details = Json::object();

    static void fields(auto &self, auto field)
    {
        field("id", self.id);
        field("time", self.time);
        field("who", self.who);
        field("about", self.about);
        field("type", self.type);
        field("details", self.details);
    }
};

/// A record may come from someone else, so whatever is read from it is checked before it is used.
inline void expectSound(bool holds) { refuseUnless(holds, Refusal::Malformed); }

/// Changes last only once they are committed. Members throw if the file is damaged or cannot be written.
class Ledger {
public:
    /// For a host, which keeps other hosts out. If there is no record yet and `documents` are given, it starts one that
    /// only its owner can read, since it holds the invitations' keys. Null after errors, as are the next two.
    static std::unique_ptr<Ledger> open(const Path &path, Diagnostics &diagnostics,
                                        const std::optional<Documents> &documents = {});
    /// A private copy of the record as it is at one moment. A host may be running, and is not disturbed.
    static std::unique_ptr<Ledger> snapshotOf(const Path &path, Diagnostics &diagnostics);
    /// For a rehearsal, of which nothing is kept.
    static std::unique_ptr<Ledger> inMemory(const Documents &documents);
    Ledger(const Ledger &) = delete;
    Ledger &operator=(const Ledger &) = delete;
    ~Ledger();

    /// Nothing unless its changes are kept in a file.
    const std::optional<Path> &path() const { return m_path; }
    const Documents &documents() const { return m_documents; }

    template <class Value> void put(const char *kind, int id, const Value &value) { putJson(kind, id, toJson(value)); }
    void remove(const char *kind, int id);
    template <class Value> std::map<int, Value> all(const char *kind) const
    {
        std::map<int, Value> values;
        for (const auto &[id, json] : allJson(kind))
            readJson(json, kind, values[id]);
        return values;
    }
    /// Of a kind that has only the id 0.
    template <class Value> Value only(const char *kind) const { return all<Value>(kind)[0]; }
    /// From 1, and never the same twice.
    int nextId(const char *kind);

    /// Gives the entry its id.
    void log(JournalEntry &entry);
    /// In order. With a `type`, only those.
    std::vector<JournalEntry> journal(const std::string &type = {}) const;
    void removeEntry(std::int64_t id);
    /// Those by the person, and those about them.
    void removeEntriesOf(PersonId person);

    void putFile(int id, const std::string &bytes);
    std::string file(int id) const;
    void removeFile(int id);

    bool hasChanges() const { return m_changing; }
    /// On the disk when it returns. What was removed is overwritten, as soon as no reader still needs it.
    void commit();
    /// The bytes that have been added to the journal since it was opened.
    std::int64_t written() const { return m_written; }

private:
    explicit Ledger(DatabasePtr database);
    void emptyLog();
    void putJson(const char *kind, int id, const Json &value);
    std::map<int, Json> allJson(const char *kind) const;
    void change(const char *sql, const auto &...values);
    void begin();

    std::optional<RecordLock> m_lock; ///< It outlives the database.
    DatabasePtr m_database;
    std::optional<Path> m_path;
    Documents m_documents;
    bool m_changing = false;
    bool m_hasLog = false; ///< Some commits are in the write-ahead log, and not yet in the record's own file.
    std::int64_t m_written = 0;
};

} // namespace acies
