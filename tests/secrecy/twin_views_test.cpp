#include "core/visibility.h"
#include "secrecy/knowledge.h"
#include "secrecy/twins.h"
#include "support/suite.h"

#include <map>
#include <set>

namespace fowl::test {

/// The views that the core hands out, after every action of twin games.
class TwinViewsTest : public QObject
{
    Q_OBJECT

    static constexpr int seeds = 1000;

    /// Stops at the first failure.
    template <class Check>
    void atEveryMoment(const Check &check) const
    {
        for (const Twins &twins : pairs()) {
            const auto &[one, other] = twins.games;
            const QByteArray where = "seed " + QByteArray::number(qulonglong(twins.seed));
            QVERIFY2(one.actions.size() == other.actions.size(), where);
            Game first(one.setup());
            Game second(other.setup());
            for (std::size_t done = 0; done <= one.actions.size(); ++done) {
                check(first, second, where + ", action " + QByteArray::number(qulonglong(done)));
                if (QTest::currentTestFailed())
                    return;
                if (done < one.actions.size()) {
                    QVERIFY2(!first.apply(one.actions[done]).refusal, where);
                    QVERIFY2(!second.apply(other.actions[done]).refusal, where);
                }
            }
        }
    }

    const std::vector<Twins> &pairs() const
    {
        QFETCH_GLOBAL(Style, style);
        return m_pairs.at(style);
    }

    std::map<Style, std::vector<Twins>> m_pairs;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Style>("style");
        QTest::newRow("classic") << Style::Classic;
        QTest::newRow("party") << Style::Party;
    }

    void initTestCase()
    {
        for (const Style style : {Style::Classic, Style::Party}) {
            for (int seed = 0; seed < seeds; ++seed) {
                if (auto twins = findTwins(seed, seed % 20 == 0 ? maxPartySize : 10, style))
                    m_pairs[style].push_back(std::move(*twins));
            }
            qInfo("%d pairs", static_cast<int>(m_pairs[style].size()));
        }
    }

    /// A log that gave roles away would leave few twins, or only uneventful ones.
    void mostGamesHaveAnEventfulTwin()
    {
        int kills = 0;
        int exiles = 0;
        int endings = 0;
        for (const Twins &twins : pairs()) {
            Game game(twins.games[0].setup());
            for (const Action &action : twins.games[0].actions) {
                for (const Event &event : game.apply(action).events) {
                    kills += std::holds_alternative<Died>(event);
                    exiles += std::holds_alternative<VoteHeld>(event) && casualtyOf(event);
                }
            }
            endings += game.isOver();
        }
        qInfo("%d deaths, %d exiles, %d endings", kills, exiles, endings);
        QVERIFY(std::ssize(pairs()) > seeds * 3 / 4);
        QVERIFY(kills > seeds / 2);
        QVERIFY(exiles > seeds / 2);
        QVERIFY(endings > seeds / 10);
    }

    void theTableSeesTheSame()
    {
        atEveryMoment([](const Game &first, const Game &second, const QByteArray &where) {
            QVERIFY2(publicView(first) == publicView(second), where);
        });
    }

    void aSeatSeesNothingThatItCannotKnow()
    {
        std::set<Role> witnesses;
        int compared = 0;
        atEveryMoment([&](const Game &first, const Game &second, const QByteArray &where) {
            for (const Seat seat : first.birds().all()) {
                if (first.birds()[seat].role() != second.birds()[seat].role() ||
                    Knowledge(first, seat) != Knowledge(second, seat))
                    continue;
                QVERIFY2(seatView(first, seat) == seatView(second, seat),
                         where + ", seat " + QByteArray::number(seat));
                ++compared;
                if (first.round() > 1)
                    witnesses.insert(first.birds()[seat].role());
            }
        });
        qInfo("%d pairs of seat views", compared);
        if (!QTest::currentTestFailed())
            QCOMPARE(witnesses.size(), roleCount);
    }
};

const bool hasTwinViewsTest = addSuite<TwinViewsTest>("twin_views_test");

} // namespace fowl::test

#include "twin_views_test.moc"
