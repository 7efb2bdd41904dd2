#include "core/game.h"
#include "model/short_case.h"
#include "model/style.h"
#include "secrecy/onlooker.h"
#include "support/parties.h"
#include "support/suite.h"
#include "widgets/table/card_page.h"
#include "widgets/table/card_reveal.h"

#include <set>

namespace fowl::test {

/// Full tables that seat every role between them, with the longest names, at which everyone makes
/// the same picks.
class TurnsTest : public QObject
{
    Q_OBJECT

    struct Turn {
        Role role;
        QString cover;
        QStringList handling; ///< Every page's layout and waiting time.
        QList<Glow> glows;    ///< Of each card, as it turns, opens and is confirmed.
    };
    using Lap = std::vector<Turn>;

    static GameRecord fullTable(Style style, int flock, QChar letter)
    {
        using enum Role;
        std::vector<Role> roles = style == Style::Party ? dayRoles() : nightRoles();
        if (style == Style::Party)
            roles.insert(roles.end(), {Falcon, Assassin, Detective, Mortician, Vulture});
        while (Deck::of(roles).count(Side::Ducks) < flock)
            roles.push_back(ducks.emblem);
        roles.resize(maxPartySize, geese.emblem);
        QStringList names;
        for (Seat seat = 0; seat < maxPartySize; ++seat)
            names << QString(11, letter) + QChar(letter.unicode() - seat);
        return {.party = partyDealtByHand(roles, withStyle({}, style), names), .deal = roles};
    }

    static bool isSchemer(Role role)
    {
        return std::ranges::any_of(factsOf(role).abilities, [](Ability ability) {
            return stepOf(ability) == Step::Scheme || stepOf(ability) == Step::Guess;
        });
    }

    /// It is an order for some roles, idle for others, and forbidden for a few.
    static Pick commonPick(const Game &game, bool isBloody)
    {
        const BirdList &birds = game.birds();
        const SeatSet prey = birds.living() - birds.on(Side::Ducks);
        const Seat last = *std::next(prey.begin(), prey.size() - 1);
        const Ability ability = *game.question().ability;
        const Seat body = birds.dead().empty() ? last : birds.dead().first();
        // Looks go to different birds, so that the answers show every place, and the fog.
        if (ability == Ability::Spot)
            return {(*game.question().seat + 1) % maxPartySize};
        if (factsOf(ability).aim == Aim::Bodies && !game.nights().empty())
            return {body};
        switch (stepOf(ability)) {
        case Step::Order:
            return isBloody ? Pick{last} : Pick{};
        case Step::Guess:
            return isBloody ? Pick{last, birds[last].role()} : Pick{};
        case Step::Scheme:
            return isBloody ? Pick{birds.on(Side::Ducks).first()} : Pick{};
        case Step::Clue:
            return {game.round() == 2 ? body : last};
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

    /// Every tenth frame of the turn, and the bird at rest.
    static void filmReveal(Onlooker &table, Turn &turn)
    {
        constexpr std::chrono::milliseconds stride{160};
        if (!table.sees("gotItButton"))
            return;
        for (std::chrono::milliseconds time{0}; time < CardReveal::turnTime + stride;
             time += stride) {
            turn.glows << table.glow();
            turn.handling << table.layout();
            table.clock().advance(stride);
        }
        table.click("gotItButton");
    }

    static Turn takeTurn(Onlooker &table, Game &shadow)
    {
        Turn turn{shadow.birds()[*shadow.question().seat].role()};
        table.reseed(1);
        turn.cover = table.layout();
        turn.handling << QString::number(table.waitForButton());
        table.preferences().setReducesMotion(false);
        table.pressMainButton();
        table.preferences().setReducesMotion(true);
        filmReveal(table, turn);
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

    void playRound(Style style, Language language, int flock, int round, QSize window,
                   bool (*isLeftOut)(Role) = nullptr, CaseLength length = CaseLength::Full)
    {
        GameRecord record = fullTable(style, flock, language == Language::Korean ? u'뷁' : u'Z');
        if (isLeftOut) {
            for (Role &role : record.deal) {
                if (isLeftOut(role))
                    role = sideOf(role) == Side::Ducks ? ducks.emblem : geese.emblem;
            }
            record.party.rules.length = length;
            record.party = partyDealtByHand(record.deal, record.party.rules);
        }
        Game shadow(record.setup());
        const int bloodyRound = style == Style::Party ? 2 : 1;
        while (shadow.round() < round)
            QVERIFY(!shadow.apply(commonAnswer(shadow, shadow.round() == bloodyRound)).refusal);
        record.actions = shadow.actions();

        Onlooker table(language, window);
        table.takeUp(record, record.actions.size());
        m_laps.emplace_back();
        while (shadow.question().stage != (style == Style::Party ? Stage::Dawn : Stage::Verdict)) {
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
        playRound(Style::Classic, Language::Korean, 9, 1, Scale::smallestWindow);
        playRound(Style::Classic, Language::English, 7, 2, Onlooker::television);
        playRound(Style::Classic, Language::Korean, 6, 8, Scale::page);
        // The gentle night, nights with tracks and a body to examine, and a short case's last.
        playRound(Style::Party, Language::English, 6, 1, Scale::smallestWindow);
        playRound(Style::Party, Language::Korean, 6, 3, Scale::smallestWindow);
        playRound(Style::Party, Language::English, 3, 2, Scale::page, isSchemer);
        playRound(
            Style::Party, Language::Korean, 3, 2, Scale::smallestWindow,
            [](Role role) { return !fitsShortCase(role); }, CaseLength::Short);
    }

    void everyRoleTakesItsTurnWithTheSameClicks()
    {
        std::set<Role> seen;
        for (const Lap &lap : m_laps) {
            for (const Turn &turn : lap) {
                QCOMPARE(turn.handling, lap.front().handling);
                QCOMPARE(turn.cover, lap.front().cover);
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
                    for (int card = 0; card < one.glows.size(); ++card) {
                        const Glow gap = Glow::gap(one.glows[card], other.glows[card]);
                        if (!gap.isTolerable() && one.role < other.role) {
                            qWarning("lap %d, frame %d: %s and %s differ by %s",
                                     static_cast<int>(&lap - m_laps.data()), card,
                                     factsOf(one.role).key.data(), factsOf(other.role).key.data(),
                                     qPrintable(gap.inPercent()));
                        }
                        widest.raiseTo(gap);
                    }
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
