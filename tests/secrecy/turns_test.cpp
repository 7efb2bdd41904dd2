#include "core/game.h"
#include "secrecy/onlooker.h"
#include "support/parties.h"
#include "support/suite.h"
#include "widgets/table/card_page.h"

#include <set>

namespace fowl::test {

/// A full table with every role and the longest names, at which everyone makes the same picks.
class TurnsTest : public QObject
{
    Q_OBJECT

    struct Turn {
        Role role;
        QStringList handling; ///< Every page's layout and waiting time.
        QList<Glow> glows;    ///< Of each card, as it opens and as it is confirmed.
    };
    using Lap = std::vector<Turn>;

    static GameRecord fullTable(int flock, QChar letter)
    {
        std::vector<Role> roles(allRoles.begin(), allRoles.end());
        while (Deck::of(roles).count(Side::Ducks) < flock)
            roles.push_back(ducks.emblem);
        roles.resize(maxPartySize, geese.emblem);
        QStringList names;
        for (Seat seat = 0; seat < maxPartySize; ++seat)
            names << QString(11, letter) + QChar(letter.unicode() - seat);
        return {.party = partyDealtByHand(roles, {}, names), .deal = roles};
    }

    /// It is an order for some roles, idle for others, and forbidden for a few.
    static Pick commonPick(const Game &game, bool isBloody)
    {
        const BirdList &birds = game.birds();
        const SeatSet prey = birds.living() - birds.on(Side::Ducks);
        const Seat last = *std::next(prey.begin(), prey.size() - 1);
        switch (stepOf(*game.question().ability)) {
        case Step::Order:
            return isBloody ? Pick{last} : Pick{};
        case Step::Guess:
            return isBloody ? Pick{last, birds[last].role()} : Pick{};
        case Step::Clue:
            return {game.round() == 2 && !birds.dead().empty() ? birds.dead().first() : last};
        default:
            return {};
        }
    }

    static Action commonAnswer(const Game &game, bool isBloody)
    {
        if (!game.question().ability)
            return Proceed{};
        return Choose{*game.question().seat, commonPick(game, isBloody)};
    }

    static Turn takeTurn(Onlooker &table, Game &shadow)
    {
        Turn turn{shadow.birds()[*shadow.question().seat].role()};
        turn.handling << table.layout() << QString::number(table.waitForButton());
        table.proceed();
        while (table.shows<CardPage>()) {
            turn.handling << table.layout();
            turn.glows << table.glow();
            const Action action = commonAnswer(shadow, true);
            if (const auto *choice = std::get_if<Choose>(&action))
                table.pick(choice->pick);
            turn.handling << QString::number(table.waitForButton()) << table.layout();
            turn.glows << table.glow();
            table.proceed();
            shadow.apply(action);
        }
        return turn;
    }

    void playRound(Language language, int flock, int round, QSize window)
    {
        GameRecord record = fullTable(flock, language == Language::Korean ? u'뷁' : u'Z');
        Game shadow(record.setup());
        while (shadow.round() < round)
            QVERIFY(!shadow.apply(commonAnswer(shadow, shadow.round() == 1)).refusal);
        record.actions = shadow.actions();

        Onlooker table(language, window);
        table.takeUp(record, record.actions.size());
        m_laps.emplace_back();
        while (shadow.question().stage != Stage::Verdict) {
            QCOMPARE(table.game().table().holder, shadow.question().seat);
            if (shadow.question().seat) {
                m_laps.back().push_back(takeTurn(table, shadow));
            } else {
                table.proceed();
                shadow.apply(Proceed{});
                m_laps.emplace_back();
            }
        }
    }

    std::vector<Lap> m_laps;

private slots:
    void initTestCase()
    {
        // The largest flock that can start, and then cards with a long past.
        playRound(Language::Korean, 9, 1, Scale::smallestWindow);
        playRound(Language::English, 7, 2, Onlooker::television);
        playRound(Language::Korean, 6, 8, Scale::page);
    }

    void everyRoleTakesItsTurnWithTheSameClicks()
    {
        std::set<Role> seen;
        for (const Lap &lap : m_laps) {
            for (const Turn &turn : lap) {
                QCOMPARE(turn.handling, lap.front().handling);
                seen.insert(turn.role);
            }
        }
        QCOMPARE(seen.size(), roleCount);
    }

    void everyRolesCardGlowsAlike()
    {
        Glow widest;
        for (const Lap &lap : m_laps) {
            for (const Turn &one : lap) {
                for (const Turn &other : lap) {
                    QCOMPARE(one.glows.size(), other.glows.size());
                    for (int card = 0; card < one.glows.size(); ++card)
                        widest.raiseTo(Glow::gap(one.glows[card], other.glows[card]));
                }
            }
        }
        qInfo("cards differ by at most %s", qPrintable(widest.inPercent()));
        QVERIFY(widest.isTolerable());
    }
};

const bool hasTurnsTest = addSuite<TurnsTest>("turns_test");

} // namespace fowl::test

#include "turns_test.moc"
