#include "core/visibility.h"
#include "model/style.h"
#include "support/random_play.h"
#include "support/script.h"
#include "support/suite.h"

#include <map>

namespace fowl::test {

/// The house rules of the Party style, each by itself and in random play.
class PartyRulesTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static constexpr Seat duck = 0;
    static constexpr Seat detective = 1;
    static constexpr Seat mortician = 2;
    static constexpr Seat lastDuck = 7;

    static Setup eight(HouseRules rules, std::uint64_t seed = 1)
    {
        return {{Duck, Detective, Mortician, Goose, Goose, Goose, Goose, Duck}, rules, seed};
    }

    static Sign signOf(const Game &game, Seat seat)
    {
        return logged<SignsShown>(game).back().frogs.contains(seat) ? Sign::Frog : Sign::Fish;
    }

    static Move haunts(Seat ghost) { return {ghost, Ability::Haunt, {ghost}}; }

    static Setup randomOneLapSetup(Random &random)
    {
        Setup setup = randomSetup(random);
        mixPartyRules(setup.rules, random);
        setup.rules.night = NightKind::Signs;
        return setup;
    }

    /// Opens the card, makes the pick, and goes through the rest of the turn.
    static void takeTurn(Game &game, const Pick &pick)
    {
        play(game, OpenCard{*game.question().seat});
        answer(game, pick);
        while (game.question().seat && !game.question().beginsTurn)
            answer(game);
    }

private slots:
    void everyRoleTakesTheSameStepsInOneLap()
    {
        for (const NightKind night : {NightKind::Signs, NightKind::SealedOrders}) {
            Game game({everyRole(), {.night = night, .chores = true, .pointing = true}});
            std::vector<int> pages(game.birds().size());
            int handOffs = 0;
            for (; game.round() == 1; answer(game)) {
                const Question &question = game.question();
                if (question.seat && !question.isPublic()) {
                    ++pages[*question.seat];
                    handOffs += question.beginsTurn;
                }
            }
            const bool isOneLap = night == NightKind::Signs;
            QCOMPARE(pages, std::vector(pages.size(), isOneLap ? 5 : 6));
            QCOMPARE(handOffs, (isOneLap ? 1 : 2) * game.birds().size());
        }
    }

    void aDeckWithoutCluesHasNoSigns()
    {
        Game game({{Duck, Goose, Goose, Goose}, {.night = NightKind::Signs}});
        QVERIFY(game.question().endsTurn);
        playNight(game);
        QVERIFY(logged<SignsShown>(game).empty());
    }

    void aOneLapNightHasTheDeathsOfTheSealedNight()
    {
        int deaths = 0;
        for (int seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            Game oneLap(randomOneLapSetup(random));
            Setup setup = oneLap.setup();
            setup.rules.night = NightKind::SealedOrders;
            Game sealed(setup);
            // Bodies that are eaten at another moment would let the two games drift apart.
            const auto pickFor = [&](const Game &game) {
                const bool isClue = stepOf(*game.question().ability) == Step::Clue;
                return game.question().ability == Ability::Eat || (isClue && random.chance(0.2))
                           ? Pick{}
                           : randomPick(game, random);
            };
            while (!oneLap.isOver() && oneLap.round() < 5) {
                const Question question = oneLap.question();
                const Pick pick = question.ability ? pickFor(oneLap) : Pick{};
                answer(oneLap, pick);
                if (question.kind == Question::Kind::Signs)
                    continue;
                while (sealed.question().stage == Stage::Clues)
                    answer(sealed);
                const bool isClue = question.ability && stepOf(*question.ability) == Step::Clue;
                answer(sealed, isClue ? Pick{} : pick);
                if (oneLap.question().kind != Question::Kind::Signs)
                    QCOMPARE(logged<Died>(oneLap), logged<Died>(sealed));
            }
            deaths += static_cast<int>(logged<Died>(oneLap).size());
        }
        QVERIFY(deaths > 2000);
    }

    void aSignAlwaysTellsItsOwnerTheTruth()
    {
        std::array<int, 2> answers{};
        for (int seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            Game game(randomOneLapSetup(random));
            std::map<Seat, std::optional<Sign>> promised;
            while (!game.isOver() && game.round() < 5) {
                if (game.question().kind == Question::Kind::Signs)
                    promised[*game.question().seat] =
                        seatView(game, *game.question().seat).signForYes;
                const bool wasNight = game.question().stage == Stage::Night;
                play(game, randomAction(game, random));
                if (!wasNight || game.question().stage != Stage::Dawn)
                    continue;
                for (const Deed &deed : game.deeds()) {
                    const std::optional<bool> isYes = yesOrNo(deed.result.effect);
                    if (deed.round == game.round() && isYes) {
                        QCOMPARE(signOf(game, deed.actor) == promised[deed.actor].value(), *isYes);
                        ++answers[*isYes];
                    }
                }
            }
        }
        QVERIFY(answers[false] > 200 && answers[true] > 100);
    }

    void signsAreFairCoinsWhateverTheAnswer_data()
    {
        QTest::addColumn<Seat>("suspect");
        QTest::newRow("has killed") << duck;
        QTest::newRow("is harmless") << 4;
        QTest::newRow("dies") << 3;
    }

    /// An onlooker sees the signs of two birds on two nights: each of 16 ways must be as likely.
    void signsAreFairCoinsWhateverTheAnswer()
    {
        QFETCH(Seat, suspect);
        constexpr int games = 3200;
        std::array<int, 16> seen{};
        for (int seed = 0; seed < games; ++seed) {
            Game game(eight({.night = NightKind::Signs}, seed));
            int way = 0;
            for (const Seat victim : {3, 5}) {
                const Seat asked = suspect == 3 ? victim : suspect;
                playNight(game, {kills(duck, victim), investigates(detective, asked)});
                for (const Seat seat : {detective, 6})
                    way = 2 * way + (signOf(game, seat) == Sign::Frog);
                playVote(game);
            }
            ++seen[way];
        }
        double chiSquared = 0;
        for (const int count : seen)
            chiSquared += (count - games / 16.0) * (count - games / 16.0) / (games / 16.0);
        QVERIFY2(chiSquared < 37.7, QByteArray::number(chiSquared)); // One in a thousand.
    }

    void anInvestigationIsVoidIfItsOwnerOrItsBirdDies()
    {
        for (const Seat victim : {detective, 3}) {
            Game game(eight({.night = NightKind::Signs}));
            playNight(game, {investigates(detective, 3), kills(lastDuck, victim)});
            QCOMPARE(lastResult(game, detective, Ability::Investigate)->effect, Effect::Void);
            const SignsShown signs = logged<SignsShown>(game).back();
            QCOMPARE(signs.frogs | signs.fish, game.birds().living());
        }
    }

    void theMorticianHasItsAnswerOnThePageOfSigns()
    {
        Game game(eight({.night = NightKind::Signs}));
        playVote(game, {kills(duck, 3)});
        playUntil(game, mortician, Ability::Examine);
        answer(game, {3});
        QVERIFY(game.question().kind == Question::Kind::Signs);
        QCOMPARE(seatView(game, mortician).deeds.back().result.learned, Goose);
    }

    void onAGentleNightOnlyTheHeronDies_data()
    {
        QTest::addColumn<NightKind>("night");
        QTest::newRow("one lap") << NightKind::Signs;
        QTest::newRow("sealed") << NightKind::SealedOrders;
        QTest::newRow("role order") << NightKind::RoleOrder;
    }

    void onAGentleNightOnlyTheHeronDies()
    {
        QFETCH(NightKind, night);
        const std::vector<Role> roles = everyRole();
        for (Seat suspect = 0; suspect < std::ssize(roles); ++suspect) {
            Random random(suspect);
            Game game({roles, {.night = night, .gentleFirstNight = true}});
            while (game.question().stage != Stage::Discussion) {
                const std::optional<Ability> ability = game.question().ability;
                if (ability == Ability::Investigate && roles[suspect] != Detective)
                    answer(game, {suspect});
                else
                    play(game, ability == Ability::Frame ? Choose{*game.question().seat}
                                                         : randomAnswer(game, random));
            }
            QCOMPARE(game.birds().living(), game.birds().all());
            QCOMPARE(logged<ElderDied>(game).size(), 1U);
            const bool isCaught =
                hasTrait(roles[suspect], Status::Predator) && roles[suspect] != Professional;
            if (roles[suspect] != Detective) {
                QCOMPARE(lastResult(game, codeOf(Detective), Ability::Investigate)->effect,
                         isCaught ? Effect::FoundKiller : Effect::FoundHarmless);
            }
            playVote(game);
            QCOMPARE(game.birds().roles(), roles);
            playNight(game, {kills(codeOf(Duck), codeOf(Goose))});
            QVERIFY(!game.birds().isAlive(codeOf(Goose)));
        }
    }

    void pointedBallotsAreKept()
    {
        Game game({{Falcon, Goose, Goose, Goose}, {.pointing = true}});
        const VoteHeld vote = playVote(game, {votes(0, 1), votes(2, 1)});
        QCOMPARE(vote.ballots, (std::vector<Ballot>{{0, 1}, {1}, {2, 1}, {3}}));
        QCOMPARE(vote.counts, (std::vector<VoteCount>{{1, 2, {0, 2}}, {std::nullopt, 2, {1, 3}}}));
    }

    void aGhostTalksAndVotesOnce()
    {
        Game game(eight({.ghosts = true}));
        playNight(game, {kills(duck, 3)});
        play(game, Say{3, {Remark::Accuse, {duck}}});
        QCOMPARE(playVote(game).counts, (std::vector<VoteCount>{{std::nullopt, 7}}));
        QCOMPARE(publicView(game).ghostBallots, SeatSet{3});

        const VoteHeld vote = playVote(game, {haunts(3), votes(3, duck), votes(1, duck),
                                              votes(2, duck), votes(4, duck), votes(5, 6)});
        QCOMPARE(vote.counts.front(), (VoteCount{duck, 4}));
        QCOMPARE(vote.exiled, duck); // Without the ghost, the three skips would have tied it.
        QCOMPARE(publicView(game).ghostBallots, SeatSet{duck});
    }

    void aPlayerWhoHasLeftIsNoGhost()
    {
        Game game(eight({.ghosts = true}));
        playNight(game, {kills(duck, 3)});
        play(game, Leave{3});
        play(game, Leave{4});
        QCOMPARE(publicView(game).ghosts, SeatSet{});
        QCOMPARE(game.apply(Say{4}).refusal, Refusal::TargetIsDead);
        answer(game);
        QCOMPARE(game.question().stage, Stage::Ballots);
    }

    void aGhostHasNoAbilityAndCannotBeExiled()
    {
        Game game({{Falcon, Spy, Duck, Goose, Goose, Goose, Goose, Goose}, {.ghosts = true}});
        playUntil(game, 0, Ability::Vote, {kills(0, 1), kills(2, 0), haunts(0), haunts(1)});
        QCOMPARE(game.objection({1}), Refusal::TargetIsDead);
        playVote(game, {votes(0, 3), votes(1, 4)});
        QCOMPARE(lastResult(game, 0, Ability::Vote), Result{Effect::Done});
        QCOMPARE(lastResult(game, 1, Ability::Vote), Result{Effect::Done});
        QCOMPARE(game.question().seat, 2);
    }

    void theCheckAtDawnSparesAVoteThatCannotMatter()
    {
        for (const bool isOn : {false, true}) {
            Game game({{Duck, Goose, Goose}, {.ghosts = true, .dawnCheck = isOn}});
            playUntil(game, Stage::Dawn, {kills(0, 1)});
            answer(game);
            QCOMPARE(game.question().stage, isOn ? Stage::Over : Stage::Discussion);
            QCOMPARE(game.winner(), isOn ? std::optional(ducks) : std::nullopt);
        }
    }

    void aTurnCanBeTakenBackUntilTheNextCardIsOpened()
    {
        Game game(eight({.night = NightKind::Signs}));
        QCOMPARE(game.apply(TakeBack{duck}).refusal, Refusal::NothingToTakeBack);
        takeTurn(game, {3});
        play(game, TakeBack{duck});
        QCOMPARE(game.log().back(), Event(TookBack{duck}));
        QVERIFY(game.question().seat == duck && game.question().beginsTurn);

        takeTurn(game, {4});
        play(game, OpenCard{detective});
        QCOMPARE(game.apply(TakeBack{duck}).refusal, Refusal::NothingToTakeBack);
        playNight(game);
        QCOMPARE(game.birds().dead(), SeatSet{4});
    }

    void everyRoleTakesItsTurnBackAlike()
    {
        Game game({everyRole(), {.night = NightKind::Signs, .chores = true}});
        play(game, Leave{codeOf(Goose)});
        while (!game.waiting().empty()) {
            const Seat seat = *game.question().seat;
            const SeatSet targets = game.question().targets;
            takeTurn(game, {targets.first()});
            play(game, TakeBack{seat});
            int pages = 0;
            for (; game.question().seat == seat; ++pages)
                answer(game);
            QCOMPARE(pages, 4);
        }
    }

    void takingBackGivesNoSecondAnswerAndNoSecondChore()
    {
        Game game(eight({.night = NightKind::Signs, .chores = true}));
        playVote(game, {kills(duck, 3), votes(0, 4), votes(1, 4), votes(2, 4), votes(5, 4)});
        playUntil(game, mortician, Ability::Examine);
        takeTurn(game, {3});
        const SeatView before = seatView(game, mortician);
        play(game, TakeBack{mortician});
        QCOMPARE(game.objection({4}), Refusal::AlreadyAnswered);
        answer(game, {4});
        QVERIFY(game.question().kind == Question::Kind::Signs);
        QCOMPARE(seatView(game, mortician).deeds, before.deeds);
    }

    void takingBackHidesWhatBotsHaveOrderedSince()
    {
        Game game({{Duck, Duck, Goose, Goose, Goose, Goose}});
        takeTurn(game, {2});
        answer(game, {3}); // A bot opens no card.
        play(game, TakeBack{0});
        QVERIFY(seatView(game, 0).flockOrders.empty());
        takeTurn(game, {});
        QCOMPARE(game.question().seat, 1);
    }
};

const bool hasPartyRulesTest = addSuite<PartyRulesTest>("party_rules_test");

} // namespace fowl::test

#include "party_rules_test.moc"
