#include "core/replay.h"
#include "core/visibility.h"
#include "model/style.h"
#include "storage/game_file.h"
#include "support/script.h"
#include "support/suite.h"
#include "text/deciding_clue.h"
#include "text/highlights.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/place_text.h"

namespace fowl::test {

/// Games of release 2.0 that were told wrongly, or that hold a rule which new games have lost.
class TruthTest : public QObject
{
    Q_OBJECT

    static GameRecord sample(const QString &name)
    {
        return readGame(FOWL_SAMPLES "/v2/cases/" + name + ".json");
    }

    static std::unique_ptr<Game> playedOut(const GameRecord &record)
    {
        std::unique_ptr<Game> game = replay(record);
        while (!game->isOver() && game->round() < 20) {
            const Question &question = game->question();
            answer(*game,
                   question.ability == Ability::Vote ? Pick{question.targets.first()} : Pick{});
        }
        return game;
    }

    static Recap recapOf(const QString &name)
    {
        const GameRecord record = sample(name);
        return {record.startedAt, record.party, revelation(*playedOut(record)).value()};
    }

    static QStringList linesUnder(const QString &title, const Recap &recap)
    {
        QStringList lines;
        for (const RecapChapter &chapter : RecapText(recap, RecapText::Voice::Ledger).chapters()) {
            for (const RecapSection &section : chapter.sections) {
                for (const RecapLine &line :
                     section.title == title ? section.lines : QList<RecapLine>())
                    lines << line.plainText();
            }
        }
        return lines;
    }

private slots:
    void aLoverWhomASheriffShotDidNotDieOfGrief()
    {
        const Recap recap = recapOf("sheriff-shoots-lover");
        QVERIFY(linesUnder("What the table saw", recap).filter("broken heart").isEmpty());
        const QStringList deaths = linesUnder("How they died", recap);
        QCOMPARE(deaths.filter("broken heart").size(), 1);
        QVERIFY(deaths.filter(QRegularExpression("^Lia")).value(0).contains("Was killed by"));
    }

    void aRecruitWhoNeverTurnedIsNotSaidToHave()
    {
        const Recap recap = recapOf("recruit-ducks-win");
        QCOMPARE(linesUnder("In the dark", recap).filter("the game ended before Cy turned").size(),
                 1);
        QString moments;
        for (const RecapLine &line : Highlights(recap).turningPoints())
            moments += line.text;
        QVERIFY2(moments.contains("the game ended before Cy turned"), qPrintable(moments));
    }

    void theDecidingClueIsTheSightingThatBrokeAnAlibi()
    {
        const HouseRules rules = withStyle({.weather = Weather{2, 0}}, Style::Party);
        for (const bool lies : {true, false}) {
            Game game({{Role::Duck, Role::Goose, Role::Goose}, rules});
            const Place truth = game.nights()[0].places.placeOf(0).value();
            const Place other = truth == Place::Reeds ? Place::Jetty : Place::Reeds;
            playNight(game, {{0, Ability::Alibi, {.place = lies ? other : truth}},
                             {1, Ability::Spot, {0}}});
            allVoteFor(game, 0);
            const QString clue =
                DecidingClue({0, {{{"Ana"}, {"Ben"}, {"Cho"}}}, revelation(game).value()}).text();
            QVERIFY(clue.contains(PlaceText::inSentence(truth)));
            QCOMPARE(clue.endsWith("But Ana claimed to have been at " +
                                   PlaceText::inSentence(other) + '.'),
                     lies);
        }
    }

    void rightToLeftNamesAreIsolatedFromEachOther()
    {
        const Party party{.players = {{"שרה"}, {"Ben"}, {"علي"}}};
        QCOMPARE(Narration(Names::of(party)).nameList({0, 1, 2}),
                 QString("\u2068שרה\u2069, Ben, \u2068علي\u2069"));
    }

    void aSavedTakeBackStillReplays()
    {
        GameRecord record = sample("take-back-peek");
        record.actions.emplace_back(TakeBack{0});
        const std::unique_ptr<Game> game = playedOut(parseGame(serializeGame(record)));
        QCOMPARE(logged<TookBack>(*game).size(), 1);
        QVERIFY(game->isOver());
    }

    void aSavedGameKeepsItsFalconsSkipThroughSavingAgain()
    {
        const GameRecord record = parseGame(serializeGame(sample("falcon-pointing")));
        const VoteHeld vote = logged<VoteHeld>(*playedOut(record)).at(0);
        QCOMPARE(vote.counts.back().candidate, std::nullopt);
        QCOMPARE(vote.counts.back().voters, SeatSet{1});
    }

    void anOpenVoteOfTheFirstReleaseGoesOnAmidItsBallotsAndNamesNoVoter()
    {
        QFile file(FOWL_SAMPLES "/v1/finished-game.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray secret = file.readAll().replace(R"("named")", R"("counts")");
        GameRecord record =
            parseGame(QByteArray(secret).replace(R"("openVote":false)", R"("openVote":true)"));
        QVERIFY(record.party.rules.pointing);
        std::erase_if(record.actions, [](const Action &action) {
            return std::holds_alternative<OpenCard>(action);
        });
        QCOMPARE(replay(record)->log(), replay(parseGame(secret))->log());
        record.actions.resize(record.actions.size() - 2);
        QVERIFY(replay(record)->question().isPublic());
    }
};

const bool hasTruthTest = addSuite<TruthTest>("truth_test");

} // namespace fowl::test

#include "truth_test.moc"
