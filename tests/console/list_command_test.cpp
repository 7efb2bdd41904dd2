#include "runs.h"
#include "support/files.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace fowl::test {

class ListCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void entriesGoToTheOutputAndNotesToTheError_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *command, const QString &list, const QString &out,
                            const QString &note) {
            QTest::newRow(command) << command << list << out << note;
        };
        row("words", "갈대\n-꾼03\n물결", "갈대\n물결\n", "Left out '-꾼03': It is an affix");
        row("names", "No,Name\n1,Ana\n2,ANA", "Ana\n", "Left out 'ANA': Another player");
        row("words --column 뜻", "word,뜻\ngoose,거위", "거위\n", "Only the column '뜻'");
        row("names --split", "하늘 바다 Ana ana", "하늘\n바다\nAna\n", "Left out 'ana'");
        row("names --column 9", "No,Name\n1,Ana", "", "There are: No, Name");
        row("words --encoding klingon", "goose", "", "Use one of: CP949");
        row("words --column all", "1,2", "", "Nothing in this list can be used.");
    }

    void entriesGoToTheOutputAndNotesToTheError()
    {
        QFETCH(QString, command);
        QFETCH(QString, list);
        QFETCH(QString, out);
        QFETCH(QString, note);
        const QTemporaryDir folder;
        ConsoleProgram program(
            command.split(' ') << putFile(folder.filePath("list"), list.toUtf8()), "C.UTF-8");
        QCOMPARE(program.run(), out.isEmpty() ? 1 : 0);
        QCOMPARE(QString(program.readAllStandardOutput()), out);
        QVERIFY(QString(program.readAllStandardError()).contains(note));
    }
};

const bool hasListCommandTest = addSuite<ListCommandTest>("list_command_test");

} // namespace fowl::test

#include "list_command_test.moc"
