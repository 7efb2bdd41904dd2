#include "library/word_lists.h"
#include "support/suite.h"

namespace fowl::test {

class WordListsTest : public QObject
{
    Q_OBJECT

private slots:
    void classicHasItsFortyWords()
    {
        QCOMPARE(WordLists::builtIn("classic-easy").join(' '),
                 "명징 직조 갈증 비행기 나흗날 비둘기 옹달샘 줄이다 거울 집오리 물리학 토마토 "
                 "올리브 은박지 문지방 물병 양치질 어린이 집무실 달빛 다르다 부고 낫 서당 참외 "
                 "사다리 천지 인바디 어금니 추격");
        QCOMPARE(WordLists::builtIn("classic-hard").join(' '),
                 "숨마쿰라우데 우거지다 토지소유권 하염없다 도톰하다 넓적부리 타란티노 방울토마토 "
                 "객체지향수업 컴퓨터공학과");
    }

    void theOtherListsAreAmpleAndApart()
    {
        for (const QString language : {"ko", "en"}) {
            const QStringList easy = WordLists::builtIn(language + "-easy");
            const QStringList hard = WordLists::builtIn(language + "-hard");
            QVERIFY(easy.size() >= 120 && hard.size() >= 40);
            QCOMPARE((easy + hard).removeDuplicates(), 0);
        }
    }
};

const bool hasWordListsTest = addSuite<WordListsTest>("word_lists_test");

} // namespace fowl::test

#include "word_lists_test.moc"
