#include "core/replay.h"
#include "model/random.h"
#include "play/pace.h"
#include "secrecy/onlooker.h"
#include "secrecy/twins.h"
#include "support/parties.h"
#include "support/suite.h"
#include "widgets/table/card_page.h"
#include "widgets/table/chores/chore_page.h"

#include <algorithm>

namespace fowl::test {

/// Twin games of a chosen kind: with signs, with bots, or with a moderator. They are played
/// through the real widgets from the deal on.
class TwinTablesTest : public QObject
{
    Q_OBJECT

    struct Frame {
        std::vector<Event> log;
        QString seen;
    };

    /// The people pick nobody, and listen to the bots.
    static std::vector<Frame> filmWithBots(const Party &party)
    {
        Onlooker table(Language::English, Scale::smallestWindow);
        table.game().start(party);
        Table::settle();
        std::vector<Frame> frames;
        while (table.game().isPlaying() && !table.playsItself() &&
               table.game().table().round <= 4) {
            if (table.game().table().stage == Stage::Discussion)
                table.clock().advance(5 * pace::talk);
            const QString seen =
                table.shows<CardPage>() ? table.layout() : Onlooker::sightOf(table.window());
            frames.push_back({table.game().table().log, seen + table.takeSounds()});
            const std::chrono::milliseconds since = table.clock().now();
            table.step();
            frames.back().seen += QString::number((table.clock().now() - since).count());
        }
        return frames;
    }

    struct Evening {
        QStringList seen; ///< By anyone but the moderator, other than their own card.
        QStringList heard;
        int handOvers = 0;
    };

    /// The moderator enters the picks of the record.
    static Evening filmModerated(Onlooker &table, GameRecord record, std::size_t actions)
    {
        record.actions.resize(actions);
        const std::unique_ptr<Game> whole = replay(record);
        Moves moves;
        for (const Deed &deed : whole->deeds()) {
            if (deed.result.effect != Effect::Void)
                moves.push_back({deed.round, deed.actor, deed.ability, deed.pick});
        }

        table.takeUp(record, 0);
        Evening evening;
        std::optional<PublicView> told;
        for (; table.game().isPlaying(); table.step(moves)) {
            if (const auto &view = table.game().screen().moderator) {
                if (view->call.kind != Call::Kind::Answer && !view->call.isSilent)
                    evening.heard << table.text("lineLabel");
                evening.handOvers += view->call.awake.size();
                told = table.game().table();
                continue;
            }
            // The log and the bar must not move on while a player holds the laptop.
            if (!table.isNightModerated())
                told.reset();
            else if (told && table.game().table() != *told)
                throw std::runtime_error("a player can see what their turn did");
            if (table.shows<CardPage>() || table.shows<ChorePage>())
                continue;
            const QString seen = Onlooker::sightOf(table.window()) + table.takeSounds();
            if (evening.seen.isEmpty() || evening.seen.last() != seen)
                evening.seen << seen;
            const PublicView now = table.game().table();
            if (!table.isNightModerated() && now.stage == whole->question().stage &&
                now.round == whole->round())
                break;
        }
        return evening;
    }

    static bool hasIntervention(const GameRecord &record)
    {
        return std::ranges::any_of(record.actions, [](const Action &action) {
            return std::holds_alternative<Leave>(action) ||
                   std::holds_alternative<LookAgain>(action);
        });
    }

    /// The last stop at which the whole table has its eyes open. 0 if there is none.
    static std::size_t lastDaylight(const Twins &twins)
    {
        std::size_t stop = twins.stops.size() - 1;
        for (; stop > 0; --stop) {
            GameRecord past = twins.games[0];
            past.actions.resize(twins.stops[stop][0]);
            const Stage stage = replay(past)->question().stage;
            if (stage == Stage::Dawn || stage == Stage::Verdict)
                break;
        }
        return stop;
    }

private slots:
    /// Random twins seldom have a detective who asks about the one bird that they differ in.
    void theSignsPageOfAnOldGameDoesNotKnowTheAnswer()
    {
        using enum Role;
        Onlooker table(Language::English, Scale::smallestWindow);
        const auto signsPage = [&](const std::vector<Role> &deal, std::uint64_t seed) {
            const Party party =
                partyDealtByHand(deal, {.night = NightKind::Signs, .gentleFirstNight = true});
            table.takeUp({.party = party, .deal = deal, .seed = seed}, 0);
            table.proceed();
            table.pick({1});
            table.proceed();
            return Onlooker::sightOf(table.window());
        };
        QSet<QString> pages;
        for (const std::uint64_t seed : {1, 2, 3, 4, 5}) {
            const QString page = signsPage({Detective, Duck, Goose, Goose}, seed);
            QCOMPARE(signsPage({Detective, Goose, Duck, Goose}, seed), page);
            pages << page;
        }
        QCOMPARE(pages.size(), 2);
    }

    void botsAtTheTableGiveNoRoleAway()
    {
        using enum Role;
        int compared = 0;
        int wholeGames = 0;
        for (const Style style : {Style::Party, Style::Classic}) {
            // First the two people swap cards, then a person and a bot, and then two bots.
            for (const auto &[one, other] : {std::pair(1, 4), {1, 0}, {0, 2}}) {
                Party party = partyDealtByHand({Duck, Detective, Goose, Goose, Mortician, Goose},
                                               withStyle({}, style));
                for (const Seat seat : {0, 2, 3, 5})
                    party.players[seat].bot = BotLevel::Casual;
                const std::vector<Frame> first = filmWithBots(party);
                std::swap(party.players[one].role, party.players[other].role);
                const std::vector<Frame> second = filmWithBots(party);

                const auto [a, b] =
                    std::ranges::mismatch(first, second, {}, &Frame::log, &Frame::log);
                for (std::ptrdiff_t frame = 0; frame < a - first.begin(); ++frame, ++compared) {
                    QCOMPARE(first[frame].seen.split('\n'), second[frame].seen.split('\n'));
                }
                wholeGames += a == first.end() && b == second.end() ? 1 : 0;
            }
        }
        qInfo("%d pairs of frames, %d pairs of whole games", compared, wholeGames);
        QVERIFY(wholeGames >= 2);
    }

    void onlyTheModeratorLearnsAnythingFromRoleOrder()
    {
        Onlooker table(Language::English, Scale::smallestWindow);
        int handOvers = 0;
        for (int seed = 0, pairs = 0; pairs < 6; ++seed) {
            QVERIFY2(seed < 200, "too few games have a twin");
            const std::optional<Twins> twins = findTwins(seed, 6, Style::Moderator);
            const std::size_t stop = twins ? lastDaylight(*twins) : 0;
            if (stop == 0 || hasIntervention(twins->games[0]))
                continue;
            ++pairs;
            const Evening one = filmModerated(table, twins->games[0], twins->stops[stop][0]);
            const Evening other = filmModerated(table, twins->games[1], twins->stops[stop][1]);
            QCOMPARE(one.seen.join('\n').split('\n'), other.seen.join('\n').split('\n'));
            QCOMPARE(one.heard, other.heard);
            handOvers += one.handOvers;
        }
        QVERIFY(handOvers > 10);
    }
};

const bool hasTwinTablesTest = addSuite<TwinTablesTest>("twin_tables_test");

} // namespace fowl::test

#include "twin_tables_test.moc"
