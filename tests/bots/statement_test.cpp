#include "bot_play.h"
#include "core/replay.h"
#include "storage/game_file.h"
#include "storage/json_file.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/random_play.h"
#include "support/suite.h"

namespace fowl::test {

/// Statements as the core takes them, and as a file keeps them.
class StatementTest : public QObject
{
    Q_OBJECT

    using enum Remark;
    using enum Role;

private slots:
    void theCoreRefusesWhatCannotBeSaid()
    {
        Game game(Setup{{Duck, Goose, Goose, Goose, Goose}});
        QCOMPARE(game.apply(says(1, Accuse, 0)).refusal, Refusal::NotDiscussing);
        playNight(game, {kills(0, 4)});
        const PublicView before = publicView(game);
        const std::vector<std::pair<Say, Refusal>> cases{
            {says(4, Accuse, 0), Refusal::TargetIsDead},
            {says(5, Accuse, 0), Refusal::NoSuchSeat},
            {says(-1, Accuse, 0), Refusal::NoSuchSeat},
            {says(1, Propose, 5), Refusal::NoSuchSeat},
            {{1, {Accuse}}, Refusal::NoSuchSeat},
            {{1, {FoundKiller}}, Refusal::NoSuchSeat},
            {{1, {FoundHarmless}}, Refusal::NoSuchSeat},
            {{1, {Claim}}, Refusal::RoleMissing},
            {says(1, FoundRole, 4), Refusal::RoleMissing},
            {claims(1, static_cast<Role>(roleCount)), Refusal::NoSuchRole},
        };
        for (const auto &[line, refusal] : cases)
            QCOMPARE(game.apply(line).refusal, refusal);
        QCOMPARE(publicView(game), before);

        answer(game);
        QCOMPARE(game.apply(says(1, Accuse, 0)).refusal, Refusal::NotDiscussing);
        allVoteFor(game, 0);
        QCOMPARE(game.apply(says(1, Accuse, 0)).refusal, Refusal::GameIsOver);
    }

    void aLieIsLoggedAndTheDiscussionGoesOn()
    {
        Game game(Setup{{Duck, Goose, Goose, Goose, Goose}});
        playNight(game);
        const Say lie = claims(0, Detective);
        play(game, lie);
        QCOMPARE(game.log().back(), Event(Said{0, lie.statement}));
        QCOMPARE(game.question().stage, Stage::Discussion);
    }

    void botsAndTheirTalkComeBackFromAFile()
    {
        for (quint64 seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            const Setup setup = randomSetup(random, 5, 10);
            GameRecord record{0, partyDealtByHand(setup.roles, setup.rules), setup.roles};
            record.seed = setup.seed;
            record.party.players[1].bot = BotLevel::Casual;
            record.party.players[2].bot = BotLevel::Sharp;
            Game game(setup);
            BotSeats bots(game, BotLevel::Sharp, seed);
            while (!game.isOver() && game.round() <= 5)
                play(game, record.actions.emplace_back(bots.nextAction(game).value()));

            const GameRecord loaded = parseGame(serializeGame(record));
            QCOMPARE(loaded, record);
            const std::unique_ptr<Game> replayed = replay(loaded);
            QVERIFY(replayed != nullptr);
            QCOMPARE(replayed->log(), game.log());
        }
    }

    void aVersion1GameWithBotsOpensWhole()
    {
        const GameRecord record = readGame(samplePath("v1/game-with-bots.json"));
        QCOMPARE(record.party.people(), SeatSet{0});
        QCOMPARE(record.party.players[1].bot, BotLevel::Sharp);
        QCOMPARE(record.party.players[2].bot, BotLevel::Casual);
        const std::unique_ptr<Game> game = replay(record);
        QVERIFY(game != nullptr);
        const std::vector<Said> talk{{0, {Claim, {.role = Goose}}},
                                     {1, {FoundKiller, {0}}},
                                     {1, {FoundHarmless, {2}}},
                                     {2, {FoundRole, {4, Duck}}},
                                     {3, {Accuse, {1}}},
                                     {3, {Propose, {1}}},
                                     {0, {Propose}}};
        QCOMPARE(publicView(*game).talk(), talk);
    }

    void anUnknownRemarkOrLevelIsDamage()
    {
        for (const char *word : {"accuse", "casual"}) {
            const QByteArray bytes =
                bytesOf(samplePath("v1/game-with-bots.json")).replace(word, "other");
            QVERIFY_THROWS_EXCEPTION(FileError, parseGame(bytes));
        }
    }
};

const bool hasStatementTest = addSuite<StatementTest>("statement_test");

} // namespace fowl::test

#include "statement_test.moc"
