// Compares pictures of a released replay, which no change to the model can alter, with those in tests/viewer/pictures.
// After a deliberate change to the look, run this test with ACIES_RETAKE=1, and look at the new pictures.
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "viewer/export/image_renderer.h"
#include "viewer/render/battle/figure_art.h"
#include "viewer/render/battle/outline.h"
#include "viewer/watch/loaded_replay.h"
#include "viewer/widgets/icons.h"

#include <set>

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

class TestPictures : public QObject {
    Q_OBJECT

    /// Returns the share of pixels that differ by more than rounding and smoothing can explain.
    static double differenceOf(const QImage &a, const QImage &b)
    {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x) {
                const QRgb one = a.pixel(x, y);
                const QRgb other = b.pixel(x, y);
                count += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other))
                            + std::abs(qBlue(one) - qBlue(other))
                        > 48
                    ? 1
                    : 0;
            }
        return 1.0 * count / (a.width() * a.height());
    }

private Q_SLOTS:
    void aReleasedReplayLooksAsItShould_data()
    {
        QTest::addColumn<double>("scale");
        QTest::addColumn<bool>("isDark");
        QTest::newRow("far") << 0.5 << false;
        QTest::newRow("between") << 1.35 << true;
        QTest::newRow("near") << 3.0 << false;
    }

    void aReleasedReplayLooksAsItShould()
    {
        QFETCH(const double, scale);
        QFETCH(const bool, isDark);
        Diagnostics diagnostics;
        const LoadedReplayPtr replay = LoadedReplay::open(ACIES_SOURCE "/tests/released/replay-1.replay", diagnostics);
        const BattleEvent shock =
            *std::ranges::find(replay->summary().events, BattleEventKind::Shock, &BattleEvent::kind);
        const QRectF screen(0, 0, 360, 240);
        const ViewTransform view{screen.center() - toScene(shock.position) * scale, scale, screen};
        ImageRenderer renderer(*replay->visuals(), {view, {}, isDark ? &darkTheme() : &lightTheme(), noBlock, true});
        const auto pictureAt = [&](double later) {
            return renderer.image(replay->snapshotAt(shock.tick * tickSeconds + later, false, diagnostics).value(), {});
        };
        const QString file = QString(ACIES_SOURCE "/tests/viewer/pictures/%1.png").arg(QTest::currentDataTag());
        if (qEnvironmentVariableIsSet("ACIES_RETAKE"))
            pictureAt(30).save(file);
        const QImage reference(file);
        QCOMPARE(reference.size(), screen.size().toSize());
        QCOMPARE_GT(differenceOf(pictureAt(-30), reference), 0.005);
        QCOMPARE_LT(differenceOf(pictureAt(30), reference), 0.001);
    }

    void aModsPictureKeepsOnlyItsPlainShapes()
    {
        GameConfig modded;
        modded.pictures = {{"mine",
                            {},
                            "<svg viewBox='0 0 9 9' onload='x'><image href='/etc/hostname'/><script>x</script>"
                            "<g><use href='#a'/><path id='a' d='M0 0h9v9z' fill='black'/></g></svg>"},
                           {"torn", {}, "<svg><g>"}};
        QCOMPARE(pictureOf(modded, "mine"),
                 R"(<svg viewBox="0 0 9 9" fill="#000"><g><path d="M0 0h9v9z" fill="#000"/></g></svg>)");
        QCOMPARE(pictureOf(modded, "torn"), "");
    }

    void everyTypeHasAFigureOfItsOwnThatFitsItsBounds()
    {
        std::set<QByteArray> pictures;
        for (const ContingentType &type : config()->types) {
            const Kit kit = kitOf(*config(), type);
            const auto drawn = [&](bool isClipped) {
                QImage image(100, 100, QImage::Format_ARGB32);
                image.fill(Qt::transparent);
                QPainter painter(&image);
                painter.setTransform({4, 0, 0, 4, 50, 50});
                if (isClipped)
                    painter.setClipRect(boundsOf(kit, Pose::Striking));
                paintFigure(painter, {kit, Pose::Striking, 0, Qt::blue});
                return encoded(image, "PNG");
            };
            QVERIFY2(drawn(true) == drawn(false), type.id.c_str());
            pictures.insert(drawn(false));
        }
        QCOMPARE(pictures.size(), config()->types.size());
    }

    void neighboursMakeOneBandAndAStrayMakesAnother()
    {
        std::vector<Footprint> blocks;
        for (const double x : {0, 50, 105, 160})
            blocks.push_back({{x, x / 10}, {0, -1}});
        const BandOutline band = outlineOf(blocks, 12.5);
        QCOMPARE(band.loops.size(), 1U);
        for (const Footprint &block : blocks)
            QVERIFY(band.loops[0].containsPoint(block.center, Qt::OddEvenFill));
        for (const QPolygonF &front : band.fronts)
            for (const QPointF point : front)
                QCOMPARE_LT(point.y(), point.x() / 10 - 10);
        QVERIFY(!band.fronts.empty());
        blocks.push_back({{300, 0}, {0, -1}});
        QCOMPARE(outlineOf(blocks, 12.5).loops.size(), 2U);
    }
};

ACIES_TEST(TestPictures)
#include "test_pictures.moc"
