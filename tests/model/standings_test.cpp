#include "model/standings.h"
#include "model/style.h"
#include "support/suite.h"

namespace fowl::test {

class StandingsTest : public QObject
{
    Q_OBJECT

    /// Ana is the duck.
    static Recap game(Team winner, Style style = Style::Party, const std::string &third = "Cho")
    {
        const std::vector roles{Role::Duck, Role::Goose, Role::Goose};
        return {.party = {.players = {{"Ana"}, {"Ben"}, {third}}, .rules = withStyle({}, style)},
                .revelation = {.winner = winner, .deal = roles, .roles = roles}};
    }

private slots:
    void aDuckThatGetsAwayInAShortCaseEarnsTwoPoints()
    {
        QCOMPARE(standingsOf(std::vector{game(geese), game(ducks)}),
                 (std::vector<Standing>{{"Ana", 2, 2, 1}, {"Ben", 1, 2, 1}, {"Cho", 1, 2, 1}}));
        QCOMPARE(standingsOf(std::vector{game(ducks, Style::Classic)}).front().points, 1);
    }

    void fiveCasesInARowAmongTheSamePlayersMakeAMatch()
    {
        std::vector evening{game(geese, Style::Classic)};
        QVERIFY(matchOf(evening).empty());
        for (const int expected : {1, 2, 3, 4, 5, 1, 2}) {
            evening.push_back(game(geese));
            QCOMPARE(std::ssize(matchOf(evening)), expected);
        }
        evening.push_back(game(geese, Style::Party, "Dev"));
        QCOMPARE(matchOf(evening).size(), 1U);
    }
};

const bool hasStandingsTest = addSuite<StandingsTest>("standings_test");

} // namespace fowl::test

#include "standings_test.moc"
