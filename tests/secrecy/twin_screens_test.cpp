#include "core/replay.h"
#include "model/random.h"
#include "model/short_case.h"
#include "secrecy/knowledge.h"
#include "secrecy/onlooker.h"
#include "secrecy/twins.h"
#include "support/suite.h"
#include "widgets/table/card_page.h"
#include "widgets/table/card_reveal.h"
#include "widgets/table/chores/chore_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/gather_page.h"
#include "widgets/table/pointing_page.h"

#include <QAbstractButton>

#include <set>
#include <tuple>

namespace fowl::test {

struct CardSeen {
    Role role;
    Knowledge knowledge;
    QString sight;
    Glow glow;
    bool hasAlibi;
    bool isOfShortCase;
};

/// What was noted of one game.
struct Footage {
    QStringList publicPages;
    QStringList handling; ///< Who held the laptop, what they could click, and how long they waited.
    QString soundsOnCards;
    std::vector<CardSeen> cards;
};

/// Plays part of a recorded game through the widgets, and notes all that goes on.
class Filming
{
public:
    /// A nosy table also covers a card again, pauses, and opens the log and the help.
    Filming(Onlooker &table, bool isNosy) : m_table(table), m_isNosy(isNosy) {}

    Footage film(const GameRecord &record, std::size_t from, std::size_t to)
    {
        GameRecord past = record;
        past.actions.resize(from);
        m_shadow = replay(past);
        m_table.takeUp(record, from);
        for (std::size_t index = from; index < to; ++index) {
            perform(record.actions[index]);
            m_shadow->apply(record.actions[index]);
            const bool isEntered = !m_table.shows<PointingPage>() || !m_shadow->question().seat;
            if (!m_publicMoves.empty() && isEntered)
                enterPublicMoves();
            if (m_table.shows<GatherPage>())
                leavePublicPage();
        }
        if (m_table.game().table().log != m_shadow->log())
            throw std::runtime_error("the clicks have played another game");

        notePublicPage();
        if (!m_shadow->isOver()) {
            m_footage.handling << QString::number(m_table.waitForButton());
            notePublicPage();
            if (m_isNosy)
                lookInto(Qt::Key_F2);
        }
        return std::move(m_footage);
    }

private:
    void perform(const Action &action)
    {
        const auto *choice = std::get_if<Choose>(&action);
        if (const auto *departure = std::get_if<Leave>(&action)) {
            m_table.game().removePlayer(departure->seat);
        } else if (const auto *look = std::get_if<LookAgain>(&action)) {
            m_table.game().offerSecondLook(look->seat);
            takeStep(nullptr);
        } else if (choice && (m_shadow->question().isPublic() || m_table.shows<PointingPage>())) {
            m_publicMoves.push_back(
                {m_shadow->round(), choice->seat, *m_shadow->question().ability, choice->pick});
        } else if (m_shadow->question().seat) {
            takeStep(choice);
        } else {
            leavePublicPage();
        }
        Table::settle();
    }

    void takeStep(const Choose *choice)
    {
        if (m_table.shows<CoverPage>())
            leavePublicPage();
        if (m_table.shows<ChorePage>()) {
            // Its game is dealt by chance, so only the handling can be compared.
            m_footage.handling << QString::number(m_table.waitForButton());
            m_table.proceed();
            m_footage.handling << QString::number(m_table.waitForButton());
            m_footage.handling << m_table.layout();
            m_table.proceed();
            return;
        }
        if (m_isNosy && m_footage.cards.empty() && !m_table.game().screen().isSecondLook)
            interruptCard(choice);

        if (m_table.sees("turningCard")) {
            m_table.clock().advance(CardReveal::turnTime);
            noteCard();
            m_table.pressMainButton();
        }
        noteCard();
        if (choice)
            m_table.pick(choice->pick);
        m_footage.handling << QString::number(m_table.waitForButton()) << m_table.layout();
        m_footage.soundsOnCards += m_table.takeSounds();
        m_table.proceed();
    }

    void noteCard()
    {
        const SeatView &card = m_table.card();
        const PublicView &table = m_table.game().table();
        m_footage.cards.push_back(
            {card.role, Knowledge(*m_shadow, card.seat), Onlooker::sightOf(m_table.window()),
             m_table.glow(), m_table.sees("placeTiles"), isShortCase(table.rules, table.deck)});
        m_footage.handling << QString("seat %1").arg(card.seat) << m_table.layout();
    }

    void enterPublicMoves()
    {
        notePublicPage();
        const std::chrono::milliseconds since = m_table.clock().now();
        m_table.step(std::exchange(m_publicMoves, {}));
        m_footage.handling << QString::number((m_table.clock().now() - since).count());
    }

    void interruptCard(const Choose *choice)
    {
        if (choice)
            m_table.pick(choice->pick);
        m_table.clickAt({1, 1});
        lookInto(Qt::Key_F1);
        lookInto(Qt::Key_F2);
        notePublicPage();
        m_table.press(Qt::Key_F3);
        leavePublicPage();
        leavePublicPage();
    }

    void lookInto(Qt::Key key)
    {
        m_table.press(key);
        if (&m_table.front() == &m_table.window())
            throw std::runtime_error("no dialog opens");
        m_table.press(Qt::Key_Shift); // Waits for the dialog to have the focus.
        m_footage.publicPages << Onlooker::sightOf(m_table.front());
        m_table.press(Qt::Key_Escape);
        m_table.press(Qt::Key_Shift);
    }

    void leavePublicPage()
    {
        notePublicPage();
        m_footage.handling << QString::number(m_table.waitForButton());
        notePublicPage();
        m_table.pressMainButton();
    }

    void notePublicPage()
    {
        // The finale tells every role, so only its sound is compared. Escape cuts it short.
        if (m_shadow->isOver()) {
            m_table.press(Qt::Key_Escape);
            m_footage.publicPages << m_table.takeSounds();
            return;
        }
        m_footage.publicPages << Onlooker::sightOf(m_table.window()) + m_table.takeSounds();
    }

    Onlooker &m_table;
    bool m_isNosy;
    std::unique_ptr<Game> m_shadow; ///< The same game, with its secrets within reach.
    Moves m_publicMoves;            ///< Of the page that is up, to be entered together.
    Footage m_footage;
};

/// Empty if there is none.
QString firstDifference(const QStringList &one, const QStringList &other)
{
    const QStringList first = one.join('\n').split('\n');
    const QStringList second = other.join('\n').split('\n');
    const auto [a, b] = std::ranges::mismatch(first, second);
    if (a == first.end() && b == second.end())
        return {};
    return QString("line %1: '%2' against '%3'")
        .arg(QString::number(a - first.begin()), first.value(a - first.begin()),
             second.value(b - second.begin()));
}

/// Twin games, played through the real widgets.
class TwinScreensTest : public QObject
{
    Q_OBJECT

    struct Pair {
        QString name;
        Footage one;
        Footage other;
    };

    /// Pages are slow to draw, so most pairs are taken up at a random lap and play that one alone.
    void filmPair(Onlooker &table, const Twins &twins)
    {
        const auto laps = static_cast<int>(twins.stops.size()) - 1;
        const bool isWhole = m_pairs.size() % 25 == 0;
        const int from = isWhole ? 0 : Random(~twins.seed).below(laps);
        const int to = isWhole ? laps : from + 1;
        table.preferences().setReducesMotion(m_pairs.size() % 3 != 0);
        const auto film = [&](int game) {
            return Filming(table, m_pairs.size() % 8 == 0)
                .film(twins.games[game], twins.stops[from][game], twins.stops[to][game]);
        };
        m_pairs.push_back({QString("seed %1: ").arg(twins.seed), film(0), film(1)});
    }

    template <class Check>
    void forEachCard(const Check &check) const
    {
        for (const auto &[name, one, other] : m_pairs) {
            QVERIFY2(one.cards.size() == other.cards.size(), qPrintable(name));
            for (std::size_t card = 0; card < one.cards.size() && !QTest::currentTestFailed();
                 ++card)
                check(name, one.cards[card], other.cards[card]);
        }
    }

    std::set<Role> swappedRoles() const
    {
        std::set<Role> swapped;
        forEachCard([&](const QString &, const CardSeen &one, const CardSeen &other) {
            if (one.role != other.role)
                swapped.insert({one.role, other.role});
        });
        return swapped;
    }

    std::vector<Pair> m_pairs;

private slots:
    void initTestCase()
    {
        const int asked = qEnvironmentVariableIntValue("FOWL_TWIN_PAIRS");
        const int wanted = asked > 0 ? asked : 60;
        int seed = 0;
        for (const auto &[language, size, until] :
             {std::tuple(Language::Korean, Scale::smallestWindow, wanted * 4 / 10),
              std::tuple(Language::Korean, Onlooker::television, wanted / 2),
              std::tuple(Language::English, Scale::page, wanted * 9 / 10),
              std::tuple(Language::English, Onlooker::television, wanted)}) {
            Onlooker table(language, size);
            table.stopAtGatherings();
            for (; std::ssize(m_pairs) < until; ++seed) {
                QVERIFY2(seed < 2 * wanted + 10, "too few games have a twin");
                const Style style = m_pairs.size() % 2 == 0 ? Style::Party : Style::Classic;
                if (const auto twins = findTwins(seed, seed % 20 == 19 ? maxPartySize : 7, style))
                    filmPair(table, *twins);
            }
        }
        // Chance may have passed over a role.
        Onlooker table(Language::English, Scale::page);
        table.stopAtGatherings();
        for (; asked == 0 && swappedRoles().size() < roleCount && seed < 10 * wanted; ++seed) {
            const std::set<Role> swapped = swappedRoles();
            const auto twins = findTwins(seed, 7, Style::Party);
            if (twins && std::ranges::any_of(twins->games[0].party.deck.kinds(),
                                             [&](Role role) { return !swapped.contains(role); }))
                filmPair(table, *twins);
        }
    }

    void everyRoleHasStoodInForAnother() { QCOMPARE(swappedRoles().size(), roleCount); }

    void publicPagesLookAndSoundTheSame()
    {
        QStringList all;
        for (const auto &[name, one, other] : m_pairs) {
            const QString difference = firstDifference(one.publicPages, other.publicPages);
            QVERIFY2(difference.isEmpty(), qPrintable(name + difference));
            all << one.publicPages;
        }
        qInfo("%d pairs of games, %d pairs of public frames", static_cast<int>(m_pairs.size()),
              static_cast<int>(all.size()));
        for (const Cue cue : {Cue::Dawn, Cue::Exile, Cue::GeeseWin})
            QVERIFY(!all.filter(QString("[cue %1]").arg(static_cast<int>(cue))).isEmpty());
    }

    void theLaptopIsHandledTheSame()
    {
        for (const auto &[name, one, other] : m_pairs) {
            const QString difference = firstDifference(one.handling, other.handling);
            QVERIFY2(difference.isEmpty(), qPrintable(name + difference));
        }
    }

    void cardsAreSilent()
    {
        for (const auto &[name, one, other] : m_pairs)
            QCOMPARE(name + one.soundsOnCards + other.soundsOnCards, name);
    }

    void cardsGlowAlike()
    {
        Glow widest;
        int compared = 0;
        bool hasShortCase = false;
        forEachCard([&](const QString &, const CardSeen &one, const CardSeen &other) {
            hasShortCase = hasShortCase || one.isOfShortCase;
            widest.raiseTo(Glow::gap(one.glow, other.glow));
            ++compared;
        });
        qInfo("%d pairs of cards differ by at most %s", compared, qPrintable(widest.inPercent()));
        QVERIFY(widest.isTolerable());
        QVERIFY(hasShortCase || m_pairs.size() < 20);
    }

    void aCardShowsNothingThatItsSeatCannotKnow()
    {
        int compared = 0;
        int alibiPages = 0;
        forEachCard([&](const QString &name, const CardSeen &one, const CardSeen &other) {
            if (one.knowledge != other.knowledge)
                return;
            const QString difference = firstDifference({one.sight}, {other.sight});
            QVERIFY2(difference.isEmpty(), qPrintable(name + difference));
            ++compared;
            alibiPages += one.hasAlibi ? 1 : 0;
        });
        qInfo("%d pairs of cards are equal, %d of them with an alibi", compared, alibiPages);
        QVERIFY(alibiPages > 0);
        QVERIFY(compared >= std::ssize(m_pairs) / 2);
    }
};

const bool hasTwinScreensTest = addSuite<TwinScreensTest>("twin_screens_test");

} // namespace fowl::test

#include "twin_screens_test.moc"
