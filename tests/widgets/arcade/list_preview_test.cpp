#include "rain_table.h"
#include "support/suite.h"
#include "widgets/lists/list_dialog.h"

namespace fowl::test {

class ListPreviewTest : public QObject
{
    Q_OBJECT

    static void toggle(const Table &table, const char *list, int row)
    {
        table.find(list).setFocus();
        table.press(Qt::Key_Home);
        for (; row > 0; --row)
            table.press(Qt::Key_Down);
        table.press(Qt::Key_Space);
    }

private slots:
    void aCleanListCostsOneEnter()
    {
        RainTable table;
        table.previewList("quack\n");
        QVERIFY(table.shows<ListDialog>());
        for (const char *part : {"notesLabel", "columnBox", "encodingBox", "leftOutList"})
            QVERIFY2(!table.sees(part), part);
        table.press(Qt::Key_Return);
        table.enterWord("quack");
        QCOMPARE(table.rain().caught(), 1);
    }

    void aListInCapitalsMatchesEitherCase()
    {
        RainTable table;
        table.previewList("Pond Birds\nHERON\n");
        toggle(table, "usedList", 0);
        QCOMPARE(table.text("takeButton"), "Use 1 word");
        table.press(Qt::Key_Return);
        for (const char *typed : {"heron", "HERON"}) {
            table.play(std::chrono::seconds(1));
            table.enterWord(typed);
        }
        QCOMPARE(table.rain().caught(), 2);
    }

    void theChoiceIsRememberedWithTheList()
    {
        RainTable table;
        const QByteArray list = "word,German\napples,\xc4pfel\ngoose,Gans\n";
        table.previewList(list);
        QCOMPARE(table.text("encodingBox"), "CP949");
        table.select("encodingBox", 1);
        table.select("columnBox", 2);
        toggle(table, "usedList", 1);
        table.click("takeButton");
        table.click("leaveButton");
        table.click("typingButton");
        QCOMPARE(table.oldestWord(), "Äpfel");

        table.previewList(list);
        QCOMPARE(table.text("columnBox"), "German");
        QCOMPARE(table.text("takeButton"), "Use 1 word");
        table.press(Qt::Key_Escape);
        table.previewList("word,note\nreed,grass\n"); // the column has gone
        QCOMPARE(table.text("columnBox"), "word");
    }

    void namesAreSplitOnRequestAndMustFit()
    {
        const Table table;
        QStringList taken;
        ListDialog::offerNames(table.window().page(), "하늘 바다 구름 노을", {"구름"}, 2,
                               [&taken](const QStringList &names) { taken = names; });
        Table::settle();
        QCOMPARE(table.text("takeButton"), "Add 1 player");
        table.click("splitButton");
        toggle(table, "leftOutList", 1);
        QCOMPARE(table.text("roomLabel"), "There is room for 2.");
        QVERIFY(!table.find("takeButton").isEnabled());
        toggle(table, "usedList", 0);
        table.click("takeButton");
        QCOMPARE(taken, (QStringList{"바다", "노을"}));
    }
};

const bool hasListPreviewTest = addSuite<ListPreviewTest>("list_preview_test");

} // namespace fowl::test

#include "list_preview_test.moc"
