#include "controller/word_lists.h"
#include "storage/cp949.h"
#include "storage/word_file.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace fowl::test {

class WordFileTest : public QObject
{
    Q_OBJECT

    using Kind = WordFileError::Kind;

    static QByteArray encoded(const QString &text, QStringConverter::Encoding encoding, bool mark)
    {
        using Flag = QStringConverter::Flag;
        return QStringEncoder(encoding, mark ? Flag::WriteBom : Flag::Default).encode(text);
    }

    template <class Read>
    static std::optional<Kind> refusalOf(const Read &read)
    {
        try {
            read();
            return std::nullopt;
        } catch (const WordFileError &error) {
            return error.kind();
        }
    }

private slots:
    void aListIsReadHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << bytes;
        };
        const QString plain = "가방\n똠방\nice cream\n";
        row("UTF-8", plain.toUtf8());
        row("UTF-8, marked", encoded(plain, QStringConverter::Utf8, true));
        row("UTF-16LE, marked", encoded(plain, QStringConverter::Utf16LE, true));
        row("UTF-16BE, marked", encoded(plain, QStringConverter::Utf16BE, true));
        row("UTF-16LE", encoded(plain, QStringConverter::Utf16LE, false));
        row("UTF-16BE", encoded(plain, QStringConverter::Utf16BE, false));
        row("CP949", QByteArray::fromHex("b0a1b9e60d0a8c63b9e60d0a") + "ice cream");
        row("NFD", plain.normalized(QString::NormalizationForm_D).toUtf8());
        row("CRLF, blank lines", "\r\n가방\r\n\r\n  \r\n똠방\r\nice cream\r\n\x1a");
        row("CR", "가방\r똠방\rice cream");
        row("commas", "가방, 똠방,,ice cream,");
        row("semicolons", "sep=;\n가방;똠방;ice cream");
        row("tabs", "가방\t똠방\tice  cream ");
        row("quotes", "\"가방\", \"똠방\"\n\"ice cream");
        row("numbered, with headings", "번호,단어\n1,가방\n2,똠방\n3,ice cream");
        row("a table under a title", "Week 1\nNo,Word,Note\n1,가방,bag\n2,똠방,\n3,ice cream,yum");
        row("a table with commas in cells", "단어;뜻\n가방;bag, sack\n똠방;\nice cream;yum");
        row("one column with a heading", "단어\n가방\n똠방\nice cream");
        row("in a code fence", "```csv\n가방,똠방,ice cream\n```");
        row("comments, repeats", "# mine\n가방\n똠방\n가방\nice cream");
        row("from a web page", "가\u200b방\n\ufeff똠방\u3000\n\uff49ce\u00a0cream");
    }

    void aListIsReadHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const WordFile file = WordFile::parse(bytes);
        QCOMPARE(file.words.join('/'), "가방/똠방/ice cream");
        QCOMPARE(file.leftOut, 0);
    }

    void punctuationIsKeptAsAKeyboardTypesIt()
    {
        QCOMPARE(WordFile::parse("\"oh, no\",don’t,\"a \"\"b\"\"\",x–ray\nword").words.join('/'),
                 "oh, no/don't/a \"b\"/x-ray/word");
    }

    void onlyATableHasHeadings()
    {
        QCOMPARE(WordFile::parse("word,note\ngoose,honks").column, "word");
        for (const char *list : {"rain,word,goose", "rain\nword\ngoose", "rain,word\ngoose"})
            QCOMPARE(WordFile::parse(list).words.join('/'), "rain/word/goose");
    }

    void whatCannotBeTypedIsCounted()
    {
        const QByteArray longest(WordFile::maxWordLength, 'a');
        const QByteArray korean = QByteArray::fromHex("b0a1b9e62cf9d3b1b9"); // 가방,韓국
        const WordFile file = WordFile::parse(longest + ',' + longest + "a," + korean);
        QCOMPARE(file.words, (QStringList{longest, "가방"}));
        QCOMPARE(file.leftOut, 2);
    }

    void aRefusalNamesItsCause()
    {
        const auto refusal = [](const QByteArray &bytes) {
            return refusalOf([&] { WordFile::parse(bytes); });
        };
        QCOMPARE(refusal(""), Kind::NoWords);
        QCOMPARE(refusal(" ,;\n12\n"), Kind::NoWords);
        QCOMPARE(refusal("PK\x03\x04word"), Kind::NotText);
        QCOMPARE(refusal("{\\rtf1 goose}"), Kind::NotText);
        QCOMPARE(refusal(QByteArray(64, '\0')), Kind::NotText);
        QCOMPARE(refusal(QByteArray("goose\0\nducks", 12)), Kind::NotText); // not UTF-16
        QCOMPARE(refusal("a\x01z"), Kind::NotText);
        QCOMPARE(refusal("caf\xe9\n"), Kind::UnknownEncoding);
        QCOMPARE(refusal("\xc4pfel\n"), Kind::UnknownEncoding); // valid CP949, by chance
        QCOMPARE(refusal(QByteArray("거울\n토마토").chopped(1)), Kind::UnknownEncoding);
    }

    void theLimitIsOneMegabyte()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("words.txt"));
        const auto read = [&] { WordFile::read(file.fileName()); };
        QCOMPARE(refusalOf(read), Kind::Unreadable);
        QCOMPARE(refusalOf([&] { WordFile::read(folder.path()); }), Kind::Unreadable);

        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(QByteArray("goose").leftJustified(1 << 20, '\n'));
        QCOMPARE(refusalOf(read), std::nullopt);
        file.write("\n");
        QCOMPARE(refusalOf(read), Kind::TooLarge);
    }

    void cp949AgreesWithIcuOnAllOfHangul()
    {
        QStringEncoder icu("windows-949");
        if (!icu.isValid())
            QSKIP("This Qt has no ICU.");
        QString all = QString(u'가').repeated(10'000); // so that it looks like Korean
        for (char16_t syllable = u'가'; syllable <= u'힣'; ++syllable)
            all += QChar(syllable);
        for (char16_t jamo = u'ㄱ'; jamo <= u'ㅣ'; ++jamo)
            all += QChar(jamo);
        QVERIFY(decodeCp949(QByteArray(icu.encode(all))) == all);
    }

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

const bool hasWordFileTest = addSuite<WordFileTest>("word_file_test");

} // namespace fowl::test

#include "word_file_test.moc"
