// A host without sockets whose clock the test controls, and clients that keep everything they were sent.
#pragma once

#include "playtest/host/host.h"
#include "tests/support/temp_folder.h"

namespace acies::scenes {

struct TestClient {
    playtest::PersonId id = playtest::nobody;
    playtest::ConnectionId connection = 0;
    std::map<std::string, playtest::Json> parts;
    std::string received; ///< Every text message so far.
    playtest::Json answer = playtest::Json::object(); ///< The last message that was not a view.
    std::optional<std::string> file;
    bool disconnected = false;
    bool behind = false;

    template <class Value> Value part(const std::string &kind, int number) const
    {
        return playtest::fromJson<Value>(parts.at(playtest::partName(kind, number)));
    }
};

class TestHost {
public:
    TestHost(const playtest::Documents &documents, playtest::GameMaker makeGame) : m_makeGame(std::move(makeGame))
    {
        Diagnostics diagnostics;
        playtest::SessionStore::open(record, diagnostics, documents);
        restart();
        m_host->ensureInvitations(playtest::Role::Host, 1);
        join(connect(1), "Host");
    }

    playtest::Host &host() { return *m_host; }
    TestClient &hostClient() { return m_clients.at(1); }

    /// Restarts the host without a final commit, as after a crash, and reconnects the clients that were connected.
    void restart(playtest::Millis outage = 0)
    {
        m_wallTime += outage;
        m_host.reset();
        Diagnostics diagnostics;
        m_host = std::make_unique<playtest::Host>(playtest::SessionStore::open(record, diagnostics), m_makeGame,
                                                  folder.path(), 1);
        m_elapsed = 0;
        wait(0);
        for (auto &[id, client] : m_clients)
            if (!client.disconnected)
                connect(id);
    }

    TestClient &connect(playtest::PersonId id, const std::optional<std::string> &key = {})
    {
        TestClient &client = m_clients[id];
        client.id = id;
        client.connection = ++m_lastConnectionId;
        client.disconnected = false;
        sendText(client,
                 playtest::messageText({{"v", playtest::protocolVersion},
                                        {"type", "hello"},
                                        {"person", id},
                                        {"key", key.value_or(m_host->keyOf(id))},
                                        {"client", "test"}}));
        return client;
    }

    TestClient &invite(playtest::Role role)
    {
        ask(hostClient(), {{"type", "invite"}, {"role", idOf(role)}});
        return connect(m_host->people().rbegin()->first);
    }

    TestClient &admit(const std::string &name, playtest::Role role = playtest::Role::Player)
    {
        return join(invite(role), name);
    }

    /// Sends a request, and returns "done", "file", or the reason for the refusal.
    std::string ask(TestClient &client, playtest::Json request)
    {
        request["v"] = playtest::protocolVersion;
        if (!request.contains("id"))
            request["id"] = ++m_requests;
        return sendText(client, playtest::messageText(request));
    }

    std::string sendText(TestClient &client, const std::string &text)
    {
        client.answer = playtest::Json::object();
        client.file.reset();
        m_host->receive(client.connection, text);
        wait(messageMillis);
        return client.file ? "file" : client.answer.value("reason", client.answer.value("type", ""));
    }

    void wait(playtest::Millis time)
    {
        m_elapsed += time;
        m_host->setTime(m_elapsed, 1'700'000'000'000 + (m_wallTime += time));
        deliver();
        while (runsJobs) {
            const std::vector<playtest::BackgroundJob> jobs = m_host->takeJobs();
            if (jobs.empty())
                break;
            for (const playtest::BackgroundJob &job : jobs)
                job({})();
            deliver();
        }
    }

    TempFolder folder;
    Path record = folder / "test.playtest";
    playtest::Millis messageMillis =
        50; ///< The time that each message takes, so that tests stay within the rate limit.
    bool runsJobs = true;

private:
    TestClient &join(TestClient &client, const std::string &name)
    {
        if (ask(client, {{"type", "join"}, {"name", name}, {"consent", true}}) != "done")
            throw std::runtime_error(name + " cannot join");
        return client;
    }

    TestClient *clientAt(playtest::ConnectionId link)
    {
        for (auto &[id, client] : m_clients)
            if (client.connection == link)
                return &client;
        return nullptr;
    }

    static void receive(TestClient &client, const std::string &text)
    {
        client.received += text;
        const playtest::Json message = playtest::Json::parse(text);
        if (message["type"] != "view") {
            client.answer = message;
            return;
        }
        if (message["whole"] == true)
            client.parts.clear();
        for (const auto &part : message["parts"].items())
            if (part.value().is_null())
                client.parts.erase(part.key());
            else
                client.parts[part.key()] = part.value();
    }

    void deliver()
    {
        for (const playtest::Outgoing &sent :
             m_host->commitAndCollect([this](playtest::ConnectionId link) { return clientAt(link)->behind; })) {
            TestClient *client = clientAt(sent.connection);
            if (client != nullptr && sent.kind == playtest::Outgoing::Kind::Text)
                receive(*client, sent.bytes);
            else if (client != nullptr && sent.kind == playtest::Outgoing::Kind::File)
                client->file = sent.bytes;
            else if (client != nullptr)
                client->disconnected = true;
        }
    }

    playtest::GameMaker m_makeGame;
    std::unique_ptr<playtest::Host> m_host;
    std::map<playtest::PersonId, TestClient> m_clients;
    playtest::ConnectionId m_lastConnectionId = 0;
    std::int64_t m_requests = 0;
    playtest::Millis m_elapsed = 0;
    playtest::Millis m_wallTime = 0;
};

} // namespace acies::scenes
