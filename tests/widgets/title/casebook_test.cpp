#include "core/setup_check.h"
#include "model/short_case.h"
#include "setup/casebook.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/deciding_clue.h"
#include "widgets/title/case_dialog.h"

#include <set>

namespace fowl::test {

/// Playing alone: the ladder of cases, and free play.
class CasebookTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// Seat 0 is the player, and seat 1 the duck. The voters point at these seats.
    static Revelation caseWithVote(const std::vector<Seat> &targets, Seat exiled)
    {
        VoteHeld vote{.exiled = exiled};
        for (Seat voter = 0; voter < std::ssize(targets); ++voter)
            vote.ballots.push_back({voter, targets[voter]});
        return {.winner = exiled == 1 ? geese : ducks,
                .roles = {Goose, Duck, Goose, Goose},
                .predators = {1},
                .log = {vote}};
    }

    static void playToTheEnd(Table &table)
    {
        table.playUntil(Stage::Over);
        if (!table.shows<CaseDialog>())
            table.proceed();
    }

private slots:
    void theLadderBringsInEveryRoleAFewAtATime()
    {
        std::set<Role> met;
        std::set<std::string> keys;
        std::optional<Side> lastSide;
        for (const Case &rung : Case::all()) {
            const Party party = rung.party("Ana");
            QVERIFY2(!findProblem({party.cards(), party.rules}), rung.key);
            QVERIFY2(rung.deck.count(rung.card) > 0 && keys.insert(rung.key).second, rung.key);
            QCOMPARE(Case::of(party), &rung);
            QCOMPARE(isShortCase(party.rules, party.deck), rung.index() < 4);
            const std::size_t known = met.size();
            std::ranges::copy(rung.deck.kinds(), std::inserter(met, met.end()));
            QVERIFY2(met.size() - known <= 4, rung.key);
            QVERIFY2(std::exchange(lastSide, sideOf(rung.card)) != sideOf(rung.card), rung.key);
        }
        QCOMPARE(met.size(), roleCount);
    }

    void eachFeatIsJudgedByTheBallots()
    {
        const auto isDone = [](Feat feat, const Revelation &game) {
            return Case{.feat = feat}.isFeatDone(game);
        };
        const Revelation caught = caseWithVote({1, 0, 1, 1}, 1);
        const Revelation blamed = caseWithVote({2, 0, 0, 0}, 0);
        for (const Feat feat : {Feat::TrueAim, Feat::Unsuspected, Feat::Survive})
            QVERIFY(isDone(feat, caught) && !isDone(feat, blamed));
        QVERIFY(isDone(Feat::Landslide, blamed));
        QVERIFY(!isDone(Feat::Landslide, caseWithVote({1, 0, 0, 2}, 0)));
    }

    void theBestResultIsKeptAndTheLadderGoesOnAfterAWin()
    {
        const QTemporaryDir folder;
        BestScores scores(folder.path());
        const Case &first = Case::all().front();
        QCOMPARE(first.bestStars(scores), std::nullopt);
        first.record(scores, caseWithVote({2, 0, 0, 0}, 0));
        QCOMPARE(first.bestStars(scores), 0);
        first.record(scores, caseWithVote({1, 2, 3, 2}, 2)); // Right, and outvoted.
        QCOMPARE(first.bestStars(scores), 1);
        QCOMPARE(&Case::firstOpen(scores), &first);
        first.record(scores, caseWithVote({1, 0, 1, 1}, 1));
        first.record(scores, caseWithVote({2, 0, 1, 1}, 1));
        QCOMPARE(first.bestStars(scores), 3);

        const Table table(Language::English, 1, folder.path());
        table.click("soloButton");
        QVERIFY(table.text("case1").contains("★★★"));
        QCOMPARE(table.text("caseLabel"), "2. The alibi");
    }

    void aCaseOutlastsARestartAndEndsWithItsClue()
    {
        const QTemporaryDir folder;
        {
            const Table table(Language::English, 1, folder.path());
            for (const char *button : {"soloButton", "case2", "startButton", "beginButton"})
                table.click(button);
        }
        Table table(Language::English, 2, folder.path());
        table.click("resumeButton");
        playToTheEnd(table);
        const Recap recap = table.game().recap().value();
        const Case &second = Case::all()[1];
        QCOMPARE(recap.revelation.deal.front(), Duck);
        QCOMPARE(table.text("verdictLabel") == "You won!", recap.revelation.hasWon(0));
        QCOMPARE(table.text("clueLabel"), DecidingClue(recap).text());
        QCOMPARE(second.bestStars(table.services().scores), second.starsFor(recap.revelation));
        QVERIFY(!QFile::exists(folder.filePath("groups.json")));

        table.click("retryButton");
        playToTheEnd(table);
        QCOMPARE(table.game().recap()->revelation.deal.front(), Duck);
        QVERIFY(table.game().recap()->revelation.nights != recap.revelation.nights);
        table.click("nextButton");
        QCOMPARE(table.text("caseLabel"), "3. The detective");
    }

    void freePlayTakesAnySizeDeckAndLevel()
    {
        Table table;
        table.click("soloButton");
        table.click("freeButton");
        table.select("sizeBox", 12);
        table.select("levelBox", 0);
        table.click("rolesButton");
        table.click(QString("deck%1/moreButton").arg(codeOf(Falcon)));
        table.click("rolesButton");
        table.click(QString("role%1").arg(codeOf(Falcon)));
        for (const char *button : {"startButton", "backButton"})
            table.click(button);
        table.click(QString("role%1").arg(codeOf(Falcon)));
        for (const char *button : {"startButton", "beginButton"})
            table.click(button);

        const Party party = table.game().party();
        QCOMPARE(party.size(), 12);
        QCOMPARE(party.players.back().bot, BotLevel::Casual);
        QCOMPARE(party.caseKey, "");
        QCOMPARE(table.game().screen().card->view.role, Falcon);
    }
};

const bool hasCasebookTest = addSuite<CasebookTest>("casebook_test");

} // namespace fowl::test

#include "casebook_test.moc"
