#include "bot_play.h"
#include "model/charge.h"
#include "support/suite.h"
#include "text/language.h"
#include "text/talk_text.h"

#include <QSet>

namespace fowl::test {

/// What bots say: their reasons, their answers and their voices.
class ArgumentTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// Searches the log afresh for what a reason speaks of. Round 0 stands for any.
    struct Record {
        PublicView table;

        template <class Kind, class Test>
        bool has(int round, Test test) const
        {
            const std::span<const Event> events = round > 0 ? table.eventsOf(round) : table.log;
            return std::ranges::any_of(eventsOfKind<Kind>(events), test);
        }
        bool claimed(Seat seat, std::optional<Role> role) const
        {
            return has<Said>(0, [=](const Said &said) {
                return said ==
                       Said{seat, {Remark::Claim, {.role = role}, 0, said.statement.grounds}};
            });
        }
        bool reported(Seat seat, Remark remark, Seat subject) const
        {
            return has<Said>(0, [=](const Said &said) {
                return said.seat == seat && said.statement.remark == remark &&
                       said.statement.about.target == subject;
            });
        }
        bool attacked(Seat seat, Seat subject, int round) const
        {
            return has<Said>(round, [=](const Said &said) {
                const auto &[remark, about, night, grounds] = said.statement;
                const bool isAttack = remark == Remark::Accuse || remark == Remark::Propose ||
                                      remark == Remark::FoundKiller ||
                                      (remark == Remark::Spotted && grounds.place);
                return said.seat == seat &&
                       ((isAttack && about.target == subject) ||
                        (grounds.reason == Reason::Impostor && grounds.other == subject));
            });
        }
        bool gave(Seat seat, std::optional<Place> place, int night) const
        {
            return has<AlibisGiven>(night, [=](const AlibisGiven &given) {
                return given.places.placeOf(seat) == place;
            });
        }
        bool hasTracks(std::optional<Place> place, int night) const
        {
            return has<TracksFound>(night,
                                    [=](TracksFound tracks) { return tracks.place == place; });
        }
        bool saw(Seat witness, Seat subject, std::optional<Place> place, int night) const
        {
            const auto isToldOn = [&](int day) {
                return has<Said>(day, [&](const Said &said) {
                    return said.seat == witness &&
                           said.statement.night == (day > night ? night : 0) &&
                           said.statement.about == Pick{.target = subject, .place = place};
                });
            };
            return isToldOn(night) || (night < table.round && isToldOn(night + 1));
        }
        bool pointedAt(Seat voter, Seat target, int round) const
        {
            return has<VoteHeld>(round, [=](const VoteHeld &vote) {
                return std::ranges::count(vote.ballots, Ballot{voter, target}) > 0;
            });
        }
        bool exiled(Seat seat, bool wasDuck, int round) const
        {
            return has<VoteHeld>(round, [=](const VoteHeld &vote) {
                return vote.exiled == seat && vote.wasDuck == wasDuck;
            });
        }
    };

    /// Nothing for a reason that is an opinion.
    static std::optional<bool> isTrue(const Say &line, const Record &log)
    {
        const Grounds &grounds = line.statement.grounds;
        const Seat me = line.seat;
        const Seat it = line.statement.about.target.value_or(-1);
        const Seat other = grounds.other.value_or(-1);
        const int round = grounds.round;
        const int today = log.table.round;
        const int night = round > 0 ? round : today;
        const std::optional<Place> place = grounds.place;
        switch (grounds.reason) {
        case Reason::SeenAtTracks:
            return log.saw(other, it, place, night) && !log.gave(it, place, night) &&
                   log.hasTracks(place, night);
        case Reason::WordAgainstWord:
            return log.saw(it, other, place, night) && !log.gave(other, place, night);
        case Reason::AtTracks:
            return log.gave(it, place, night) && log.gave(other, place, night) &&
                   log.hasTracks(place, night);
        case Reason::AloneAtTracks:
        case Reason::OwnedUp:
            return log.gave(it, place, night) && log.hasTracks(place, night);
        case Reason::SeenAway:
            return log.saw(other, it, place, night) && !log.hasTracks(place, night);
        case Reason::AwayFromTracks:
            return it == me && log.gave(me, place, night) && !log.hasTracks(place, night);
        case Reason::None:
        case Reason::NoKilling: // A bot's own lies always fit.
        case Reason::ImpossibleClue:
        case Reason::NoSuchCard:
        case Reason::TwoStories:
            return false;
        case Reason::Witnessed:
            return log.reported(other, Remark::FoundKiller, it);
        case Reason::CalledKiller:
            return log.reported(it, Remark::FoundKiller, other);
        case Reason::Cleared:
            return log.reported(other, Remark::FoundHarmless, it);
        case Reason::RivalClaim:
            return log.claimed(it, grounds.role) && log.claimed(other, grounds.role);
        case Reason::SoleClaim:
            return log.claimed(it, grounds.role);
        case Reason::FalseWitness:
            return log.reported(it, Remark::FoundKiller, other) && log.exiled(other, false, 0);
        case Reason::PushedOut: // Nor does it blame what it did itself.
            return (log.attacked(it, other, round) || log.pointedAt(it, other, round)) &&
                   log.exiled(other, false, round) &&
                   (other == me || !log.pointedAt(me, other, round));
        case Reason::HelpedExile:
            return log.attacked(it, other, round) && log.exiled(other, true, round);
        case Reason::SparedDuck:
            return log.exiled(other, true, round) && !log.pointedAt(it, other, round);
        case Reason::VictimsSuspect:
            return log.attacked(other, it, round) &&
                   log.has<Died>(round + 1, [=](const Died &death) { return death.seat == other; });
        default:
            return std::nullopt;
        }
    }

    static Setup eight()
    {
        return {{Duck, Duck, Detective, Mortician, Goose, Goose, Goose, Goose}};
    }

    /// One for each character.
    static QStringList stockNames()
    {
        return {"Waddles", "Pip", "Quill", "Biscuit", "Puddle", "Noodle"};
    }

private slots:
    void everyLineHasAReasonThatIsTrueOfTheRecord()
    {
        QSet<int> checked;
        int lines = 0;
        int proposals = 0;
        for (quint64 seed = 1; seed <= 150; ++seed) {
            Setup setup{{Duck, Duck, Detective, Mortician, Goose, Goose, Goose, Goose, Goose},
                        withStyle({}, seed % 2 == 0 ? Style::Party : Style::Classic)};
            Random(seed).shuffle(setup.roles);
            Game game(setup);
            BotSeats bots(game, BotLevel::Sharp, seed);
            while (!game.isOver()) {
                const Action action = bots.nextAction(game).value();
                if (const auto *line = std::get_if<Say>(&action)) {
                    const auto reason = static_cast<int>(line->statement.grounds.reason);
                    const std::optional<bool> verdict = isTrue(*line, {publicView(game)});
                    QVERIFY2(verdict != false,
                             reasonKeys.at(reason) + (' ' + QByteArray::number(seed)));
                    QVERIFY(std::ranges::count(publicView(game).talk(),
                                               Said{line->seat, line->statement}) == 0 ||
                            !verdict);
                    if (verdict)
                        checked.insert(reason);
                    ++lines;
                    proposals += line->statement.remark == Remark::Propose ? 1 : 0;
                }
                play(game, action);
            }
        }
        QVERIFY2(checked.size() >= 14, QByteArray::number(checked.size()));
        QVERIFY2(proposals < lines * 4 / 10, QByteArray::number(100 * proposals / lines));
    }

    void aBotAnswersAtOnce_data()
    {
        QTest::addColumn<Remark>("question");
        QTest::addColumn<QList<Remark>>("answers");
        QTest::newRow("what") << Remark::AskRole << QList{Remark::Claim};
        QTest::newRow("why") << Remark::AskWhy << QList{Remark::Accuse, Remark::Propose};
        QTest::newRow("charge") << Remark::Accuse
                                << QList{Remark::Deny, Remark::Claim, Remark::Accuse,
                                         Remark::Vouch};
    }

    void aBotAnswersAtOnce()
    {
        QFETCH(Remark, question);
        QFETCH(QList<Remark>, answers);
        for (const BotLevel level : {BotLevel::Casual, BotLevel::Sharp}) {
            for (Seat asked = 0; asked < 6; ++asked) {
                Game game(eight());
                playNight(game, {kills(0, 7)});
                std::vector<std::optional<BotLevel>> levels(8, level);
                levels[6].reset();
                BotSeats bots(levels, asked);
                hearOut(game, bots);
                play(game, says(6, question, asked));
                const Say line = bots.nextLine(game).value();
                QCOMPARE(line.seat, asked);
                QVERIFY(answers.contains(line.statement.remark));
            }
        }
    }

    void anAccusedPersonIsAskedForAnAnswer()
    {
        for (quint64 seed = 1; seed <= 10; ++seed) {
            Game game(eight());
            playNight(game, {kills(1, 7)});
            play(game, says(2, Remark::FoundKiller, 0));
            BotSeats bots = sharpIn({3, 4, 5, 6}, seed);
            QVERIFY(cites(hearOut(game, bots), Reason::Quiet, 0));
            QCOMPARE(openCharge(publicView(game), {0}).value().accused, 0);
            play(game, says(0, Remark::Deny, 2));
            QVERIFY(!openCharge(publicView(game), {0}));
            QVERIFY(cites(hearOut(game, bots), Reason::NoFact, 0));
        }
    }

    void aBotChangesItsMindAloud()
    {
        for (quint64 seed = 1; seed <= 20; ++seed) {
            Game game(eight());
            playNight(game, {kills(0, 7)});
            BotSeats bots = sharpIn({4}, seed);
            const Seat suspect = hearOut(game, bots).back().statement.about.target.value();
            const Seat caught = suspect == 0 ? 1 : 0;
            play(game, says(2, Remark::FoundKiller, caught));
            QVERIFY(cites(hearOut(game, bots), Reason::Witnessed, caught));
        }
    }

    void aTrueFactMovesBotsAndAFalseOneDoesNot()
    {
        enum Plea : std::uint8_t { Silence, Truth, Invention };
        std::array<int, 3> exiles{};
        int cases = 0;
        for (quint64 seed = 1; seed <= 800; ++seed) {
            for (const Plea plea : {Silence, Truth, Invention}) {
                Game game(Setup{{Goose, Duck, Duck, Goose, Goose, Goose, Goose, Goose},
                                withStyle({.weather = Weather{3, 50}}, Style::Party),
                                seed});
                BotSeats bots = sharpIn({1, 2, 3, 4, 5, 6, 7}, seed);
                playBots(game, bots, Stage::Discussion);
                hearOut(game, bots);
                const std::vector<Statement> facts = bot::argumentsOpenTo(0, publicView(game));
                if (bot::TableMind(publicView(game), 0).talk().backers(0).size() < 3 ||
                    facts.empty() || bot::weightOf(facts[0].grounds.reason) < bot::tellingWeight)
                    break;
                Statement line = facts[0];
                if (plea == Invention)
                    line.grounds = {Reason::NamedAtDawn, 7};
                if (plea != Silence)
                    play(game, Say{0, line});
                const auto isResponse = [](const Say &say) {
                    return say.statement.remark == Remark::Insist ||
                           say.statement.grounds.reason == Reason::Persuaded;
                };
                QCOMPARE(std::ranges::any_of(hearOut(game, bots), isResponse), plea != Silence);
                playBots(game, bots, Stage::Verdict);
                exiles.at(plea) += game.birds().isAlive(0) ? 0 : 1;
                cases += plea == Silence ? 1 : 0;
            }
        }
        QVERIFY2(cases >= 15, QByteArray::number(cases));
        QVERIFY2(4 * (exiles[Silence] - exiles[Truth]) >= cases, QByteArray::number(exiles[Truth]));
        QVERIFY(exiles[Invention] > exiles[Truth]);
    }

    /// Those of saved games too.
    void everyReasonIsPutInWholeWords()
    {
        for (const Language language : {Language::English, Language::Korean}) {
            const Translations translations(language);
            const TalkText text(stockNames());
            for (Seat speaker = 2; speaker < 6; ++speaker) {
                QSet<QString> facts;
                for (std::size_t index = 1; index < reasonKeys.size(); ++index) {
                    const auto reason = static_cast<Reason>(index);
                    const Grounds grounds{reason, 1, Detective, 2, Place::Mill};
                    const QString line = text.words({Remark::Accuse, {0}, 0, grounds}, speaker);
                    QVERIFY2(!line.isEmpty() && !line.contains('%'), qPrintable(line));
                    QVERIFY2(bot::weightOf(reason) == 0 || !facts.contains(line), qPrintable(line));
                    facts.insert(line);
                }
            }
        }
    }

    void aStatementWithoutGroundsIsPutPlainly()
    {
        const TalkText text(stockNames());
        QCOMPARE(text.words({Remark::Propose, {2}}, 1), "My vote goes to Quill.");
        QCOMPARE(text.words({Remark::FoundKiller, {2}, 3}, 0),
                 "Night 3: I investigated Quill, who had killed!");
    }
};

const bool hasArgumentTest = addSuite<ArgumentTest>("argument_test");

} // namespace fowl::test

#include "argument_test.moc"
