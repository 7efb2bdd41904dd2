#include "arcade/tournament.h"
#include "support/suite.h"

namespace fowl::test {

using namespace std::chrono_literals;

class TournamentRulesTest : public QObject
{
    Q_OBJECT

    /// Each row as "player:place".
    static QString tableOf(const Tournament &tournament)
    {
        QStringList rows;
        for (const Tournament::Standing &row : tournament.standings())
            rows << QString("%1:%2").arg(row.player).arg(row.place);
        return rows.join(' ');
    }

private slots:
    void pointsRankThenTimeAndATieSharesItsPlace()
    {
        Tournament tournament(5, 1);
        for (const Tournament::Result result :
             {Tournament::Result{10, 1s}, {25, 9s}, {25, 8s}, {25, 9s}, {0, 0s}}) {
            QVERIFY(!tournament.isOver());
            tournament.endTurn(result);
        }
        QVERIFY(tournament.isOver());
        QCOMPARE(tableOf(tournament), "2:1 1:2 3:2 0:4 4:5");
    }

    void thoseWhoPassHaveNoPlace()
    {
        Tournament tournament(3, 1);
        tournament.endTurn(std::nullopt);
        tournament.endTurn(Tournament::Result{});
        QCOMPARE(tournament.player(), 2);
        tournament.cutShort();
        QVERIFY(tournament.isOver());
        QCOMPARE(tableOf(tournament), "1:1 0:0 2:0");
    }
};

const bool hasTournamentRulesTest = addSuite<TournamentRulesTest>("tournament_rules_test");

} // namespace fowl::test

#include "tournament_rules_test.moc"
