// The host and its clients as real processes, on loopback. Every participant here is a script.
#include "app/network/client.h"
#include "sim/model/limits.h"
#include "tests/support/playtests.h"
#include "viewer/text/words.h"

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QWebSocket>

#include <sys/resource.h>

#include <csignal>

using namespace acies;
using namespace acies::scenes;

namespace {

void await(const std::function<bool()> &holds)
{
    if (!QTest::qWaitFor(holds, 120'000))
        throw std::runtime_error("it never happened");
}

class Program : public QProcess {
public:
    Program(const Folder &folder, const QStringList &arguments, const std::function<void()> &prepare = {})
    {
        setWorkingDirectory(toQt(folder.path().string()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", workingDirectory()); // A process that is killed cannot tidy up.
        setProcessEnvironment(environment);
        setChildProcessModifier(prepare);
        start(qEnvironmentVariable("ACIES_BIN") + "/acies-cli", arguments);
    }
    Program(const Program &) = delete;
    Program &operator=(const Program &) = delete;
    ~Program() override { stop(); }

    void stop()
    {
        kill();
        waitForFinished();
    }

    int status()
    {
        await([this] { return state() == NotRunning; });
        return exitCode();
    }

    std::string complaint() { return status() == 0 ? std::string() : readAllStandardError().toStdString(); }
};

class Serving : public Program {
public:
    Serving(const Folder &folder, const QString &arguments, const std::function<void()> &prepare = {})
        : Program(folder, QStringList{"serve", "--json"} + arguments.split(' '), prepare)
    {
        await([this] { return canReadLine() || state() == NotRunning; });
        const Json start = Json::parse(readLine().toStdString());
        for (const Json &each : start["invitations"])
            invitations[fieldOf<Role>(each, "role")] << toQt(fieldOf<std::string>(each, "invitation"));
    }

    Invitation invitation(Role role, int index = 0) { return Invitation::findIn(invitations[role].at(index)).value(); }

    ByEnum<Role, QStringList> invitations;
};

/// `acies-cli join`, with its view.
class Scripted : public Program {
public:
    Scripted(const Folder &folder, const QString &invitation, const std::string &name)
        : Program(folder, {"join", "-"}), id(Invitation::findIn(invitation)->person)
    {
        connect(this, &QProcess::readyReadStandardOutput, this, [this] {
            while (canReadLine())
                hear(readLine().toStdString());
        });
        write(invitation.toUtf8() + '\n');
        if (!name.empty())
            tell({{"type", "join"}, {"name", name}, {"consent", true}});
    }

    /// Its last output is heard while there is still a view to put it in.
    ~Scripted() override { stop(); }

    void tell(const Json &request)
    {
        ++m_unanswered;
        write(QByteArray::fromStdString(request.dump() + '\n'));
    }

    /// Of the last request, once all are answered: "done", "file", or the reason of the refusal.
    std::string answer()
    {
        await([this] { return m_unanswered == 0 || state() == NotRunning; });
        return m_unanswered == 0 ? m_answer : "ended";
    }

    std::string ask(const Json &request)
    {
        tell(request);
        return answer();
    }

    TesterView viewOf(PersonId player) { return fromJson<TesterView>(parts.at("player/" + std::to_string(player))); }
    Tester self() { return viewOf(id).tester; }

    PersonId id;
    std::map<std::string, Json> parts;
    std::string heard;
    int refusals = 0;
    int welcomes = 0;

private:
    void hear(const std::string &line)
    {
        heard += line;
        const Json message = Json::parse(line);
        if (message["type"] == "view") {
            for (const auto &part : message["parts"].items())
                parts[part.key()] = part.value();
        } else if (message["type"] == "welcome") {
            ++welcomes;
        } else if (message["type"] == "file" || !message["id"].is_null()) {
            m_answer = message.value("reason", message.value("type", ""));
            refusals += message["type"] == "refused" ? 1 : 0;
            --m_unanswered;
        }
    }

    int m_unanswered = 0;
    std::string m_answer;
};

/// A client that keeps to no rules.
class Rogue : public QWebSocket {
public:
    explicit Rogue(const Invitation &invitation, bool greets = true)
    {
        connect(this, &QWebSocket::textMessageReceived, this,
                [this](const QString &text) { heard += text.toStdString(); });
        connect(this, &QWebSocket::binaryMessageReceived, this, [this] { ++files; });
        open(invitation.socketUrl());
        await([this] { return state() == QAbstractSocket::ConnectedState; });
        if (!greets)
            return;
        send({{"type", "hello"}, {"person", invitation.person}, {"key", invitation.key.toStdString()}, {"client", ""}});
        await([this] { return !heard.empty(); });
    }

    void send(Json message)
    {
        message.emplace("v", protocolVersion);
        message.emplace("id", ++m_requests);
        sendTextMessage(toQt(message.dump()));
    }

    /// All that it heard, once the host has hung up.
    std::string lastWords()
    {
        await([this] { return state() == QAbstractSocket::UnconnectedState; });
        return heard;
    }

    std::string heard;
    int files = 0;

private:
    int m_requests = 0;
};

/// Stands between a client and the host, and keeps all that passes.
class Relay : public QTcpServer {
public:
    explicit Relay(int port)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, port] {
            QTcpSocket *near = nextPendingConnection();
            auto *far = new QTcpSocket(near);
            far->setReadBufferSize(1024);
            far->connectToHost(QHostAddress::LocalHost, port);
            connect(near, &QTcpSocket::readyRead, far, [=, this] { far->write(keep(near->readAll())); });
            connect(far, &QTcpSocket::readyRead, near, [=, this] {
                if (!stalled)
                    near->write(keep(far->readAll()));
            });
            connect(far, &QTcpSocket::disconnected, near, &QTcpSocket::disconnectFromHost);
        });
    }

    QString through(QString invitation) const
    {
        return invitation.replace(QRegularExpression(":\\d+/"), QString(":%1/").arg(serverPort()));
    }
    void cut() { qDeleteAll(findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly)); }

    std::string traffic;
    bool stalled = false;

private:
    QByteArray keep(const QByteArray &bytes)
    {
        traffic += bytes.toStdString();
        return bytes;
    }
};

const QString paper = "shipped:/playtests/paper.playtest.yaml";
const QString duel = "shipped:/playtests/duel.playtest.yaml --players 3";
const std::string hostile = "=1+1 <b>x</b>";

/// The fifteen come in three kinds, so that the report has something to find.
std::string planOfPlayer(int index)
{
    const std::string start = tacticText(shipped("battles/first.battle.yaml").sides[0].tactic);
    return index % 5 < 2 ? winningPlan()
        : index % 5 == 2 ? replaced(start, "melee_infantry", "melee_infantry, rank: 5")
                         : start;
}

void answerSurvey(Scripted &player, int step, int questions, int choice)
{
    for (int question = 0; question < questions; ++question)
        player.tell({{"type", "answer"}, {"step", step}, {"question", question}, {"choice", choice}});
    if (questions == 2)
        player.tell({{"type", "answer"}, {"step", step}, {"question", 2}, {"text", hostile}});
    player.tell({{"type", "next"}, {"step", step}});
}

} // namespace

class TestServing : public QObject {
    Q_OBJECT

    static void checkReport(const Folder &folder)
    {
        QCOMPARE(Program(folder, {"report", "paper.playtest", "-o", "report"}).complaint(), "");
        const std::string groups = bytesOf(folder / "report/groups.csv");
        for (const std::string group : {"New to the genre", "Experienced", "\"New, and briefed\""})
            for (const char *row : {",players,,,5", ",scripted,,,5", ",finished,,,5", ",used_ranks,,,1",
                                    ",used_events,,,2", ",improved,,,2", ",won,,,2", ",used_live_odds,,,0"})
                QVERIFY2(has(groups, group + row), row);
        QVERIFY(has(groups, "Experienced,answer,About the first battle: How did the troops behave?,Acceptably,5"));
        QVERIFY(has(groups, "Experienced,answer,About the first battle: How did the troops behave?,Realistically,0"));
        QCOMPARE(toQt(bytesOf(folder / "report/plans.csv")).count(",200,"), 15);
        const QString actions = toQt(bytesOf(folder / "report/actions.csv"));
        for (const auto &[type, count] :
             {std::pair(",join,", 19), {",submit,", 15}, {",answer,", 135}, {",step,", 105}})
            QCOMPARE(actions.count(type), count);
        const std::string page = bytesOf(folder / "report/report.html");
        QVERIFY(has(page, "test data, and comes from no person") && has(page, "Right flank, line 1"));
        QVERIFY(has(page, "&lt;b&gt;x") && !has(page, "<b>x"));
        for (const std::string sheet : {"players", "answers", "notes", "actions"}) {
            const std::string cells = bytesOf(folder / ("report/" + sheet + ".csv"));
            QVERIFY2(has(cells, "'=1+1") && !has(cells, ",=1+1") && !has(cells, ",\"=1+1"), sheet.c_str());
        }
    }

private Q_SLOTS:
    void fifteenPlayersAndThreeObserversGoThroughThePapersProtocolAndAKill()
    {
        const Folder folder;
        std::optional<Serving> server(std::in_place, folder, paper + " --observers 3");
        Scripted boss(folder, server->invitations[Role::Host].front(), "Host");
        std::deque<Scripted> players;
        std::deque<Scripted> observers;
        for (const QString &invitation : server->invitations[Role::Player])
            players.emplace_back(folder, invitation,
                                 players.empty() ? hostile : "Script " + std::to_string(players.size()));
        for (const QString &invitation : server->invitations[Role::Observer])
            observers.emplace_back(folder, invitation, "Watcher " + std::to_string(observers.size()));
        QCOMPARE(players.size(), 15U);
        for (int index = 0; Scripted & player : players) {
            QCOMPARE(player.answer(), "done");
            QCOMPARE(boss.ask({{"type", "assign"}, {"person", player.id}, {"group", index / 5}}), "done");
            await([&] { return player.parts.contains("fight/1"); });
            player.tell({{"type", "next"}, {"step", 0}});
            player.tell({{"type", "fetch"}, {"fight", 1}});
            QCOMPARE(player.ask({{"type", "watch"}, {"fight", 1}, {"time_s", 10 * ++index}}), "done");
        }
        for (Scripted &observer : observers)
            await([&] {
                return observer.answer() == "done" && observer.parts.contains("player/19")
                    && observer.viewOf(19).tester.watching;
            });
        QCOMPARE(observers[2].viewOf(players[6].id).tester.watching->seconds, 70.0);
        QCOMPARE(observers[0].ask({{"type", "note"},
                                   {"tag", "stuck"},
                                   {"text", hostile + " unseen"},
                                   {"person", players[6].id},
                                   {"pin", {{"fight", 1}, {"time_s", 70}, {"contingent", 3}}}}),
                 "done");

        for (int index = 0; Scripted & player : players) {
            player.tell({{"type", "next"}, {"step", 1}});
            answerSurvey(player, 2, 3, index / 5);
            player.tell({{"type", "edit"}, {"plan", markedPlan(7000 + index)}});
            QCOMPARE(player.answer(), "done");
            ++index;
        }
        // Some of these are acknowledged before the kill, some are under way, and some are not yet sent.
        for (int index = 0; index < 10; ++index) {
            players[index].tell({{"type", "edit"}, {"plan", planOfPlayer(index)}});
            players[index].tell({{"type", "submit"}});
        }
        QCOMPARE(players[0].answer(), "done");
        server->stop();
        players[14].stop();
        server.emplace(folder, "paper.playtest");
        players.pop_back();
        players.emplace_back(folder, server->invitations[Role::Player].back(), "");
        await([&] { return players[14].parts.contains("player/19") && observers[1].welcomes == 2; });
        QVERIFY(has(players[14].viewOf(19).seat->plan[0], "after_s: 7014"));
        QCOMPARE(players[14].self().answers.size(), 3U);

        for (int index = 0; Scripted & player : players) {
            if (index >= 10) {
                player.tell({{"type", "edit"}, {"plan", planOfPlayer(index)}});
                player.tell({{"type", "submit"}});
            }
            await([&] { return player.self().step == 4; });
            player.tell({{"type", "fetch"}, {"fight", player.self().fight}, {"save_as", "mine.replay"}});
            player.tell({{"type", "next"}, {"step", 4}});
            answerSurvey(player, 5, 2, 0);
            answerSurvey(player, 6, 2, 1);
            QCOMPARE(player.answer(), "done");
            QCOMPARE(player.refusals, 0);
            QVERIFY(!has(player.heard, "unseen")
                    && !has(player.heard, "after_s: " + std::to_string(7000 + ++index % 15)));
        }
        QCOMPARE(Program(folder, {"story", "mine.replay"}).complaint(), "");
        players[3].closeWriteChannel();
        QCOMPARE(players[3].status(), 0);
        checkReport(folder);
        server->terminate();
        QCOMPARE(server->status(), 0);
        QCOMPARE(Program(folder, {"check", "paper.playtest"}).complaint(), "");
        QCOMPARE(std::filesystem::status(folder / "paper.playtest").permissions(),
                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    }

    void aBadClientHarmsOnlyItself()
    {
        const Folder folder;
        Serving server(folder, duel);
        Scripted good(folder, server.invitations[Role::Player][0], "Good");
        const Invitation own = server.invitation(Role::Player, 1);
        QCOMPARE(own.host, "127.0.0.1");
        Invitation guessed = own;
        guessed.person = server.invitation(Role::Host).person;
        const auto sending = [&](const QString &text, bool greets = true) {
            auto rogue = std::make_unique<Rogue>(own, greets);
            rogue->sendTextMessage(text);
            return rogue;
        };
        std::vector<std::pair<std::unique_ptr<Rogue>, std::string>> rogues;
        rogues.emplace_back(std::make_unique<Rogue>(guessed), "bad_key");
        rogues.emplace_back(sending(R"({"v": 1, "id": 1, "type": "say", "text": "x"})", false), "malformed");
        rogues.emplace_back(sending(R"({"v": 2, "type": "hello"})", false), "other_version");
        for (const QString &text :
             {QString("{"), QString("[]"), QString(20'000, '['), QString(R"({"v": 1, "id": 1e99})")}) {
            rogues.emplace_back(sending(text), "malformed");
            await([&] { return has(rogues.back().first->heard, "refused"); });
        }
        for (const auto &[rogue, reason] : rogues)
            QVERIFY2(has(rogue->lastWords(), reason) && !has(rogue->heard, "view"), rogue->heard.c_str());

        QVERIFY(!has(sending(QString(limits::requestBytes + 1, ' '))->lastWords(), "view"));
        Rogue binary(own);
        binary.sendBinaryMessage("x");
        binary.lastWords();
        Rogue first(own);
        Rogue flood(own);
        QVERIFY(has(first.lastWords(), "replaced"));
        flood.send({{"type", "join"}, {"name", "Flood"}, {"consent", true}});
        for (int i = 0; i < 200; ++i)
            flood.send({{"type", "nonsense"}, {"padding", std::string(60'000, 'x')}});
        QVERIFY(has(flood.lastWords(), "too_fast"));

        QCOMPARE(good.ask({{"type", "say"}, {"text", std::string(limits::requestBytes, 'x')}}), "full");
        QCOMPARE(good.ask({{"type", "edit"}, {"plan", markedPlan(1)}}), "done");
        QCOMPARE(good.welcomes, 1);
    }

    void aClientThatStopsReadingHoldsNobodyUp()
    {
        const Folder folder;
        Serving server(folder, duel);
        Relay relay(server.invitation(Role::Host).port);
        Scripted slow(folder, relay.through(server.invitations[Role::Observer][0]), "Slow");
        Scripted boss(folder, server.invitations[Role::Host][0], "Host");
        Scripted ash(folder, server.invitations[Role::Player][0], "Ash");
        Scripted birch(folder, server.invitations[Role::Player][1], "Birch");
        for (Scripted *each : {&slow, &boss, &ash, &birch})
            QCOMPARE(each->answer(), "done");
        relay.stalled = true;
        for (int mark = 7001; mark <= 7040; ++mark)
            ash.tell({{"type", "edit"}, {"plan", markedPlan(mark)}});
        await([&] { return has(boss.heard, "after_s: 7040"); });
        QVERIFY(!has(slow.heard, "after_s: 7001"));

        relay.stalled = false;
        relay.cut();
        await([&] { return has(slow.heard, "after_s: 7040"); });
        QCOMPARE(slow.welcomes, 2);
    }

    void encryptedTrafficShowsNothingAndNeedsTheKey_data()
    {
        QTest::addColumn<bool>("encrypted");
        QTest::newRow("clear") << false;
        QTest::newRow("encrypted") << true;
    }

    void encryptedTrafficShowsNothingAndNeedsTheKey()
    {
        QFETCH(bool, encrypted);
        const Folder folder;
        Serving server(folder, duel + (encrypted ? " --rehearse --encrypt" : " --rehearse"));
        const QString invitation = server.invitations[Role::Player][0];
        Relay relay(server.invitation(Role::Host).port);
        Scripted ash(folder, relay.through(invitation), "Quercus");
        QCOMPARE(ash.answer(), "done");
        await([&] { return ash.parts.contains("fight/1"); });
        QCOMPARE(ash.ask({{"type", "fetch"}, {"fight", 1}}), "file");
        QCOMPARE(has(relay.traffic, "Quercus"), !encrypted);

        const QString othersKey = invitation.chopped(32) + server.invitation(Role::Player, 1).key;
        QVERIFY(has(Program(folder, {"join", othersKey}).complaint(), "does not know this invitation"));
        server.terminate();
        QCOMPARE(server.status(), 0);
        QCOMPARE(folder.fileCount(), 0);
    }

    void nothingLeavesThisComputerInTheClear()
    {
        const QString rest = ":4000/3/" + QString(32, 'a');
        QVERIFY(Invitation::findIn("Player\tacies://127.0.0.1" + rest + ", see you"));
        QVERIFY(Invitation::findIn("acies://[::1]" + rest));
        QVERIFY(!Invitation::findIn("acies://example.invalid" + rest));
        QVERIFY(!Invitation::findIn("acies://127.0.0.1" + rest.chopped(1)));
        QCOMPARE(Invitation::findIn("acies+tls://example.invalid" + rest)->socketUrl().scheme(), "wss");
        const Folder folder;
        Serving server(folder, duel + " --rehearse --public-name example.invalid");
        QVERIFY(server.invitations[Role::Host][0].startsWith("acies+tls://example.invalid:"));
    }

    void theHostSendsItsMod()
    {
        const Folder folder;
        folder.write("mod/weapons.yaml", "weapons: {longbow: {range_m: 777}}");
        Serving server(folder, duel + " --config mod");
        Scripted ash(folder, server.invitations[Role::Player][0], "Ash");
        QCOMPARE(ash.answer(), "done");
        QVERIFY(has(fromJson<PlaytestSetting>(ash.parts.at("setting")).config, "range_m: 777"));
    }

    void aRecordIsNeverReplacedOrShared()
    {
        const Folder folder;
        std::optional<Serving> server(std::in_place, folder, paper);
        const QStringList invitations = server->invitations[Role::Player];
        QVERIFY(has(Program(folder, {"serve", "paper.playtest"}).complaint(), "another host is running"));
        QVERIFY(
            has(Program(folder,
                        {"serve", paper, "--rehearse", "--port", QString::number(server->invitation(Role::Host).port)})
                    .complaint(),
                "cannot listen here"));
        server.reset();
        QVERIFY(has(Program(folder, {"serve", duel.section(' ', 0, 0), "--record", "paper.playtest"}).complaint(),
                    "record of another playtest"));
        folder.write("notes.txt", "Mine");
        QVERIFY(has(Program(folder, {"serve", paper, "--record", "notes.txt"}).complaint(), "not the record"));
        QCOMPARE(bytesOf(folder / "notes.txt"), "Mine");
        QCOMPARE(Serving(folder, paper).invitations[Role::Player], invitations);
    }

    void aHostThatCannotWriteStopsWithoutAcknowledging()
    {
        const Folder folder;
        std::optional<Serving> server(std::in_place, folder, duel, [] {
            const rlimit small{300'000, 300'000};
            static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
            setrlimit(RLIMIT_FSIZE, &small);
        });
        Scripted boss(folder, server->invitations[Role::Host][0], "Host");
        constexpr int notes = 90;
        for (int i = 0; i < notes; ++i)
            boss.tell({{"type", "note"}, {"text", std::string(limits::textLetters, 'x')}});
        QVERIFY(has(server->complaint(), "the host has stopped"));
        server.emplace(folder, duel);
        QCOMPARE(boss.answer(), "done");
        Diagnostics diagnostics;
        QCOMPARE(std::ssize(Ledger::open(folder / "duel.playtest", diagnostics)->journal("note")), notes);
    }
};

QTEST_GUILESS_MAIN(TestServing)
#include "test_serving.moc"
