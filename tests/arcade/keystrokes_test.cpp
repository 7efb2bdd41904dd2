#include "arcade/typing/keystrokes.h"
#include "arcade/typing/typing_meter.h"
#include "arcade/typing/vocabulary.h"
#include "support/suite.h"

namespace fowl::test {

/// Matching by jamo, and the measures that count keys.
class KeystrokesTest : public QObject
{
    Q_OBJECT

    static QString keys(const QString &text)
    {
        return QString::fromStdU16String(keysOf(text.toStdU16String()));
    }

private slots:
    void keysAreThoseOfTheTwoSetLayout()
    {
        QCOMPARE(keys("낫"), "ㄴㅏㅅ");
        QCOMPARE(keys("과"), "ㄱㅗㅏ");
        QCOMPARE(keys("넓"), "ㄴㅓㄹㅂ");
        QCOMPARE(keys("꿰뚫"), "ㄲㅜㅔㄸㅜㄹㅎ");
        QCOMPARE(keys("가힣"), "ㄱㅏㅎㅣㅎ");
        QCOMPARE(keys("ㅢㅄㅃㅎ"), "ㅡㅣㅂㅅㅃㅎ");
        QCOMPARE(keys(QChar(0x1112)), "ㅎ");
        QCOMPARE(keys("a B"), "a B");
    }

    void aStartIsMatchedByJamo_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("part"); // characters + keys
        const auto row = [](const char *word, const char *typed, const char *part) {
            QTest::addRow("%s, %s", word, typed) << word << typed << part;
        };
        row("하다", "", "0+0");
        row("하다", "ㅎ", "0+1");
        row("하다", "하", "1+0");
        row("하다", "핟", "1+1");
        row("하다", "하다", "2+0");
        row("하다", "한", "no");
        row("하다", "하단", "no");
        row("과자", "고", "0+2");
        row("넓적부리", "널", "0+3");
        row("달빛", "닯", "1+1");
        row("까치", "ㄱ", "no");
        row("goose", "goo", "3+0");
        row("goose", "Goo", "no");
    }

    void aStartIsMatchedByJamo()
    {
        QFETCH(QString, word);
        QFETCH(QString, typed);
        const auto found = typedPartOf(word.toStdU16String(), typed.toStdU16String());
        QTEST(found ? QString("%1+%2").arg(found->characters).arg(found->keys) : "no", "part");
    }

    void speedCountsTheWordsThatScore()
    {
        using std::chrono::seconds;
        TypingMeter korean;
        korean.credit(u"낫");
        korean.credit(u"과");
        QCOMPARE(korean.keysPerMinute(seconds(30)), 12);
        QCOMPARE(korean.keysPerMinute(seconds(0)), 0);

        TypingMeter english;
        english.credit(u"kingfisher");
        english.credit(u"goose");
        QCOMPARE(english.wordsPerMinute(seconds(20)), 9);
    }

    void accuracyCountsEachKeyOnce()
    {
        TypingMeter meter;
        QVERIFY(!meter.accuracy());
        // The box is empty for a moment as 핟 becomes 하다. Then 단 is a slip, and is taken back.
        for (const auto *text : {u"ㅎ", u"하", u"핟", u"", u"하", u"하다", u"하단", u"하다"})
            meter.watch(text, {u"거울", u"하다"});
        QCOMPARE(meter.accuracy().value(), 80);

        meter.startOver();
        meter.watch(u"하", {u"하다"});
        QCOMPARE(meter.accuracy().value(), 85); // 6 of 7
    }

    void anOwnListsLongestWordsAreItsHardOnes()
    {
        const auto sorted = Vocabulary::sortedByEffort({u"꿰뚫", u"아이야", u"가", u"ab", u"나"});
        QVERIFY(sorted.hard == Vocabulary::Words{u"꿰뚫"});
        QCOMPARE(sorted.easy.size(), 4U);
        QVERIFY(sorted.isKorean());

        for (const Vocabulary::Words &few : {Vocabulary::Words{u"a"}, {u"a", u"bc"}}) {
            const auto tiny = Vocabulary::sortedByEffort(few);
            QVERIFY(!tiny.easy.empty() && !tiny.hard.empty() && !tiny.isKorean());
        }
    }
};

const bool hasKeystrokesTest = addSuite<KeystrokesTest>("keystrokes_test");

} // namespace fowl::test

#include "keystrokes_test.moc"
