#include "tabletop/duel/core/duel_ai.h"
#include "tabletop/duel/core/duel_files.h"
#include "tabletop/duel/core/duel_session.h"
#include "tabletop/duel/text/duel_export.h"
#include "tabletop/duel/text/duel_text.h"
#include "tabletop/duel/text/pictures.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"

#include "tabletop/duel/core/problems.h"
#include "tests/support/test.h"
#include <complex>
#include <random>
#include <set>

using namespace acies;
using namespace acies::viewer;
using namespace acies::tabletop;
using namespace acies::scenes;

namespace {

const Text smallDuel = R"(name: Small
radius: 2
ranges_m: [5, 10, 30]
turn_limit: 6
fighters:
  - name: Ann
    manoeuvres:
      - {name: Wait, path: []}
      - {name: Go, path: [forward]}
      - {name: Flee, path: [back, back]}
    hits: [{score: 2, range: [1], clock: [12]}]
    victory: {hits: 4}
  - name: Bob
    manoeuvres: [{name: Wait, path: []}, {name: Turn, path: [right]}]
    hits: [{score: 1, range: [1], clock: [12]}]
    victory: {hits: 3, escapes: 2}
)";

std::optional<DuelRules> read(const Text &text, Diagnostics &diagnostics)
{
    const TempFolder folder;
    return loadDuel(folder.write("d.yaml", text), diagnostics);
}

DuelBooks booksOf(const Text &text)
{
    Diagnostics diagnostics;
    return {read(text, diagnostics).value(), {0, 1}};
}

DuelRules shippedDuel(const Text &name)
{
    Diagnostics diagnostics;
    return loadDuel(shippedPath("tabletop/" + name + ".duel.yaml"), diagnostics).value();
}

/// A reference fighter that moves on a plane by trigonometry, without the program's hex code. Angles run clockwise.
struct ReferenceFighter {
    std::complex<double> place;
    std::complex<double> nose = 1;
    int layer = 0;

    static std::complex<double> sixths(int count) { return std::polar(1.0, count * std::numbers::pi / 3); }

    static ReferenceFighter enemyIn(const Sighting &seen)
    {
        return {1.0 * seen.enemy.hex.ahead + 1.0 * seen.enemy.hex.slant * sixths(1), sixths(seen.enemy.facing),
                seen.theirLayer};
    }

    ReferenceFighter after(const tabletop::Manoeuvre &manoeuvre) const
    {
        ReferenceFighter moved = *this;
        for (const ManoeuvreStep step : manoeuvre.path)
            switch (step) {
            case ManoeuvreStep::Forward: moved.place += moved.nose; break;
            case ManoeuvreStep::Back: moved.place -= moved.nose; break;
            case ManoeuvreStep::Left: moved.nose *= sixths(-1); break;
            case ManoeuvreStep::Right: moved.nose *= sixths(1); break;
            case ManoeuvreStep::SlipLeft: moved.place += moved.nose * sixths(-1); break;
            case ManoeuvreStep::SlipRight: moved.place += moved.nose * sixths(1); break;
            case ManoeuvreStep::Up: ++moved.layer; break;
            case ManoeuvreStep::Down: --moved.layer; break;
            }
        return moved;
    }

    bool sees(const ReferenceFighter &other, const Sighting &seen) const
    {
        const ReferenceFighter told = enemyIn(seen);
        return std::abs((other.place - place) / nose - told.place) + std::abs(other.nose / nose - told.nose) < 1e-6
            && layer == seen.ownLayer && other.layer == seen.theirLayer;
    }

    /// True if `other` is off the grid. The grid is a hexagon whose sides are radius * sqrt(3) / 2 from its middle.
    bool isBeyond(const ReferenceFighter &other, int radius) const
    {
        double farthest = 0;
        for (int side = 0; side < 3; ++side)
            farthest = std::max(farthest, std::abs(((other.place - place) * sixths(side)).imag()));
        return farthest > radius * std::sqrt(0.75) + 0.1;
    }
};

struct Routes {
    int both = 0;
    int one = 0;
    int neither = 0;
    int wrong = 0;
};

void followEveryPair(const DuelBooks &books, PageNumber page, Routes &routes)
{
    const PageNumber lost = books.grid.lostPage();
    const Sighting seen = books.grid.sightingOn(0, page);
    for (const int first : books.tables[0].choices(page)) {
        const ReferenceFighter blue = ReferenceFighter{0, 1, seen.ownLayer}.after(books.fighter(0).manoeuvres[first]);
        for (const int second : books.tables[1].choices(page)) {
            const ReferenceFighter red = ReferenceFighter::enemyIn(seen).after(books.fighter(1).manoeuvres[second]);
            const PageTurn turn = books.turn(page, {first, second});
            int open = 0;
            for (const Side us : bothSides)
                if (const PageNumber sentTo = turn.called[enemyOf(us)]; sentTo != lost) {
                    ++open;
                    routes.wrong += books.tables[us].next(sentTo, turn.manoeuvres[us]) != turn.reached;
                }
            ++(open == 2 ? routes.both : open == 1 ? routes.one : routes.neither);
            if (open == 0 || blue.isBeyond(red, books.duel.radius))
                routes.wrong += turn.reached != lost;
            else
                routes.wrong += turn.reached == lost || !blue.sees(red, books.grid.sightingOn(0, turn.reached))
                    || !red.sees(blue, books.grid.sightingOn(1, turn.reached));
        }
    }
}

std::optional<BoutResult> played(const std::vector<PerSide<int>> &turns, const Text &text = smallDuel)
{
    DuelSession session(booksOf(text), std::nullopt, 1);
    for (const PerSide<int> &turn : turns)
        if (!session.choose(turn[0]) || !session.choose(turn[1]))
            throw std::runtime_error("a manoeuvre was refused");
    return session.result();
}

} // namespace

class TestDuel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedDuelsAreValidAndHaveTheExpectedPageCounts()
    {
        std::map<Text, int> pages;
        for (const Path &path : shippedDuelPaths()) {
            Diagnostics diagnostics;
            const DuelRules duel = loadDuel(path, diagnostics).value();
            DuelRules again;
            duelCodec().read(duelCodec().write(duel), {diagnostics, {}, "duel"}, again);
            QCOMPARE(messages(diagnostics), "");
            QCOMPARE_EQ(again, duel);
            pages[path.filename().string()] = DuelGrid(duel).lostPage();
        }
        QCOMPARE(pages.at("horse-archers.duel.yaml"), 223);
        QCOMPARE(pages.at("scouts.duel.yaml"), 61 * 6 * 4 + 1);
    }

    void aPageShowsOneMeetingFromBothSides()
    {
        const DuelGrid grid(shippedDuel("scouts"));
        for (PageNumber page = 1; page < grid.lostPage(); ++page) {
            const Sighting seen = grid.sightingOn(0, page);
            QVERIFY(ReferenceFighter::enemyIn(seen).sees({0, 1, seen.ownLayer}, grid.sightingOn(1, page)));
            for (const Side us : bothSides)
                QCOMPARE(grid.pageOf(us, grid.sightingOn(us, page)), page);
        }
    }

    // Books that are already printed depend on these page numbers.
    void pageNumbersRunClockwiseFromStraightAhead()
    {
        const DuelGrid grid(shippedDuel("horse-archers"));
        QCOMPARE(grid.pageOf(0, {}), 1);
        QCOMPARE(grid.pageOf(0, {{{1, 0}, 3}}), 10);
        QCOMPARE(grid.sightingOn(0, 13).clock(), 2);
        QCOMPARE(grid.sightingOn(1, 13).clock(), 8);
        QCOMPARE(grid.pageOf(0, {{{3, -1}, 5}}), 222);
        QCOMPARE(grid.pageOf(1, {{{4, 0}, 0}}), 223);
    }

    void bothPlayersReachTheTruePageFromEveryPageByEveryPair()
    {
        for (const Path &path : shippedDuelPaths()) {
            Diagnostics diagnostics;
            const DuelRules duel = loadDuel(path, diagnostics).value();
            const int count = static_cast<int>(duel.fighters.size());
            for (int pair = 0; pair < count * count; ++pair) {
                const DuelBooks books(duel, {pair / count, pair % count});
                Routes routes;
                for (PageNumber page = 1; page < books.grid.lostPage(); ++page)
                    followEveryPair(books, page, routes);
                QCOMPARE(routes.wrong, 0);
                QCOMPARE_GT(routes.both, 0);
                QCOMPARE_GT(routes.one, 0);
                QCOMPARE_GT(routes.neither, 0);
            }
        }
    }

    void theIdentityManoeuvreStaysPut()
    {
        for (const char *name : {"horse-archers", "scouts"}) {
            const DuelBooks books(shippedDuel(name), {0, 1});
            for (PageNumber page = 1; page < books.grid.lostPage(); ++page) {
                const PageTurn turn = books.turn(page, {0, 0});
                QCOMPARE(turn.called, (PerSide<int>{page, page}));
                QCOMPARE(turn.reached, page);
            }
        }
    }

    void aChaseAtTheEdgeGoesOnThoughOneCallsTheLostPage()
    {
        const DuelBooks books(shippedDuel("horse-archers"), {0, 1});
        const PageNumber chase = books.grid.pageOf(0, {{{3, 0}, 0}});
        const PageTurn turn = books.turn(chase, {2, 2});
        QCOMPARE(turn.called[1], 223);
        QCOMPARE(turn.reached, chase);
    }

    void aBookIsTheSameWhoeverItMeets()
    {
        const DuelRules duel = shippedDuel("horse-archers");
        QCOMPARE_EQ(DuelBooks(duel, {0, 1}).tables[0], DuelBooks(duel, {0, 2}).tables[0]);
        QCOMPARE_EQ(DuelBooks(duel, {0, 1}).tables[1], DuelBooks(duel, {2, 1}).tables[1]);
        QCOMPARE_NE(DuelBooks(duel, {0, 1}).tables[1], DuelBooks(duel, {0, 2}).tables[1]);
    }

    void theBestShotThatFitsCounts()
    {
        const DuelBooks books(shippedDuel("scouts"), {0, 1});
        const auto hits = [&](Side us, const Sighting &seen) {
            return books.tables[us].hits(books.grid.pageOf(us, seen));
        };
        for (const Side us : bothSides) {
            QCOMPARE(hits(us, {{{2, 0}, 0}, 1, 1}), 3);
            QCOMPARE(hits(us, {{{2, 0}, 3}, 1, 1}), 2);
            QCOMPARE(hits(us, {{{2, 0}, 0}, 1, 0}), 1);
            QCOMPARE(hits(us, {{{2, 0}, 0}, 0, 1}), 0);
            QCOMPARE(hits(us, {{{-2, 0}, 0}, 0, 0}), 0);
            QCOMPARE(hits(us, {}), 0);
        }
    }

    void layersBoundWhatAFighterCanDo()
    {
        DuelRules duel = shippedDuel("scouts");
        duel.fighters[1].startsIn = "high";
        duel.fighters[0].shots = {
            {.score = 5, .rangesHexes = {}, .clock = {}, .theirClock = {}, .altitudes = {}, .ownLayers = {"High"}}};
        DuelSession session({duel, {0, 1}}, std::nullopt, 1);
        QCOMPARE(session.books().grid.sightingOn(0, session.bout().page).altitude(), Altitude::Above);
        QCOMPARE(session.books().tables[0].hits(session.bout().page), 0);
        QVERIFY(!session.choose(indexOfName(duel.fighters[0].manoeuvres, "dive").value()));
        QVERIFY(session.choose(indexOfName(duel.fighters[0].manoeuvres, "climb").value()) && session.choose(0));
        QCOMPARE(session.bout().hits[0], 5);
    }

    void aDuelEndsByHitsByEscapeOrByTime()
    {
        QCOMPARE(played({{1, 0}}), std::nullopt);
        QCOMPARE(played({{1, 0}, {0, 0}}), (BoutResult{0, BoutReason::Hits}));
        QCOMPARE(played({{1, 0}, {0, 0}}, replaced(smallDuel, "hits: 3", "hits: 2")),
                 (BoutResult{{}, BoutReason::Hits}));
        QCOMPARE(played({{2, 0}, {2, 0}}), (BoutResult{1, BoutReason::Escape}));
        const Text brief = replaced(smallDuel, "turn_limit: 6", "turn_limit: 1");
        QCOMPARE(played({{1, 0}}, brief), (BoutResult{0, BoutReason::TurnLimit}));
        QCOMPARE(played({{0, 0}}, brief), (BoutResult{{}, BoutReason::TurnLimit}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, played({{0, 0}, {0, 0}}, brief));
    }

    void theComputerBeatsRandomPlayFromEitherSideAndVariesItsOpening()
    {
        const DuelBooks books(shippedDuel("horse-archers"), {0, 0});
        std::set<int> openings;
        int wins = 0;
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Side computer = static_cast<Side>(seed % 2);
            DuelSession session(books, computer, seed);
            for (std::mt19937 chance(seed); !session.result();)
                QVERIFY(session.choose(static_cast<int>(chance() % books.fighter(0).manoeuvres.size())));
            wins += session.result()->winner == computer;
            openings.insert(session.turns().front().manoeuvres[computer]);
            QCOMPARE(session.turns().front().manoeuvres[computer], duelAiChoice(books, newBout(books), computer, seed));
        }
        QVERIFY2(wins >= 18, qPrintable(QString::number(wins)));
        QCOMPARE_GT(openings.size(), 1U);
    }

    void errorsAreReportedWithTheirLines()
    {
        const Text layers = "layers: [{name: Low, height_m: 0}, {name: High, height_m: 9}]\nturn_limit";
        const Text layered = replaced(smallDuel, "turn_limit", layers);
        const std::vector<std::tuple<Text, ProblemCode, int>> faults{
            {replaced(smallDuel, "radius: 2", "radius: 7"), Problem::OutOfRange, 2},
            {replaced(smallDuel, "radius: 2", "radius: 3"), Problem::WrongCount, 3},
            {replaced(smallDuel, "10, 30", "30, 10"), problems::rangesMustGrow, 3},
            {replaced(layered, "height_m: 9", "height_m: 0"), problems::rangesMustGrow, 4},
            {replaced(smallDuel, "name: Bob", "name: ann"), problems::nameTaken, 13},
            {replaced(smallDuel, "name: Go", "name: WAIT"), problems::nameTaken, 9},
            {replaced(smallDuel, "name: Go", "name: ''"), Problem::NeedsText, 9},
            {replaced(smallDuel, "[forward]", "[forwrd]"), Problem::UnknownName, 9},
            {replaced(smallDuel, "[forward]", "[up]"), Problem::WrongCount, 9},
            {replaced(smallDuel, "back, back", "back, back, back"), problems::beyondTheGrid, 10},
            {replaced(smallDuel, "turn_limit: 6", "start: [back, back, back]"), problems::beyondTheGrid, 4},
            {replaced(layered, "turn_limit: 6", "start: [back, up]"), Problem::KeyUnused, 5},
            {replaced(smallDuel, "clock: [12]", "clock: [1]"), problems::neverScores, 11},
            {replaced(smallDuel, "clock: [12]", "from_layer: [Low]"), Problem::KeyNeeded, 11},
            {layered + "    starts_in: Middle\n", Problem::UnknownName, 18},
            {replaced(layered, "[{name: Wait, path: []}, {name: Turn, path: [right]}]", "[{name: Rise, path: [up]}]"),
             problems::noManoeuvre, 15},
            {"format: 2\n" + smallDuel, Problem::FutureFormat, 1},
            {"contingents: []", Problem::WrongFileKind, 1},
        };
        for (const auto &[text, problem, line] : faults) {
            Diagnostics diagnostics;
            QCOMPARE(read(text, diagnostics).has_value(), problem == problems::neverScores);
            const std::vector<Diagnostic> found = diagnostics.sorted();
            QVERIFY2(found.size() == 1 && found[0].problem == problem && found[0].location.line == line,
                     (text + messages(diagnostics)).c_str());
        }
    }

    void pageTextsMatchTheEnemysPosition()
    {
        const DuelBooks books(shippedDuel("horse-archers"), {0, 1});
        const PageNumber page = books.grid.pageOf(0, {{{2, 0}, 1}});
        QCOMPARE(whereText(books, 0, page), "At 12 o'clock, 45 m away");
        QCOMPARE(courseText(books, 0, page), "Drawing away to your right");
        QCOMPARE(whereText(books, 1, page), "At 4 o'clock, 45 m away");
        QCOMPARE(courseText(books, 1, page), "Coming straight at you");
    }

    void everyPageHasAPictureOfItsOwn()
    {
        const DuelBooks books(shippedDuel("horse-archers"), {0, 1});
        std::set<std::size_t> pictures;
        for (PageNumber page = 1; page <= books.grid.lostPage(); ++page)
            pictures.insert(std::hash<Text>()(svgOf(pictureOn(books, 1, page))));
        QCOMPARE(std::ssize(pictures), 223);
    }

    void namesAreEscapedInTheCsvAndInFileNames()
    {
        const DuelBooks books = booksOf(replaced(replaced(smallDuel, "Ann", "'=../A,%1'"), "name: Go", "name: '+1'"));
        const Text csv = duelCsv(books);
        QCOMPARE(std::count(csv.begin(), csv.end(), '\n'), 1 + 19 * 6 * 5);
        VERIFY_CONTAINS(csv, "\r\n0,\"'=../A,%1\",10,1,10,0,12,180,,,2,'+1,4\r\n");
        QCOMPARE(duelPathsIn("out", books).books[0], Path("out") / "small-a-1-blue.pdf");
    }
};

ACIES_TEST(TestDuel)
#include "test_duel.moc"
