#include "sim/replay/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"
#include "viewer/render/scene.h"

#include <QPicture>
#include <QProcess>

#include <set>

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

class TestExports : public QObject {
    Q_OBJECT

    Text exported(Watcher &user, const QString &key, const Text &name) const
    {
        user.answerNextFileDialog(m_folder / name);
        user.pick("exportButton", key);
        return bytesOf(m_folder / name);
    }

    TempFolder m_folder;
    Path m_replay = m_folder / "odd.replay";

private Q_SLOTS:
    void initTestCase()
    {
        applyTheme(lightTheme());
        Battle odd = battle(singleLineSide("knights", 800, "melee_attack", "name: '=1+1'"),
                            singleLineSide("archers", 1600, "defend", "name: '<b>x</b> %1'"));
        odd.name = "Crécy <script>";
        odd.sides[0].name = "007";
        odd.sides[1].name = "no, \"null\"";
        Diagnostics diagnostics;
        QVERIFY(recordBattle(scenarioOf(odd), 1, m_replay, diagnostics));
    }

    void aMomentBecomesAPngOrAnSvg()
    {
        Watcher user(m_replay);
        user.walkMenu("show", {"Blocks as counters"});
        user.scrubTo(200);
        const QSize onScreen = user.view.viewport()->size();
        const QPoint inBlock =
            2 * user.pixelOf(0) - QPoint(static_cast<int>(user.view.viewTransform().blockPixels() * 0.75), 0);
        const QImage png = QImage::fromData(QByteArray::fromStdString(exported(user, "p", "moment.png")));
        QCOMPARE(png.size(), 2 * onScreen);
        QSvgRenderer svg(QByteArray::fromStdString(exported(user, "s", "moment.svg")));
        QImage drawn(png.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        svg.render(&painter);
        QCOMPARE(png.pixelColor(inBlock), lightTheme().sides[0]);
        QCOMPARE(drawn.pixelColor(inBlock), lightTheme().sides[0]);
    }

    void namesStayTextInLabelsPagesAndSpreadsheets()
    {
        Watcher user(m_replay);
        user.type(",");
        QCOMPARE(user.text("blockName"), "<b>x</b> %1");
        for (const QLabel *label : user.window.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        VERIFY_CONTAINS(user.window.findChild<StoryPanel *>()->toPlainText(), "<b>x</b> %1");

        const Text page = exported(user, "h", "report.html");
        VERIFY_CONTAINS(page, "<h1>Crécy &lt;script&gt;</h1>");
        VERIFY_CONTAINS(page, "&lt;b&gt;x&lt;/b&gt; %1");
        VERIFY_LACKS(page, "<script>");
        VERIFY_LACKS(page, "<b>x");
        VERIFY_CONTAINS(page, "Applied from 0:00");
        QCOMPARE(QString::fromStdString(page).count("src='data:image/"), QString::fromStdString(page).count("src="));
        const Text events = exported(user, "e", "events.csv");
        VERIFY_CONTAINS(events, ",0,'007,0,'=1+1,");
        VERIFY_CONTAINS(events, ",\"no, \"\"null\"\"\",");
        VERIFY_LACKS(events, ",=");
    }

    void theFramesCsvHasARowForEachBlockAndTick()
    {
        Watcher user(m_replay);
        const Text table = exported(user, "t", "ticks.csv");
        const BattleSummary &summary = user.view.loadedReplay()->summary();
        const auto gone = std::count_if(summary.events.begin(), summary.events.end(), [](const BattleEvent &event) {
            return event.kind == BattleEventKind::LeftField || event.kind == BattleEventKind::Destroyed;
        });
        QCOMPARE(std::count(table.begin(), table.end(), '\n'),
                 1 + summary.result.blockSteps + std::ssize(summary.orderOfBattle.blocks) - gone);
    }

    void aVideoHasTheShowingAndItsSoundInCodecsThatBrowsersPlay()
    {
        Watcher user(m_replay, {1000, 700});
        user.click("quick");
        QVERIFY(!exported(user, "v", "-battle: 1.mp4").empty());
        const QString file = "file:" + toQt((m_folder / "-battle: 1.mp4").string());
        QProcess probe;
        probe.start("ffprobe", {"-v", "error", "-show_entries", "stream=codec_name,duration", "-of", "csv=p=0", file});
        probe.waitForFinished();
        const QStringList streams = QString(probe.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(streams.size(), 2);
        const double length = filmLengthOf(Showing(*user.loadedReplay(), {.isQuick = true}));
        for (const auto &[stream, codec] : {std::pair(streams[0], "h264"), {streams[1], "aac"}}) {
            QCOMPARE(stream.section(',', 0, 0), codec);
            QCOMPARE_LT(std::abs(stream.section(',', 1).toDouble() - length), 0.2);
        }
        probe.start("ffmpeg", {"-i", file, "-vn", "-af", "volumedetect", "-f", "null", "-"});
        probe.waitForFinished();
        VERIFY_CONTAINS(QString(probe.readAllStandardError()), QRegularExpression("max_volume: -1?[0-9]\\."));
    }

    void theShowingBecomesAPageThatNeedsNothingElse()
    {
        Watcher user(m_replay);
        const QString page = QString::fromStdString(exported(user, "i", "film.html"));
        QCOMPARE_GT(page.count("type='translate'"), std::ssize(user.view.snapshot().blocks));
        VERIFY_CONTAINS(page, "attributeName='viewBox'");
        VERIFY_CONTAINS(page, "Crécy &lt;script&gt;");
        VERIFY_CONTAINS(page, "wins after");
        VERIFY_LACKS(page, "<script");
        VERIFY_LACKS(page, "<b>x");
        QCOMPARE(page.count("href='data:"), page.count("href="));
    }

    void aCancelledVideoLeavesNoFile()
    {
        const TempFolder folder;
        {
            Watcher user(m_replay);
            user.answerNextFileDialog(folder / "long.mp4");
            user.press(Qt::Key_R, Qt::AltModifier);
            user.type("e");
            user.type("v");
            QTRY_VERIFY_WITH_TIMEOUT(user.window.findChild<QProgressBar *>()->isVisible()
                                         && user.window.findChild<QProgressBar *>()->maximum() > 0,
                                     60'000);
            user.click("cancel");
        }
        QCOMPARE(folder.fileCount(), 0);
    }

    void theWindowRendersWithoutADisplay()
    {
        const auto run = [&](const QStringList &arguments) {
            QProcess process;
            process.setEnvironment({"HOME=" + toQt(m_folder.path().string()), "LC_ALL=C.UTF-8"});
            process.start(qEnvironmentVariable("ACIES_BIN") + "/acies",
                          arguments + QStringList{"--screenshot", toQt((m_folder / "shot.png").string())});
            process.waitForFinished(-1);
            return process.exitCode();
        };
        QCOMPARE(run({"missing.replay"}), 2);
        QCOMPARE(run({toQt(m_replay.string()), "--at", "99999"}), 2);
        QVERIFY(!std::filesystem::exists(m_folder / "shot.png"));
        QCOMPARE(run({toQt(m_replay.string()), "--at", "60"}), 0);
        QCOMPARE(QImage(toQt((m_folder / "shot.png").string())).size(), QSize(1440, 900));
    }

    void everyTypeHasItsOwnIconAndANewOneTakesItsCategorys()
    {
        std::set<QByteArray> pictures;
        for (const ContingentType &type : config()->types)
            pictures.insert(encoded(iconNamed(iconOf(*config(), type)).pixmap(32).toImage(), "PNG"));
        QCOMPARE(pictures.size(), config()->types.size());
        ContingentType camels = entry(config()->types, "knights");
        camels.id = "camels";
        QCOMPARE(iconOf(*config(), camels), iconOf(*config(), entry(config()->categories, horse)));
    }

    /// Counts the drawing commands in a frame and the bytes in the replay file, rather than measuring time.
    void tenTimesTheBlocksCostAboutTenTimesAsMuch()
    {
        const auto cost = [&](int blocks) {
            Battle broad = broadBattle(blocks);
            broad.timeLimit = 300;
            Diagnostics diagnostics;
            recordBattle(scenarioOf(broad), 1, m_folder / "broad.replay", diagnostics);
            const FieldSnapshot snapshot =
                LoadedReplay::open(m_folder / "broad.replay", diagnostics)->snapshotAt(280, true, diagnostics).value();
            const ViewTransform viewTransform{{}, 0.5, {-1e4, -1e4, 2e4, 2e4}, 1, true};
            const Overlays all{true, true, true, true, true};
            QPicture commands;
            QPainter painter(&commands);
            const PaintContext context{painter, viewTransform, snapshot, all, lightTheme()};
            ScenePainter().paintField(context);
            painter.end();
            return std::array<double, 2>{
                1.0 * commands.size(),
                1.0 * static_cast<double>(std::filesystem::file_size(m_folder / "broad.replay"))};
        };
        const auto small = cost(200);
        const auto large = cost(2000);
        for (std::size_t i = 0; i < small.size(); ++i) {
            QCOMPARE_GT(large[i], 2 * small[i]);
            QCOMPARE_LT(large[i], 13 * small[i]);
        }
    }
};

ACIES_TEST(TestExports)
#include "test_exports.moc"
