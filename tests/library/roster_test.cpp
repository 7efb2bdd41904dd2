#include "library/archive.h"
#include "library/enrolment.h"
#include "library/record_book.h"
#include "setup/group_editor.h"
#include "storage/game_file.h"
#include "storage/party_file.h"
#include "storage/record_file.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/suite.h"
#include "text/names.h"
#include "text/recap_text.h"
#include "text/record_text.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace fowl::test {

/// People and groups, their file, and their records.
class RosterTest : public QObject
{
    Q_OBJECT

    static Roster rosterOf(const Party &party)
    {
        Roster roster{.groups = {newGroup()}};
        bringToTable(roster, party);
        return roster;
    }

    static int gamesOf(const QTemporaryDir &folder, const PersonId &person)
    {
        const RecordBook book(folder.path());
        QSignalSpy(&book, &RecordBook::counted).wait(60'000);
        return book.recordOf(person).value().total().games;
    }

private slots:
    void theReleasedPartyMigratesWithNothingLost()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("party.json"), bytesOf(samplePath("v1/party.json")));
        Party expected = readParty(samplePath("v1/party.json"));
        for (Seat seat = 0; seat < expected.size(); ++seat) {
            expected.players[seat].plumage = expected.plumageOf(seat);
            expected.players[seat].person = expected.players[seat].name;
        }
        Archive archive(folder.path());
        const GroupEditor groups(archive.roster(), {});
        QCOMPARE(groups.group().party, expected);
        QCOMPARE(groups.group().members, (std::vector<PersonId>{"Ana", "하늘", "<b>Al</b>"}));

        archive.rememberRoster(groups.roster());
        QCOMPARE(Archive(folder.path()).lastParty(), expected.withoutSecrets());
        QCOMPARE(Archive(folder.path()).roster().people, groups.roster().people);
    }

    void aStoredGroupMayHoldNamesThatLookAlike()
    {
        const GroupEditor groups(rosterOf(smallParty({"Ana", "ANA"})), {});
        QCOMPARE(Names::of(groups.group().party).join(' '), "Ana ANA Cho Dev Eli");
        QCOMPARE(groups.roster().people.size(), 5U);
    }

    void theSampleFileOpensWhole()
    {
        const QTemporaryDir folder;
        const QByteArray sample = bytesOf(samplePath("v2/groups.json"));
        putFile(folder.filePath("groups.json"), sample);
        const Roster roster = Archive(folder.path()).roster();
        QCOMPARE(roster.people.at(0), (Person{"Ana", "Anna", {11, 7}}));
        QCOMPARE(roster.deleted, std::vector<PersonId>{"Ben"});
        QCOMPARE(roster.group().name, "금요일");
        QCOMPARE(roster.group().deckChoice, DeckChoice(Theme::Western));
        QCOMPARE(roster.group().decks.at(0),
                 (SavedDeck{"Tiny", {{Role::Duck, 1}, {Role::Goose, 2}}}));
        QFile::remove(folder.filePath("groups.json"));
        Archive(folder.path()).rememberRoster(roster);
        QCOMPARE(bytesOf(folder.filePath("groups.json")), sample);
    }

    void aDamagedFileIsKeptAndNamed_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *place, const QByteArray &sound, const QByteArray &damaged) {
            QTest::newRow(place) << sound << damaged << place;
        };
        row("current", R"("current":0)", R"("current":1)");
        row("groups[0].members", R"(["Ana",)", R"(["Zed",)");
        row("people[1]", R"("id":"민준")", R"("id":"Ana")");
        row("groups[0].decks[0].name", "Tiny", " ");
    }

    void aDamagedFileIsKeptAndNamed()
    {
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, damaged);
        QFETCH(QString, place);
        const QTemporaryDir folder;
        const QByteArray bytes = bytesOf(samplePath("v2/groups.json")).replace(sound, damaged);
        putFile(folder.filePath("groups.json"), bytes);
        Archive archive(folder.path());
        const QSignalSpy trouble(&archive, &Archive::trouble);
        archive.rememberRoster(archive.roster());
        QCOMPARE(trouble.size(), 1);
        QVERIFY2(trouble[0][0].toString().contains(place + ':'),
                 qPrintable(trouble[0][0].toString()));
        QCOMPARE(bytesOf(folder.filePath("groups.json.kept")), bytes);
    }

    void aNamesakeStartsAfresh()
    {
        GroupEditor groups(rosterOf(smallParty()), {});
        QCOMPARE(groups.renamePlayer(0, "Anna"), "");
        groups.deletePerson("Ben");
        for (const char *name : {"Ana", "Ben"}) {
            groups.table().addPlayer(name);
            QVERIFY(groups.table().party().players.back().person != name);
        }
        QCOMPARE(groups.table().party().players[0].person, "Ana");
    }

    void nobodyTakesTheNameOfSomeoneWhoIsAway()
    {
        GroupEditor groups(rosterOf(smallParty()), {});
        groups.setPlaying("Ben", false);
        QVERIFY(groups.renamePlayer(0, "Ben").contains("someone else"));
        groups.table().addPlayer("Fay");
        QVERIFY(groups.table().party().plumageOf(4) != groups.roster().person("Ben")->plumage);
        groups.table().addPlayer("ben");
        QCOMPARE(groups.table().party().players[5].name, "Ben");
        QCOMPARE(groups.table().party().plumageOf(5), (Plumage{1, 1}));
    }

    void awardsGoIntoTheirWinnersRecords()
    {
        const Recap game = Archive(QString()).recap(samplePath("v1/finished-game.json")).value();
        RecordIndex index;
        index.count(game.party, game.revelation);
        index.count(game.party, game.revelation);
        const Award award = awardsOf(game.revelation).at(0);
        for (Seat seat = 0; seat < game.party.size(); ++seat) {
            const PersonalRecord &record = index.records.at(game.party.players[seat].name);
            const QString twice = RecapText::awardName(award.kind) + " ×2";
            QCOMPARE(RecordText::lines(record).join('\n').contains(twice),
                     award.winners.contains(seat));
        }
    }

    void aReleasedGameIsCountedOnceAndUntilItIsDeleted()
    {
        const QTemporaryDir folder;
        const QByteArray game = bytesOf(samplePath("v1/finished-game.json"));
        const std::string name =
            readGame(samplePath("v1/finished-game.json")).party.players[0].name;
        putFile(folder.filePath("finished/1.json"), game);
        putFile(folder.filePath("finished/broken.json"), "{");
        QCOMPARE(gamesOf(folder, name), 1);
        QCOMPARE(gamesOf(folder, "Nobody"), 0);

        // Its record stands, so the first game is not opened again.
        putFile(folder.filePath("finished/1.json"), "{");
        putFile(folder.filePath("finished/2.json"), game);
        QCOMPARE(gamesOf(folder, name), 2);
        QFile::remove(folder.filePath("finished/1.json"));
        QCOMPARE(gamesOf(folder, name), 1);

        const RecordIndex index = readRecords(folder.filePath("records.json"));
        QCOMPARE(index.games.size(), 2U);
        putFile(folder.filePath("records.json"), "[]");
        QCOMPARE(gamesOf(folder, name), 1);
        QCOMPARE(readRecords(folder.filePath("records.json")), index);
    }
};

const bool hasRosterTest = addSuite<RosterTest>("roster_test");

} // namespace fowl::test

#include "roster_test.moc"
