#include "bot_play.h"
#include "support/random_play.h"
#include "support/suite.h"

namespace fowl::test {

/// What holds of a bot in every game, tried on random decks of all roles.
class ConductTest : public QObject
{
    Q_OBJECT

    static constexpr int lastRound = 12;

    /// One move of a bot, and all that the rules had let it know by then.
    struct Moment {
        std::vector<Event> log;
        SeatView own;
        Question question;
        Action move;
    };

    /// The other seats' moves follow from the seed, the round and the seat. Only their clues, which
    /// nobody else sees, also depend on the secret.
    static Pick strangersPick(const Game &game, quint64 seed, Random &secret)
    {
        const Question &question = game.question();
        const Step step = stepOf(*question.ability);
        if (question.targets.empty() || step == Step::Guess || question.ability == Ability::Eat)
            return {};
        if (step == Step::Clue)
            return {secret.among(question.targets)};
        const int voter = step == Step::Ballot ? 1 + *question.seat : 0;
        const Seat target =
            Random(seed << 20U | quint64(game.round() * 100 + voter)).among(game.birds().living());
        return question.targets.contains(target) ? Pick{target} : Pick{};
    }

    /// Plays a game with one bot, in seat 0.
    static std::vector<Moment> momentsOf(const Setup &setup, BotLevel level, quint64 seed,
                                         Random secret)
    {
        Game game(setup);
        std::vector<std::optional<BotLevel>> levels(setup.roles.size());
        levels[0] = level;
        BotSeats bots(levels, seed);
        Random gossip(seed);
        std::vector<Moment> moments;
        const auto note = [&](const Action &move) {
            moments.push_back({game.log(), seatView(game, 0), game.question(), move});
            play(game, move);
        };
        while (!game.isOver() && game.round() <= lastRound && game.birds().isAlive(0)) {
            if (game.question().stage == Stage::Discussion) {
                const PublicView table = publicView(game);
                for (const Seat speaker : table.living.without(0) - table.silenced)
                    play(game, anyStatement(game, speaker, gossip));
                while (const std::optional<Say> line = bots.nextLine(game))
                    note(*line);
                note(Proceed{});
            } else if (const std::optional<Action> move = bots.answer(game)) {
                note(*move);
            } else {
                answer(game, game.question().ability ? strangersPick(game, seed, secret) : Pick{});
            }
        }
        return moments;
    }

    /// Empty unless the bot knows that this move is against its own side.
    static QByteArray harmIn(const Game &game, Seat seat, Ability ability, Seat target)
    {
        const Role role = game.birds()[seat].role();
        const bool isHostile = ability == Ability::Kill || ability == Ability::Vote;
        if (ability == Ability::Assassinate ||
            (ability == Ability::Kill && sideOf(role) == Side::Geese))
            return "a blind shot";
        // One of the last two gives in to end a stalemate.
        if (target == seat && game.birds().living().size() <= 2 && game.round() > 4)
            return "";
        if (isHostile && target == seat && role != Role::Dodo)
            return "against itself";
        const SeatSet flock = game.birds().on(Side::Ducks);
        if (isHostile && flock.contains(seat) && flock.contains(target))
            return "against its flock";
        const bool knowsDodo = std::ranges::any_of(game.deeds(), [=](const Deed &deed) {
            return deed.actor == seat && deed.pick.target == target &&
                   deed.result.learned == Role::Dodo;
        });
        return ability == Ability::Vote && knowsDodo ? "for the dodo" : "";
    }

    static void addLevels()
    {
        QTest::addColumn<BotLevel>("level");
        QTest::newRow("casual") << BotLevel::Casual;
        QTest::newRow("sharp") << BotLevel::Sharp;
    }

private slots:
    void whatABotCannotKnowChangesNothing_data() { addLevels(); }

    void whatABotCannotKnowChangesNothing()
    {
        QFETCH(BotLevel, level);
        int compared = 0;
        int lines = 0;
        for (quint64 seed = 1; seed <= 300; ++seed) {
            Random random(seed);
            Setup setup = randomSetup(random, 6, 12);
            if (seed % 2 == 0)
                setup.rules = withStyle(setup.rules, Style::Party);
            Setup twin = setup;
            const auto isKnown = [&](Seat seat) {
                return sideOf(setup.roles[0]) == Side::Ducks &&
                       sideOf(setup.roles[seat]) == Side::Ducks;
            };
            SeatSet strangers;
            for (Seat seat = 1; seat < std::ssize(setup.roles); ++seat) {
                if (!isKnown(seat))
                    strangers.insert(seat);
            }
            for (const Seat seat : strangers)
                std::swap(twin.roles[seat], twin.roles[random.among(strangers)]);

            const std::vector<Moment> ours = momentsOf(setup, level, seed, Random(1));
            const std::vector<Moment> theirs = momentsOf(twin, level, seed, Random(2));
            for (std::size_t index = 0; index < std::min(ours.size(), theirs.size()); ++index) {
                const Moment &a = ours[index];
                const Moment &b = theirs[index];
                if (a.log != b.log || a.own != b.own || a.question != b.question)
                    break;
                QVERIFY2(a.move == b.move, QByteArray::number(seed));
                ++compared;
                lines += std::holds_alternative<Say>(a.move) ? 1 : 0;
            }
        }
        QVERIFY2(compared > 1000, QByteArray::number(compared));
        QVERIFY2(lines > 20, QByteArray::number(lines));
    }

    void everyMoveIsLegalAndTheTalkEnds_data() { addLevels(); }

    void everyMoveIsLegalAndTheTalkEnds()
    {
        QFETCH(BotLevel, level);
        constexpr int games = 120;
        int finished = 0;
        for (quint64 seed = 1; seed <= games; ++seed) {
            Random random(seed);
            Setup setup = randomSetup(random, 3, seed % 10 == 0 ? maxPartySize : 10);
            setup.rules.chores = random.chance(0.3);
            if (random.chance(0.5))
                setup.rules.night = random.chance(0.8) ? NightKind::Tracks : NightKind::Signs;
            setup.rules.runoff = random.chance(0.5);
            mixPartyRules(setup.rules, random);
            Game game(setup);
            BotSeats bots(game, level, seed);
            std::size_t lines = 0;
            while (!game.isOver() && game.round() <= lastRound) {
                const Action action = bots.nextAction(game).value();
                // A sealed night would take a forbidden pick as nobody.
                const auto *choice = std::get_if<Choose>(&action);
                QVERIFY2(!choice || !game.objection(choice->pick), QByteArray::number(seed));
                QVERIFY2(!game.apply(action).refusal, QByteArray::number(seed));
                lines = std::holds_alternative<Say>(action) ? lines + 1 : 0;
                QVERIFY2(lines <= 10 * setup.roles.size(), QByteArray::number(seed));
                if (!game.isOver() && game.birds().living().size() > 1 && random.chance(0.005))
                    play(game, Leave{random.among(game.birds().living())});
            }
            finished += game.isOver() ? 1 : 0;
        }
        QVERIFY2(finished > games * 9 / 10, QByteArray::number(finished));
    }

    void aCasualBotNeverKnowinglyHarmsItsSide()
    {
        using enum Role;
        int moves = 0;
        for (quint64 seed = 1; seed <= 1200; ++seed) {
            Random random(seed);
            // A spy finds the dodo only if that is a person, who need not vote for itself.
            const bool hasPerson = seed % 2 == 1;
            Game game(hasPerson ? Setup{{Dodo, Spy, Goose, Goose, Goose, Goose, Goose}}
                                : randomSetup(random));
            std::vector<std::optional<BotLevel>> levels(game.birds().size(), BotLevel::Casual);
            if (hasPerson)
                levels[0].reset();
            BotSeats bots(levels, seed);
            while (!game.isOver() && game.round() <= lastRound) {
                if (hasPerson && game.question().seat == 0) {
                    answer(game);
                    continue;
                }
                const Action action = bots.nextAction(game).value();
                QByteArray harm;
                if (const auto *move = std::get_if<Choose>(&action); move && move->pick.target) {
                    harm = harmIn(game, move->seat, *game.question().ability, *move->pick.target);
                    ++moves;
                }
                if (const auto *line = std::get_if<Say>(&action);
                    line && line->statement.remark == Remark::Accuse)
                    harm = harmIn(game, line->seat, Ability::Vote, *line->statement.about.target);
                QVERIFY2(harm.isEmpty(), harm + ", seed " + QByteArray::number(seed));
                play(game, action);
            }
        }
        QVERIFY(moves > 10'000);
    }
};

const bool hasConductTest = addSuite<ConductTest>("conduct_test");

} // namespace fowl::test

#include "conduct_test.moc"
