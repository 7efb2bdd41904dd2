#include "support/message_box.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/deck_text.h"
#include "widgets/setup/setup_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace fowl::test {

/// Themed decks, the surprise, and decks that are saved, copied and pasted.
class DecksTest : public QObject
{
    Q_OBJECT

    static void openDecksForEight(const Table &table)
    {
        table.click("playButton");
        table.addPlayers({"Ana", "Ben"});
        for (int bot = 0; bot < 6; ++bot)
            table.click("addBotButton");
        table.click("moreDecksButton");
    }

    static Deck deckOn(const Table &table)
    {
        return dynamic_cast<SetupDialog &>(table.front()).roster().group().party.deck;
    }

    static void paste(const Table &table, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        table.click("pasteDeckButton");
    }

private slots:
    void aThemeFollowsTheTableAndIsRemembered()
    {
        const Table table;
        openDecksForEight(table);
        for (const Theme theme : allThemes) {
            table.click(QString("theme%1").arg(static_cast<int>(theme)));
            QCOMPARE(deckOn(table), themedDeck(theme, 8, Style::Party));
            QVERIFY(table.text("deckLine").startsWith(DeckText::name(theme)));
        }
        table.click("startButton");
        table.click("backButton");
        table.click("addBotButton");
        table.click("classicStyle");
        QCOMPARE(deckOn(table), themedDeck(allThemes.back(), 9, Style::Classic));
    }

    void theSurpriseIsFirstSeenAtTheBriefing()
    {
        Table table;
        openDecksForEight(table);
        table.click("surpriseDeck");
        QCOMPARE(table.find("deckPreview").accessibleName(), "");
        QCOMPARE(table.text("methodLabel"), "That would give the surprise away.");
        QVERIFY(!table.find("copyDeckButton").isEnabled());
        table.click("moreRolesButton");
        QCOMPARE(table.text("deck2/countLabel"), "?");

        table.click("startButton");
        Random seeds(1); // as the table's
        Random random(seeds.next());
        while (table.sees("nextButton"))
            table.click("nextButton");
        table.click("leaveButton");
        const Deck drawn = surpriseDeck(8, Style::Party, random);
        for (const Role role : allRoles)
            QCOMPARE(table.sees(QString("role%1").arg(codeOf(role))), drawn.count(role) > 0);
        table.click("beginButton");
        QCOMPARE(table.game().table().deck, drawn);
        QCOMPARE(table.services().rosters.roster().group().deckChoice, DeckChoice(SurpriseDeck()));
    }

    void aDeckIsPastedAndCopiedAsText()
    {
        const Table table;
        openDecksForEight(table);
        paste(table, " Duck = 2, lover ,goose=4\r\n");
        table.click("copyDeckButton");
        QCOMPARE(QGuiApplication::clipboard()->text(), "duck=2,goose=4,lover=2");
        const Deck deck = deckOn(table);

        paste(table, "duck=2,swan=1");
        QVERIFY(reply(table).contains("swan"));
        paste(table, "duck=3,detective=6");
        QCOMPARE(table.text("deckMessageLabel"), "That deck needs at least 9 players.");
        paste(table, "");
        QVERIFY(table.text("deckMessageLabel").startsWith("Copy a deck first"));
        QCOMPARE(deckOn(table), deck);

        paste(table, "duck=1,goose=4");
        QVERIFY(table.text("deckMessageLabel").contains("is for 5 players"));
        QCOMPARE(deckOn(table), (Deck{{Role::Duck, 1}, {Role::Goose, 7}}));
    }

    void aDeckIsSavedByName()
    {
        const Table table;
        openDecksForEight(table);
        paste(table, "duck=2,goose=5,dodo=1");
        const Deck saved = deckOn(table);
        for (const char *answer :
             {"Saved with this group.", "Another deck already has that name."}) {
            table.type("deckNameEdit", "A&B %1");
            table.press(Qt::Key_Return);
            QCOMPARE(table.text("deckMessageLabel"), answer);
        }
        table.click("firstDeckButton");
        table.click("startButton");
        table.click("backButton");
        table.click("moreDecksButton");
        table.select("savedDeckBox", 0);
        QCOMPARE(table.text("savedDeckBox"), "A&B %1, for 8 players");
        QCOMPARE(deckOn(table), saved);
        table.click("deleteDeckButton");
        reply(table, QMessageBox::Yes);
        QCOMPARE(table.find<QComboBox>("savedDeckBox").count(), 0);
    }
};

const bool hasDecksTest = addSuite<DecksTest>("decks_test");

} // namespace fowl::test

#include "decks_test.moc"
