#include "support/suite.h"
#include "support/table.h"

#include <QApplication>
#include <QInputMethodEvent>

namespace fowl::test {

/// Names whose last syllable the input method is still composing.
class ComposingTest : public QObject
{
    Q_OBJECT

    static void sendInput(QWidget &box, const QString &commit, const QString &composing = {})
    {
        QInputMethodEvent event(composing, {});
        event.setCommitString(commit);
        QApplication::sendEvent(&box, &event);
    }

    /// Leaves 서 in the box, and 연 under composition.
    static QWidget &composeName(const Table &table, const QString &path)
    {
        table.type(path, "");
        QWidget &box = table.find(path);
        for (const char *composing : {"ㅅ", "서", "성"})
            sendInput(box, "", composing);
        sendInput(box, "서", "여");
        sendInput(box, "", "연");
        return box;
    }

    static void finishWith(const Table &table, const QString &way)
    {
        if (way == "Enter")
            table.press(Qt::Key_Return);
        else if (way == "Tab")
            table.press(Qt::Key_Tab);
        else
            table.click(way);
    }

    static void addWays(const QStringList &ways)
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<bool>("commitsLate");
        for (const QString &way : ways) {
            QTest::newRow(qPrintable(way)) << way << false;
            QTest::newRow(qPrintable(way + ", late commit")) << way << true;
        }
    }

private slots:
    void theWholeNameIsAddedAndNothingLeaks_data() { addWays({"addButton", "Enter"}); }

    void theWholeNameIsAddedAndNothingLeaks()
    {
        QFETCH(QString, way);
        QFETCH(bool, commitsLate);
        Table table;
        table.click("playButton");
        QWidget &box = composeName(table, "newNameEdit");
        finishWith(table, way);
        if (commitsLate)
            sendInput(box, "연");
        QCOMPARE(table.text("player0/nameEdit"), "서연");
        QCOMPARE(table.text("newNameEdit"), "");

        // The same syllable, when it is meant, is not taken for a late commit.
        sendInput(box, "", "연");
        sendInput(box, "연", "우");
        finishWith(table, way);
        QCOMPARE(table.text("player1/nameEdit"), "연우");
        QVERIFY(!table.sees("player2"));
    }

    void aRenameTakesTheWholeName_data()
    {
        addWays({"Enter", "Tab", "newNameEdit", "player1/downButton", "mixedDeckButton"});
    }

    void aRenameTakesTheWholeName()
    {
        QFETCH(QString, way);
        QFETCH(bool, commitsLate);
        Table table;
        table.click("playButton");
        table.addPlayers({"Ana", "Ben", "Cho", "Dev"});
        QWidget &box = composeName(table, "player0/nameEdit");
        finishWith(table, way);
        if (commitsLate)
            sendInput(box, "연");
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().names().first(), "서연");
    }

    void aSyllableAddedToANameStaysAtItsEnd()
    {
        Table table;
        table.click("playButton");
        table.addPlayers({"서", "Ben", "Cho", "Dev"});
        table.click("player0/nameEdit");
        table.press(Qt::Key_End);
        sendInput(table.find("player0/nameEdit"), "", "연");
        table.click("mixedDeckButton");
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().names().first(), "서연");
    }

    void startTakesANameThatIsOnlyBeingComposed()
    {
        Table table;
        table.click("playButton");
        table.addPlayers({"Ana", "Ben", "Cho"});
        sendInput(table.find("newNameEdit"), "", "솔");
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().names().join(' '), "Ana Ben Cho 솔");
    }
};

const bool hasComposingTest = addSuite<ComposingTest>("composing_test");

} // namespace fowl::test

#include "composing_test.moc"
