#include "arcade/typing/rain_game.h"
#include "support/suite.h"

#include <QRectF>

#include <map>
#include <set>

namespace fowl::test {

using namespace std::chrono_literals;

class RainRulesTest : public QObject
{
    Q_OBJECT

    static RainGame newGame(int seed, RainMode mode = RainMode::Classic,
                            Vocabulary words = {{u"거울"}, {u"넓적부리"}})
    {
        const auto ruler = [](std::u16string_view text) { return 60.0 * std::ssize(text); };
        return {mode, std::move(words), ruler, Random(seed)};
    }

    static RainGame startingWith(bool hard, RainMode mode = RainMode::Classic)
    {
        int seed = 0;
        while (newGame(seed, mode).words()[0].isHard != hard)
            ++seed;
        return newGame(seed, mode);
    }

    static void catchAll(RainGame &game)
    {
        while (!game.isOver() && !game.words().empty())
            game.submit(std::u16string(game.words()[0].text));
    }

    /// In pixels, by the oldest word.
    static int fallIn(RainGame &game, std::chrono::milliseconds time)
    {
        const double before = game.words().at(0).top;
        game.advance(time);
        return qRound(game.words().at(0).top - before);
    }

    static bool hasOverlap(const RainGame &game)
    {
        const auto boxOf = [](const RainWord &word) {
            return QRectF(word.left, word.top, word.width, RainGame::wordHeight - 0.01);
        };
        return std::ranges::any_of(game.words(), [&](const RainWord &one) {
            return std::ranges::any_of(game.words(), [&](const RainWord &other) {
                return one.id != other.id && boxOf(one).intersects(boxOf(other));
            });
        });
    }

private slots:
    void itStartsWithThirtySecondsNoScoreAndOneWord()
    {
        const RainGame game = newGame(1);
        QCOMPARE(game.secondsLeft(), 30);
        QCOMPARE(game.score(), 0);
        QCOMPARE(game.words().size(), 1U);
    }

    void theTimeDropsByOneEachSecondAndEndsTheGame()
    {
        RainGame game = newGame(1);
        for (int left = 30; left > 0; --left) {
            game.advance(999ms);
            catchAll(game);
            QCOMPARE(game.secondsLeft(), left);
            QVERIFY(!game.isOver());
            game.advance(1ms);
        }
        QCOMPARE(game.secondsLeft(), 0);
        QVERIFY(game.isOver());
    }

    void theTimeIsNeverBelowZero()
    {
        int overdrawn = 0;
        for (int seed = 0; seed < 10; ++seed) {
            RainGame game = newGame(seed);
            game.advance(1h);
            QCOMPARE(game.secondsLeft(), 0);
            overdrawn += game.timePlayed() + 3s * game.missed().size() >= 31s ? 1 : 0;
        }
        QVERIFY(overdrawn > 0);
    }

    void aWordAppearsEachSecondWhileFewerThanSixAreOnScreen()
    {
        RainGame game = newGame(1);
        for (std::size_t count = 1; count < 9; ++count) {
            game.advance(999ms);
            QCOMPARE(game.words().size(), std::min<std::size_t>(count, 6));
            game.advance(1ms);
            QCOMPARE(game.words().size(), std::min<std::size_t>(count + 1, 6));
        }
        game.submit(u"거울");
        game.advance(999ms);
        QCOMPARE(game.words().size(), 5U);
        game.advance(1ms);
        QCOMPARE(game.words().size(), 6U);
    }

    void wordsAppearUnderTheBarAnywhereInsideAndOneInFiveIsHard()
    {
        constexpr int games = 5000;
        int hard = 0;
        double leftmost = 800;
        double rightmost = 0;
        for (int seed = 0; seed < games; ++seed) {
            const RainWord word = newGame(seed).words()[0];
            QCOMPARE(word.top, RainGame::barHeight);
            QVERIFY(word.text == (word.isHard ? u"넓적부리" : u"거울"));
            QCOMPARE(word.width, word.isHard ? 240 : 120);
            hard += word.isHard ? 1 : 0;
            leftmost = std::min(leftmost, word.left);
            rightmost = std::max(rightmost, word.left + word.width);
        }
        QVERIFY(leftmost >= 0 && leftmost < 5);
        QVERIFY(rightmost <= 800 && rightmost > 795);
        QVERIFY(std::abs(hard - games / 5) < 90); // three standard deviations
    }

    void anEasyWordFallsThirtyPixelsASecond()
    {
        RainGame game = startingWith(false);
        for (int second = 0; second < 14; ++second)
            QCOMPARE(fallIn(game, 1s), 30);
    }

    void aHardWordIsHalfAsFastAgainUntilTheMiddle()
    {
        RainGame game = startingWith(true);
        QCOMPARE(fallIn(game, 4s), 180);
        game.advance(978ms);
        QCOMPARE(qRound(game.words()[0].top + RainGame::wordHeight / 2.0), 300);
        QCOMPARE(fallIn(game, 4s), 120);
    }

    void aWordThatReachesTheLineGoesAndCostsThreeSeconds()
    {
        RainGame game = startingWith(false);
        for (int second = 0; second < 14; ++second) {
            game.advance(1s);
            game.submit(u"넓적부리"); // or it would overtake
        }
        QVERIFY(game.advance(390ms).empty());
        QCOMPARE(game.secondsLeft(), 16);
        const std::vector<RainWord> landed = game.advance(20ms);
        QCOMPARE(landed.size(), 1U);
        QCOMPARE(qRound(landed[0].top) + RainGame::wordHeight, RainGame::waterLine);
        QVERIFY(game.words()[0].id != 0);
        QCOMPARE(game.secondsLeft(), 13);
        QVERIFY(game.missed() == Vocabulary::Words{u"거울"});
    }

    void aWordScoresTenOrFifteen()
    {
        for (const bool hard : {false, true}) {
            RainGame game = startingWith(hard);
            catchAll(game);
            QCOMPARE(game.score(), hard ? 15 : 10);
            QCOMPARE(game.caught(), 1);
        }
    }

    void ofTwoEqualWordsTheLowestGoes()
    {
        // With one word in both lists, a younger one can overtake.
        int overtaken = 0;
        for (int seed = 0; seed < 20; ++seed) {
            RainGame game = newGame(seed, RainMode::Classic, {{u"낫"}, {u"낫"}});
            game.advance(5s);
            const RainWord lowest = std::ranges::max(game.words(), {}, &RainWord::top);
            QCOMPARE(game.submit(u"낫").value().id, lowest.id);
            QCOMPARE(game.words().size(), 5U);
            overtaken += lowest.id != 0 ? 1 : 0;
        }
        QVERIFY(overtaken > 0);
    }

    void otherTextDoesNothing()
    {
        RainGame game = startingWith(false);
        for (const auto *text : {u"", u"거", u"거울 ", u"거울거울", u"ㄱㅓㅇㅜㄹ", u"넓적부리"})
            QVERIFY(!game.submit(text));
        QCOMPARE(game.score(), 0);
        QCOMPARE(game.secondsLeft(), 30);
        QCOMPARE(game.words().size(), 1U);
    }

    void nothingMovesOrScoresAfterTheEnd()
    {
        RainGame game = newGame(1);
        game.advance(1h);
        QCOMPARE(fallIn(game, 1s), 0);
        QVERIFY(!game.submit(std::u16string(game.words().at(0).text)));
        QCOMPARE(game.score(), 0);
    }

    void theFrameRateMakesNoDifference()
    {
        RainGame smooth = newGame(7);
        RainGame jerky = newGame(7);
        for (int frame = 0; frame < 1000; ++frame)
            smooth.advance(16ms);
        jerky.advance(16s);
        QCOMPARE(smooth.secondsLeft(), jerky.secondsLeft());
        QVERIFY(
            std::ranges::equal(smooth.words(), jerky.words(), {}, &RainWord::top, &RainWord::top));
    }

    void survivalSpeedsUpAndHasNoTimeLimit()
    {
        RainGame game = newGame(1, RainMode::Survival, {{u"거울"}, {u"낫"}});
        std::vector<int> wordsByLevel;
        for (int level = 1; level <= 11; ++level) {
            QCOMPARE(game.level(), level);
            const int before = game.caught();
            for (int second = 0; second < 10; ++second) {
                catchAll(game);
                game.advance(1s);
            }
            wordsByLevel.push_back(game.caught() - before);
        }
        QCOMPARE(wordsByLevel.front(), 5);
        QVERIFY(wordsByLevel.back() >= 12);

        while (game.words().empty() || game.words()[0].isHard) {
            catchAll(game);
            game.advance(100ms);
        }
        QVERIFY(fallIn(game, 1s) >= 79);
        QCOMPARE(game.lives(), 5);
    }

    void survivalEndsAtTheFifthMiss()
    {
        RainGame game = newGame(1, RainMode::Survival);
        while (game.missed().size() < 5) {
            QVERIFY(!game.isOver());
            QCOMPARE(game.lives(), 5 - std::ssize(game.missed()));
            game.advance(10ms);
        }
        QVERIFY(game.isOver());
    }

    void noWordCoversAnotherWhileThereIsRoom()
    {
        for (const RainMode mode : {RainMode::Classic, RainMode::Survival, RainMode::Sprint}) {
            for (int seed = 0; seed < 10; ++seed) {
                RainGame game = newGame(seed, mode, {{u"낫"}, {u"과"}});
                for (; !game.isOver(); game.advance(250ms))
                    QVERIFY(!hasOverlap(game));
            }
        }
    }

    void withNoRoomClassicStillDropsAWordEachSecond()
    {
        const std::u16string wide(13, u'a');
        RainGame game = newGame(1, RainMode::Classic, {{wide}, {wide}});
        game.advance(3s);
        QCOMPARE(game.words().size(), 4U);
        QVERIFY(hasOverlap(game));
    }

    void aSeedGivesEveryTypistTheSameWords()
    {
        const Vocabulary few{{u"a", u"b", u"c", u"d", u"e", u"f"}, {u"g", u"h", u"i", u"j"}};
        for (const RainMode mode : {RainMode::Classic, RainMode::Survival, RainMode::Sprint}) {
            const auto wordsSeen = [&](std::chrono::milliseconds perWord) {
                std::map<int, std::u16string> seen;
                for (RainGame game = newGame(3, mode, few); !seen.contains(9) && !game.isOver();) {
                    for (const RainWord &word : game.words())
                        seen[word.id] = word.text;
                    if (!game.words().empty())
                        game.submit(std::u16string(game.words()[0].text));
                    game.advance(perWord);
                }
                seen.erase(seen.upper_bound(9), seen.end());
                return seen;
            };
            QCOMPARE(wordsSeen(300ms).size(), 10U);
            QVERIFY(wordsSeen(300ms) == wordsSeen(1900ms));
        }
    }

    void theSprintKeepsUpAndItsScoreIsTheSpeed()
    {
        int slower = 0;
        for (const auto perWord : {1000ms, 400ms, 200ms, 50ms}) {
            RainGame game = newGame(1, RainMode::Sprint);
            for (; !game.isOver(); game.advance(perWord))
                QVERIFY(game.submit(std::u16string(game.words().at(0).text)));
            QCOMPARE(game.timePlayed(), 60s);
            QCOMPARE(game.score(), game.meter().keysPerMinute(60s));
            QVERIFY(game.score() > std::exchange(slower, game.score()));
        }
    }

    void theWeakestKeysAreThoseThatWereDue()
    {
        RainGame game = newGame(1, RainMode::Sprint, {{u"거울"}, {u"거울"}});
        // ㅓ is missed twice and ㄹ once. A wrong first key, and keys after a slip, blame none.
        for (const auto *text : {u"가", u"강", u"", u"ㄴ", u"", u"고", u"", u"거운"}) {
            if (*text == 0)
                game.submit(text);
            game.type(text);
        }
        QVERIFY(
            (game.meter().weakestKeys(5) == std::vector<KeyRecord>{{u'ㅓ', 3, 2}, {u'ㄹ', 1, 1}}));
        QCOMPARE(game.meter().weakestKeys(1).size(), 1U);
    }

    void aDrillHasTheWordsWithTheKeys()
    {
        const Vocabulary words{{u"거울", u"낫", u"quack"}, {u"넓적부리"}};
        const Vocabulary drill = words.drillFor(u"ㄹq");
        QVERIFY((drill.easy == Vocabulary::Words{u"quack", u"거울"}));
        QVERIFY(drill.hard == words.hard);
        QVERIFY(words.drillFor(u"z").easy == words.easy);
    }

    void survivalAvoidsRepeats()
    {
        const Vocabulary few{{u"a", u"b", u"c", u"d", u"e", u"f"}, {u"g", u"h", u"i", u"j"}};
        for (int seed = 0; seed < 10; ++seed) {
            RainGame game = newGame(seed, RainMode::Survival, few);
            game.advance(4s);
            std::set<std::u16string> different;
            for (const RainWord &word : game.words())
                different.insert(word.text);
            QCOMPARE(different.size(), 3U);
        }
    }
};

const bool hasRainRulesTest = addSuite<RainRulesTest>("rain_rules_test");

} // namespace fowl::test

#include "rain_rules_test.moc"
