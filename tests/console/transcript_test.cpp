#include "runs.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace fowl::test {

/// transcripts/NAME.LANGUAGE.txt is a game as a terminal shows it. Its first line is a comment,
/// «this» is typed and followed by Enter, and [menu] repeats the five lines that the game opens
/// with.
class TranscriptTest : public QObject
{
    Q_OBJECT

private slots:
    void theProgramPrintsItExactly_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("locale");
        const QFileInfoList files = QDir(FOWL_TRANSCRIPTS).entryInfoList({"*.txt"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            for (const char *locale : {"C", "C.UTF-8", "ko_KR.EUC-KR"})
                QTest::addRow("%s in %s", qPrintable(file.fileName()), locale)
                    << file.filePath() << locale;
        }
    }

    void theProgramPrintsItExactly()
    {
        QFETCH(QString, path);
        QFETCH(QString, locale);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString screen = QString::fromUtf8(file.readAll()).section('\n', 1);
        screen.replace("[menu]", screen.section('\n', 0, 4));

        const QRegularExpression typed("«(.*)»\n");
        QString input;
        for (const QRegularExpressionMatch &answer : typed.globalMatch(screen))
            input += answer.captured(1) + '\n';
        const QByteArrayList expected = screen.remove(typed).toUtf8().split('\n');

        ConsoleProgram program({"--lang", path.section('.', -2, -2)}, locale);
        QCOMPARE(program.run(input.toUtf8()), 0);
        QCOMPARE(program.readAllStandardError(), "");
        QCOMPARE(program.readAllStandardOutput().split('\n'), expected);
    }
};

const bool hasTranscriptTest = addSuite<TranscriptTest>("transcript_test");

} // namespace fowl::test

#include "transcript_test.moc"
