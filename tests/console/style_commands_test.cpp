#include "console/runs.h"
#include "core/replay.h"
#include "core/setup_check.h"
#include "model/short_case.h"
#include "storage/game_file.h"
#include "support/parties.h"
#include "support/script.h"
#include "support/suite.h"
#include "text/deck_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace fowl::test {

/// `decks`, and what `simulate` does with styles and saved games.
class StyleCommandsTest : public QObject
{
    Q_OBJECT

    static QJsonObject jsonOf(const QStringList &arguments)
    {
        ConsoleProgram program(arguments + QStringList{"--json"});
        return program.run() == 0
                   ? QJsonDocument::fromJson(program.readAllStandardOutput()).object()
                   : QJsonObject();
    }

    /// Five players in the first discussion, of whom seat 1 has been killed.
    static QString writeUnfinishedGame(const QTemporaryDir &folder)
    {
        const Party party = smallParty();
        Game game({party.cards()});
        playNight(game, {kills(0, 1)});
        const QString path = folder.filePath("unfinished.json");
        return writeGame(path, {1, party, party.cards(), game.actions()}) ? path : QString();
    }

private slots:
    void everyProposalKeepsToItsKind()
    {
        for (const Style style : allStyles) {
            for (int players = 4; players <= maxPartySize; ++players) {
                std::vector<Deck> decks;
                decks.reserve(allDeckKinds.size() + allThemes.size());
                for (const DeckKind kind : allDeckKinds)
                    decks.push_back(proposedDeck(players, style, kind));
                QVERIFY(decks[0].kinds().size() <= 4);
                QCOMPARE(decks[0].count(Side::Itself) + decks[0].count(Role::Assassin), 0);
                QVERIFY(std::ranges::all_of(decks[1].kinds(), isClassic));
                for (const Theme theme : allThemes) {
                    decks.push_back(themedDeck(theme, players, style));
                    for (const Role role : signatureOf(theme))
                        QVERIFY(players < smallestThemedTable || decks.back().count(role) > 0);
                }
                for (const Deck &deck : decks) {
                    QCOMPARE(deck.size(), players);
                    QVERIFY(!findProblem({deck.cards(), withStyle({}, style)}));
                    QCOMPARE(DeckText::read(DeckText::write(deck)).deck, deck);
                }
            }
        }
    }

    void partysFirstDeckIsPlainAndItsWildOnesAreWild()
    {
        using enum Role;
        for (int players = 7; players <= maxPartySize; ++players) {
            const Deck first = proposedDeck(players, Style::Party, DeckKind::First);
            QCOMPARE(first.count(Duck) + first.count(Goose) + first.count(Detective), players);
            const std::vector<Deck> wild = proposedDecks(players, Style::Party, DeckKind::Wild);
            QVERIFY(wild.size() > 1 && wild[0] != wild[1]);
            for (const Deck &deck : wild) {
                QVERIFY(4 * deck.count(Goose) <= players);
                QVERIFY(players < 8 || deck.count(Side::Itself) > 0);
                QVERIFY(deck.count(Detective) > 0 ||
                        deck.count(Framer) + deck.count(Professional) == 0);
                QVERIFY(deck.count(Detective) == 0 ||
                        deck.count(Status::Predator) > deck.count(Professional));
            }
        }
    }

    void aSmallPartyTableGetsShortCases()
    {
        for (int players = minPartySize; players <= largestSmallTable; ++players) {
            const QJsonObject decks =
                jsonOf({"decks", "--players", QString::number(players), "--style", "party"});
            QVERIFY(decks["first"] != decks["mixed"] && decks["first"] != decks["wild"]);
            for (const DeckKind kind : allDeckKinds) {
                for (const Deck &deck : proposedDecks(players, Style::Party, kind))
                    QVERIFY(deck.size() == players &&
                            isShortCase(withStyle({}, Style::Party), deck));
            }
        }
    }

    void decksPrintsWhatTheDeckOptionTakes()
    {
        const QJsonObject decks = jsonOf({"decks", "--players", "9", "--style", "party"});
        QCOMPARE(decks.keys(), (QStringList{"first", "mixed", "wild"}));
        QCOMPARE(DeckText::read(decks["wild"].toString()).deck,
                 proposedDeck(9, Style::Party, DeckKind::Wild));
    }

    void thePaceFollowsTheStyle()
    {
        const auto paceOf = [](const QString &style) {
            return jsonOf({"simulate", "--deck", "duck,detective,goose=2", "--bots", "lottery",
                           "--games", "50", "--style", style})["pace"]
                .toObject();
        };
        // Four at night, and the three who live in the clue lap and the ballot lap. Then either the
        // duck is exiled, or it matches the last goose.
        QCOMPARE(paceOf("classic"),
                 (QJsonObject{{"rounds", 1},
                              {"handOffs", 10},
                              {"overInRoundOne", 1},
                              {"deadBeforeTalk", 1},
                              {"killerLies", 0},
                              {"firstExileIsDuck", paceOf("classic")["firstExileIsDuck"]}}));
        const QJsonObject party = paceOf("party");
        QCOMPARE(party["deadBeforeTalk"], 0);
        // A short case.
        QCOMPARE(party["rounds"], 2);
        QCOMPARE(party["handOffs"], 8);
    }

    void partyTakesAtMost24HandOffsForEight()
    {
        const QJsonObject result =
            jsonOf({"simulate", "--deck", "duck=2,detective=1,mortician=1,goose=4", "--games",
                    "200", "--style", "party"});
        const double handOffs = result["pace"]["handOffs"].toDouble();
        const double lies = result["pace"]["killerLies"].toDouble();
        QVERIFY2(lies > 0.2 && lies < 0.7, QByteArray::number(lies));
        QVERIFY2(handOffs > 8 && handOffs <= 24, QByteArray::number(handOffs));
    }

    void savedGamesReplayAndNoneIsWrittenOver()
    {
        const QTemporaryDir folder;
        const QDir games(folder.filePath("new/games"));
        const QStringList command{"simulate", "--deck", "duck,tracker,lover,cuckoo,goose",
                                  "--games",  "3",      "--style",
                                  "party",    "--save", games.path()};
        const int cuckooWins = jsonOf(command).value("wins")["cuckoo"].toInt(-1);
        jsonOf(command);
        const QFileInfoList files = games.entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 6);
        int counted = 0;
        for (const QFileInfo &file : files)
            counted += replay(readGame(file.filePath()))->winner() == Team{Role::Cuckoo};
        QCOMPARE(counted, 2 * cuckooWins);
        QCOMPARE(ConsoleProgram({"replay", files[0].filePath()}).run(), 0);
    }

    void playingOnCountsTheNextExileBySeat()
    {
        const QTemporaryDir folder;
        const QJsonArray exiles = jsonOf({"simulate", "--from", writeUnfinishedGame(folder),
                                          "--bots", "lottery", "--games", "400"})["firstExile"]
                                      .toArray();
        QCOMPARE(exiles.size(), 5);
        QCOMPARE(exiles[1], 0);
        for (const int seat : {0, 2, 3, 4})
            QVERIFY(std::abs(exiles[seat].toInt() - 100) < 35);
    }

    void aWrongOptionGetsOneLine_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("complaint");
        const QString samples = FOWL_SAMPLES "/v1/";
        QTest::newRow("no size") << "decks"
                                 << "--players 8";
        QTest::newRow("size") << "decks|--players|21"
                              << "from 3 to 20";
        QTest::newRow("style") << "decks|--players|8|--style|x"
                               << "no style 'x'";
        QTest::newRow("one lover") << "simulate|--deck|duck,lover=1,goose=4"
                                   << "pair";
        QTest::newRow("too many to save") << "simulate|--deck|duck,goose=30|--save|x"
                                          << "3 to 20";
        QTest::newRow("folder is a file")
            << "simulate|--deck|duck,goose=4|--save|" + samples + "party.json"
            << "cannot be written";
        QTest::newRow("over") << "simulate|--from|" + samples + "finished-game.json" << "is over";
        QTest::newRow("two starts")
            << "simulate|--style|party|--from|" + samples + "unfinished-game.json" << "--style";
    }

    void aWrongOptionGetsOneLine()
    {
        QFETCH(QString, command);
        QFETCH(QString, complaint);
        ConsoleProgram program(command.split('|'));
        QCOMPARE(program.run(), 1);
        const QString message = QString::fromUtf8(program.readAllStandardError());
        QVERIFY2(message.count('\n') == 1 && message.contains(complaint), qPrintable(message));
    }
};

const bool hasStyleCommandsTest = addSuite<StyleCommandsTest>("style_commands_test");

} // namespace fowl::test

#include "style_commands_test.moc"
