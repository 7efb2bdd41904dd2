#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/briefing/briefing_page.h"
#include "widgets/title/lobby.h"

#include <QSignalSpy>

namespace fowl::test {

/// What a table is shown before the deal.
class BriefingTest : public QObject
{
    Q_OBJECT

    using enum Role;
    using Taught = std::set<std::string>;

    static Party partyOf(int geeseCount, Style style = Style::Party, Role third = Goose)
    {
        std::vector<Role> roles{Duck, third};
        roles.resize(geeseCount + 1, Goose);
        return partyDealtByHand(roles, withStyle({}, style));
    }

    /// The set is brought up to date when the cards are dealt.
    static void brief(Table &table, const Party &party, Taught &taught)
    {
        auto *page = new BriefingPage(Context(table.services()), party, taught);
        connect(page, &BriefingPage::accepted, page,
                [&taught](const Taught &now) { taught = now; });
        emit table.window().findChild<Lobby *>()->pageMade(page);
        Table::settle();
    }

    static QStringList pageThrough(Table &table)
    {
        QStringList headlines;
        for (; table.sees("picture"); table.press(Qt::Key_Return))
            headlines << table.text("headline");
        return headlines;
    }

private slots:
    void aFirstGameTeachesAllAndLaterOnesWhatIsNew()
    {
        Table table;
        Taught taught;
        brief(table, partyOf(3), taught);
        QCOMPARE(
            pageThrough(table),
            (QStringList{"A duck hides among you", "The victims are two old neighbours",
                         "At night, enter your alibi in secret", "A killer leaves tracks",
                         "Look for one player, and catch a liar", "By day, talk and then point"}));
        table.click("leaveButton");
        table.click("beginButton");

        brief(table, partyOf(3, Style::Party, Tracker), taught);
        QCOMPARE(pageThrough(table), QStringList());
        QCOMPARE(table.texts().filter("New:"), QStringList("New: Tracker Goose × 1\nGoose team"));
        table.click("previousButton");
        QCOMPARE(pageThrough(table).size(), 6);

        brief(table, partyOf(7), taught);
        const QStringList news = pageThrough(table);
        QVERIFY(news.contains("The dead stay as ghosts"));
        QVERIFY(!news.contains("A killer leaves tracks"));
    }

    void theVoiceReadsEachPicture()
    {
        Table table;
        table.preferences().setReadsAloud(true);
        const QSignalSpy voice(&table.services().sounds, &SoundBoard::announced);
        Taught taught;
        brief(table, partyOf(7), taught);
        QCOMPARE(voice.first().first().toString(), table.text("headline"));
        table.click("nextButton");
        QVERIFY(table.text("wordsLabel").endsWith(voice.last().first().toString()));
    }

    void thePracticeTurnNeedsNoGameAndNoMouse()
    {
        Table table;
        for (const Style style : allStyles) {
            Taught taught;
            brief(table, partyOf(7, style), taught);
            pageThrough(table);
            QCOMPARE(table.text("revealRole"), "Your card: Duck");
            table.press(Qt::Key_Return);
            int pages = 0;
            for (; table.sees("practiceLabel") && pages < 5; ++pages) {
                table.press(Qt::Key_Right);
                table.press(Qt::Key_Space);
                table.press(Qt::Key_Return);
            }
            QCOMPARE(pages, style == Style::Party ? 2 : 1);
            QCOMPARE(pageThrough(table).filter("Moss").size(), style == Style::Party ? 1 : 0);
            QVERIFY(table.sees("deckCards") && !table.game().hasGame());
        }
    }
};

const bool hasBriefingTest = addSuite<BriefingTest>("briefing_test");

} // namespace fowl::test

#include "briefing_test.moc"
