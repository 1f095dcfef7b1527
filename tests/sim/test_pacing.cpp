#include "sim/hosting/scheduler.h"
#include "sim/hosting/sensor.h"
#include "sim/model/units.h"

#include <QTest>

using namespace acies;

class TestPacing : public QObject {
    Q_OBJECT

    static std::vector<int> openTeams(const Pacing &pacing, const Rota &rota, Millis now)
    {
        std::vector<int> open;
        for (const int team : {1, 2, 3})
            if (windowFor(pacing, rota, team, now).open)
                open.push_back(team);
        return open;
    }
    using Teams = std::vector<int>;

private Q_SLOTS:
    void independentTeamsMoveWheneverTheyLike()
    {
        Rota rota = rotaOf({2, 1}, 0);
        noteMove(rota, 1, 5);
        QCOMPARE(openTeams({}, rota, 5), (Teams{1, 2}));
    }

    void aPacedTeamRestsAfterItsOwnMoveAlone()
    {
        const Pacing paced{PacingScheme::Paced, 10, {}, {}};
        Rota rota = rotaOf({1, 2, 3}, 0);
        noteMove(rota, 2, 1000);
        QCOMPARE(openTeams(paced, rota, 10'999), (Teams{1, 3}));
        QCOMPARE(windowFor(paced, rota, 2, 10'999).opens, 11'000);
        QCOMPARE(openTeams(paced, rota, 11'000), (Teams{1, 2, 3}));
    }

    void turnsGoRoundInTheOrderDrawnAndWaitForEver()
    {
        const Pacing turns{PacingScheme::TurnBased, {}, {}, {}};
        Rota rota = rotaOf({3, 1, 2}, 0);
        for (const int team : {3, 1, 2, 3}) {
            QCOMPARE(openTeams(turns, rota, 1'000'000'000), Teams{team});
            noteMove(rota, team, 0);
        }
        dropTeam(rota, 1);
        QCOMPARE(openTeams(turns, rota, 0), Teams{2});
    }

    void aForcedDelayMakesTheNextTeamWaitAndCanBeMissed()
    {
        const Pacing delayed{PacingScheme::ForcedDelay, {}, 5, 10};
        Rota rota = rotaOf({1, 2, 3}, 0);
        QCOMPARE(openTeams(delayed, rota, 0), Teams{1});
        noteMove(rota, 1, 2000);
        QCOMPARE(openTeams(delayed, rota, 6999), Teams{});
        QCOMPARE(openTeams(delayed, rota, 7000), Teams{2});
        QCOMPARE(windowFor(delayed, rota, 2, 7000).closes, 17'000);
        QCOMPARE(openTeams(delayed, rota, 17'000), Teams{3});
        noteMove(rota, 3, 18'000);
        QCOMPARE(openTeams(delayed, rota, 23'000), Teams{1});
    }

    void withNoLimitAForcedDelayBlocks()
    {
        Rota rota = rotaOf({1, 2}, 0);
        noteMove(rota, 1, 0);
        QCOMPARE(openTeams({PacingScheme::ForcedDelay, {}, 5, {}}, rota, 1'000'000'000), Teams{2});
    }

    void aPieceShowsToTheNearestMemberAndATieToBoth()
    {
        Sensor<Vec2> west;
        QVERIFY(!west.sees({0, 0}));
        west.addOwn({-3, 0});
        QVERIFY(west.sees({100, 0}));
        west.addTeammates({3, 0});
        QVERIFY(west.sees({-1, 7}));
        QVERIFY(west.sees({0, 7}));
        QVERIFY(!west.sees({1, 7}));
    }
};

QTEST_GUILESS_MAIN(TestPacing)
#include "test_pacing.moc"
