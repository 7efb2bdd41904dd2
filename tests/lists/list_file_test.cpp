#include "lists/list_notes.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace fowl::test {

/// From the bytes of a list to its cells.
class ListFileTest : public QObject
{
    Q_OBJECT

    static QByteArray encoded(const QString &text, QStringConverter::Encoding encoding, bool mark)
    {
        using Flag = QStringConverter::Flag;
        return QStringEncoder(encoding, mark ? Flag::WriteBom : Flag::Default).encode(text);
    }

    /// The words, or why there are none.
    static QString read(const QByteArray &bytes, const ListChoice &choice = {})
    {
        try {
            return ListReading(bytes, {}, choice).ticked().join('|');
        } catch (const ListError &error) {
            return error.what();
        }
    }

private slots:
    void aListIsReadHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &told = {}) {
            QTest::newRow(name) << bytes << told;
        };
        const QString plain = "가방\n똠방\nice cream\n";
        row("UTF-8", plain.toUtf8());
        row("UTF-8, marked", encoded(plain, QStringConverter::Utf8, true));
        row("UTF-16LE, marked", encoded(plain, QStringConverter::Utf16LE, true));
        row("UTF-16BE, marked", encoded(plain, QStringConverter::Utf16BE, true));
        row("UTF-16LE", encoded(plain, QStringConverter::Utf16LE, false), "UTF-16LE");
        row("UTF-16BE", encoded(plain, QStringConverter::Utf16BE, false), "UTF-16BE");
        row("CP949", QByteArray::fromHex("b0a1b9e60d0a8c63b9e60d0a") + "ice cream", "CP949");
        row("NFD", plain.normalized(QString::NormalizationForm_D).toUtf8());
        row("CRLF, blank lines", "\r\n가방\r\n\r\n  \r\n똠방\r\nice cream\r\n\x1a");
        row("CR", "가방\r똠방\rice cream");
        row("commas", "가방, 똠방,,ice cream,");
        row("semicolons", "sep=;\n가방;똠방;ice cream");
        row("tabs", "가방\t똠방\tice  cream ");
        row("quotes", "\"가방\", \"똠방\"\n\"ice cream");
        row("in a code fence", "```csv\n가방,똠방,ice cream\n```");
        row("comments, repeats", "# mine\n가방\n똠방\n가방\nice cream");
        row("from a web page", "가\u200b방\n\ufeff똠방\u3000\n\uff49ce\u00a0cream");
        row("from a terminal", "\x1b[32m가방\x1b[0m\n똠방\nice cream");
        row("padded with NULs", QByteArray("가방") + '\0' + '\0' + "\n똠방\nice cream");
    }

    void aListIsReadHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const ListReading list(bytes, {});
        QCOMPARE(list.ticked().join('|'), "가방|똠방|ice cream");
        QCOMPARE(list.entries.size(), 3);
        QCOMPARE(list.encoding, encoding);
    }

    void cp949HasHanjaAndPunctuation()
    {
        QCOMPARE(read(QByteArray::fromHex("f9d3edae2ca1d8b0a1b9e6a3a1")), "漢字|가방!");
    }

    void anEncodingIsChosenOnlyWhereTheFileDoesNotTell()
    {
        QCOMPARE(read("caf\xe9\n"), "café");
        const QByteArray either = "\xc4pfel\n";
        QVERIFY(ListNotes::about({either, {}}).join(' ').contains("read as CP949"));
        QCOMPARE(read(either, {.encoding = "CP1252"}), "Äpfel");
        QCOMPARE(read("Äpfel\n", {.encoding = "CP1252"}), "Äpfel");
        QVERIFY(read("caf\xe9\n", {.encoding = "CP949"}).contains("not text in UTF-8, CP949"));
    }

    void cellsAreSplitByRfc4180()
    {
        const ListTable table("a,\"b,\"\"c\"\"\r\n# d\",\r\n\"e\" f,\"\"\r\ng", {});
        QCOMPARE(table.rows, (ListTable::Rows{{"a", "b,\"c\"\n# d", ""}, {"\"e\" f", ""}, {"g"}}));
    }

    void aRefusalNamesItsCause()
    {
        QVERIFY(read("PK\x03\x04word").contains("not a plain text file"));
        QVERIFY(read("{\\rtf1 goose}").contains("not a plain text file"));
        QVERIFY(read(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", 20)).contains("not text"));
        QVERIFY(read("{\"words\": [\n\"a\",\n\"b\" \"c\"]}").contains("line 3"));
        QVERIFY(read("word,note\na,b", {.column = "3"}).contains("There are: word, note"));
    }

    void theLimitIsOneMegabyte()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("words.txt"));
        QVERIFY_THROWS_EXCEPTION(ListError, ListTable::load(file.fileName()));
        QVERIFY_THROWS_EXCEPTION(ListError, ListTable::load(folder.path()));

        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(QByteArray("goose").leftJustified(1 << 20, '\n'));
        QCOMPARE(read(ListTable::load(file.fileName())), "goose");
        file.write("\n\n");
        QCOMPARE(ListTable::load(file.fileName()).size(), ListTable::maxBytes + 1);
        QVERIFY(read(ListTable::load(file.fileName())).contains("at most 1 MB"));
    }
};

const bool hasListFileTest = addSuite<ListFileTest>("list_file_test");

} // namespace fowl::test

#include "list_file_test.moc"
