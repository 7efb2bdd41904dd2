#include "runs.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace fowl::test {

class UntidyInputTest : public QObject
{
    Q_OBJECT

    /// One round with every kind of prompt. Each <mark> is a place to slip a wrong answer in.
    static QString markedScript()
    {
        return "<menu>1 민수 0\n1 Ash 1\n1 Dot 6\n1 <name>Det <role>3\n1 Mo 4\n1 Gil 5\n1 Hal 5\n"
               "2 <limit>2\n3\n"
               "<yes>Y <kill>Gil\nY <assassinate>Hal <guess>5 N\nY <investigate>민수\n"
               "Y <examine>Gil\n"
               "Y <ballot>Dot\nY Dot\nY Dot\nN\n";
    }

    static QString script(const QString &mark = {}, const QString &inserted = {})
    {
        return markedScript()
            .replace('<' + mark + '>', inserted + ' ')
            .remove(QRegularExpression("<[a-z]+>"));
    }

private slots:
    void theCleanScriptIsAWholeGame()
    {
        const ConsoleRun clean(script().toUtf8());
        QCOMPARE(clean.failure + clean.err, "");
        QVERIFY(clean.out.endsWith("Victory for the Dodo Bird!\n"));
    }

    void itIsTheSameGame_data()
    {
        QTest::addColumn<QString>("input");
        const QString mark(QChar::ByteOrderMark);
        const auto answering = [](const char *yes, const char *no) {
            return script().replace("Y", yes).replace("N", no);
        };
        QTest::newRow("CRLF") << script().replace("\n", "\r\n");
        QTest::newRow("byte-order mark") << mark + script();
        QTest::newRow("joined files") << script().replace("\n", '\n' + mark);
        QTest::newRow("blank lines") << "\n\n" + script().replace("\n", "\n \n\n");
        QTest::newRow("one line, with no end") << script().simplified();
        QTest::newRow("tabs") << script().replace(" ", "\t");
        QTest::newRow("wide and fixed spaces") << script().replace(" ", "\u3000\u00a0");
        QTest::newRow("NFD") << script().normalized(QString::NormalizationForm_D);
        QTest::newRow("NFD in one place")
            << script().replace("Y 민수", "Y \u1106\u1175\u11ab\u1109\u116e");
        QTest::newRow("y and n") << answering("y", "n");
        QTest::newRow("yes and no") << answering("yes", "no");
        QTest::newRow("capitals") << answering("Yes", "NO");
        QTest::newRow("Korean layout") << answering("ㅛ", "ㅜ");
        QTest::newRow("words left over") << script() + "1 2 3";
    }

    void itIsTheSameGame()
    {
        QFETCH(QString, input);
        const ConsoleRun run(input.toUtf8());
        QCOMPARE(run.failure + run.err, "");
        QCOMPARE(run.out, ConsoleRun(script().toUtf8()).out);
    }

    void aWrongAnswerIsAskedAgain_data()
    {
        QTest::addColumn<QString>("mark");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *mark, const QString &answer, const char *cause) {
            QTest::addRow("%s %s", mark, answer.left(20).toUtf8().toPercentEncoding().constData())
                << mark << answer << cause;
        };
        row("menu", "0", "entries 1, 2 and 3");
        row("menu", "4", "entries 1, 2 and 3");
        row("menu", "4294967297", "entries 1, 2 and 3");
        row("menu", "start", "whole number");
        row("menu", QString(40, '1'), "whole number");
        row("menu", QString("3") + QChar(0) + "x", "whole number");
        row("name", "Ash", "already has that name");
        row("name", "\u1106\u1175\u11ab\u1109\u116e", "already has that name");
        row("name", QString(13, u'가'), "at most 12 characters");
        row("name", QString(WordReader::maxWordBytes, 'a'), "at most 12 characters");
        row("name", "\x1b[2J", "control characters");
        row("role", "-1", "no such role");
        row("role", "7", "no such role");
        row("role", "0", "only one Falcon");
        row("role", "6", "only one Dodo");
        row("limit", "0", "at least 1");
        row("limit", "-2", "at least 1");
        row("limit", "1.5", "whole number");
        row("limit", "1,000", "whole number");
        row("limit", QString(19, '1'), "at most 18 digits");
        row("limit", QString(40, '9'), "whole number");
        row("yes", "maybe", "Y or N");
        row("kill", "민수", "yourself");
        row("kill", "gil", "no such player");
        row("assassinate", "Ash", "yourself");
        row("assassinate", "Gil", "dead");
        row("guess", "7", "no such role");
        row("investigate", "Det", "yourself");
        row("investigate", "Hal", "dead");
        row("examine", "Dot", "still alive");
        row("examine", "Zed", "no such player");
        row("ballot", "Gil", "dead");
        row("ballot", "Zed", "no such player");
    }

    void aWrongAnswerIsAskedAgain()
    {
        QFETCH(QString, mark);
        QFETCH(QString, answer);
        QFETCH(QString, cause);
        const ConsoleRun clean(script().toUtf8());
        // A script that stops at the mark shows how much comes before the wrong answer.
        const QString before = ConsoleRun(script(mark, "|").section('|', 0, 0).toUtf8()).out;

        for (const bool isTerminal : {true, false}) {
            if (mark == "ballot" && !isTerminal)
                continue;
            const ConsoleRun run(script(mark, answer).toUtf8(), isTerminal);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QVERIFY(QRegularExpression(R"(\A\P{Cc}{1,100}\n\z)").match(run.err).hasMatch());
            QVERIFY(run.deeds == clean.deeds);

            const QString prompt = run.out.mid(before.size(), run.out.size() - clean.out.size());
            QVERIFY(prompt.endsWith(": ") && prompt.count(':') == 1 && !prompt.contains('\n'));
            QVERIFY(before.endsWith(prompt));
            QCOMPARE(run.out, before + prompt + clean.out.mid(before.size()));
        }
    }

    void aScriptsBadBallotIsASkip()
    {
        // Only if both count as skips do they tie with the two votes for the duck.
        const ConsoleRun run("1 A 2 1 B 5 1 C 5 1 D 5 1 E 5 3  Y E  Y E Y Zed Y A Y A"
                             "  N  Y A Y A Y A Y A");
        QCOMPARE(run.failure, "");
        QCOMPARE(run.err, "'E': That bird is dead. The ballot counts as a skip.\n"
                          "'Zed': There is no such player. The ballot counts as a skip.\n");
        QVERIFY(run.out.contains("No bird was chosen in this vote.\n----------------Round 2"));
    }

    void aLimitBeyond32BitsIsStillALimit()
    {
        const ConsoleRun run("1 A 2 1 B 2 1 C 5 1 D 5 1 E 5 2 4294967297 3  Y C Y D  N N N");
        QCOMPARE(run.failure + run.err, "");
        QCOMPARE(run.out.count("brutally killed"), 2);
    }

    void aScriptCutAnywhereIsRefused()
    {
        const QByteArray whole = script().toUtf8().trimmed();
        for (int size = 0; size < whole.size(); ++size)
            QVERIFY2(!ConsoleRun(whole.left(size)).failure.isEmpty(), whole.left(size));
    }

    void aHugeWordIsNotReadToItsEnd()
    {
        const ConsoleRun run(QByteArray(1'000'000, 'a'));
        QVERIFY(run.failure.contains("1 KB"));
        QCOMPARE(run.bytesRead, WordReader::maxWordBytes + 1);
    }
};

const bool hasUntidyInputTest = addSuite<UntidyInputTest>("untidy_input_test");

} // namespace fowl::test

#include "untidy_input_test.moc"
