#include "library/archive.h"
#include "library/enrolment.h"
#include "library/record_book.h"
#include "setup/group_editor.h"
#include "storage/game_file.h"
#include "storage/party_file.h"
#include "storage/record_file.h"
#include "storage/roster_file.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/rosters.h"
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

    /// A running copy of the program, with its setup open.
    struct Copy {
        explicit Copy(const QTemporaryDir &folder) : store(folder.path()) {}

        RosterStore store;
        GroupEditor groups{store, [] { return 1U; }};
    };

    static void storeTable(const QTemporaryDir &folder, const Party &party)
    {
        RosterStore store(folder.path());
        setTable(store, party);
    }

    static Roster storedIn(const QTemporaryDir &folder)
    {
        return readRoster(folder.filePath("groups.json"));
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
        expected.rules = forNewGame(expected.rules);
        Copy copy(folder);
        QCOMPARE(copy.groups.group().party, expected);
        QCOMPARE(copy.groups.group().members, (std::vector<PersonId>{"Ana", "하늘", "<b>Al</b>"}));

        copy.groups.renamePlayer(0, "Anna");
        expected.players[0].name = "Anna";
        RosterStore nextLaunch(folder.path());
        QCOMPARE(tableIn(nextLaunch), expected.withoutSecrets());
        QCOMPARE(bytesOf(folder.filePath("party.json")), bytesOf(samplePath("v1/party.json")));
    }

    void aStoredGroupMayHoldNamesThatLookAlike()
    {
        const QTemporaryDir folder;
        storeTable(folder, smallParty({"Ana", "ANA"}));
        const Copy copy(folder);
        QCOMPARE(Names::of(copy.groups.group().party).join(' '), "Ana ANA Cho Dev Eli");
        QCOMPARE(copy.groups.roster().people.size(), 5U);
    }

    void theSampleFileOpensWhole()
    {
        const Roster roster = readRoster(samplePath("v2/groups.json"));
        QCOMPARE(roster.people.at(0), (Person{"Ana", "Anna", {11, 7}}));
        QCOMPARE(roster.deleted, std::vector<PersonId>{"Ben"});
        QCOMPARE(roster.group().name, "금요일");
        QCOMPARE(roster.group().deckChoice, DeckChoice(Theme::Western));
        QCOMPARE(roster.group().decks.at(0),
                 (SavedDeck{"Tiny", {{Role::Duck, 1}, {Role::Goose, 2}}}));
        const QTemporaryDir folder;
        QVERIFY(writeRoster(folder.filePath("groups.json"), roster));
        QCOMPARE(storedIn(folder), roster);
    }

    void version3OfTheFileOpensWhole()
    {
        const Roster roster = readRoster(samplePath("v3/groups.json"));
        QCOMPARE(roster.people.size(), 3U);
        QCOMPARE(roster.groups.size(), 2U);
        QCOMPARE(roster.group().name, "금요일");
        QCOMPARE(roster.group().party.rules, withStyle({}, Style::Party));
        QCOMPARE(roster.groups[0].party.rules, withStyle({}, Style::Classic));
    }

    void aGroupKeepsWhatEitherCopyTaughtIt()
    {
        const QTemporaryDir folder;
        storeTable(folder, smallParty());
        Copy first(folder);
        Copy second(folder);
        first.groups.noteGame({"tracks"});
        second.groups.noteGame({"vote"});
        QCOMPARE(storedIn(folder).group().taught, (std::set<std::string>{"tracks", "vote"}));
        second.groups.addGroup();
        QVERIFY(storedIn(folder).group().taught.empty());
    }

    void aNameIsStoredAsItWasTyped()
    {
        const QTemporaryDir folder;
        Copy copy(folder);
        copy.groups.table().addPlayer("שרה");
        copy.groups.table().addPlayer("Ben");
        copy.groups.renamePlayer(1, "ليلى");
        QCOMPARE(Names::asTyped(storedIn(folder).group().party), (QStringList{"שרה", "ليلى"}));
        QCOMPARE(storedIn(folder).people.at(0), (Person{"שרה", "שרה", {0, 0}}));
    }

    void aGroupThatHadPartyGetsTheNewParty()
    {
        const QTemporaryDir folder;
        putFile(
            folder.filePath("groups.json"),
            bytesOf(samplePath("v2/groups.json"))
                .replace(
                    R"("pointing":true)",
                    R"("pointing":true,"gentleFirstNight":true,"ghosts":true,"dawnCheck":true)"));
        const HouseRules rules = Copy(folder).groups.group().party.rules;
        QCOMPARE(rules.night, NightKind::Tracks);
        QCOMPARE(rules, withStyle({}, Style::Party));
    }

    void twoCopiesKeepEachOthersGroups()
    {
        const QTemporaryDir folder;
        storeTable(folder, smallParty());
        Copy first(folder);
        Copy second(folder);
        for (const auto &[copy, name] : {std::pair(&second, "Work"), std::pair(&first, "Choir")}) {
            copy->groups.addGroup();
            copy->groups.renameGroup(name);
            copy->groups.table().addPlayer(QString(name) + " Al");
        }
        first.groups.openGroup(0);
        first.groups.deleteGroup();

        const Roster roster = storedIn(folder);
        QCOMPARE(roster.groups.size(), 2U);
        QCOMPARE(roster.groups[0].name, "Work");
        QCOMPARE(Names::of(roster.groups[0].party), QStringList{"Work Al"});
        QCOMPARE(roster.group().name, "Choir");
        QCOMPARE(roster.group().members, std::vector<PersonId>{"Choir Al"});
        QCOMPARE(roster.people.size(), 7U);
    }

    void twoCopiesKeepEachOthersChangesToOneGroup()
    {
        const QTemporaryDir folder;
        storeTable(folder, partyDealtAtRandom({{Role::Duck, 1}, {Role::Goose, 3}}));
        Copy first(folder);
        Copy second(folder);
        second.groups.table().addPlayer("Zed");
        second.groups.saveDeck("Second");
        second.groups.setPlumage("Ana", {9, 9});
        second.groups.table().setOptions({.discussionSeconds = 60});
        first.groups.table().addPlayer("Yan");
        first.groups.saveDeck("First");
        first.groups.renamePlayer(0, "Anna");
        second.groups.renameGroup("Fridays");

        const Roster roster = Copy(folder).groups.roster();
        QCOMPARE(*roster.person("Ana"), (Person{"Ana", "Anna", {9, 9}}));
        QVERIFY(roster.group().has("Zed") && roster.group().has("Yan"));
        QCOMPARE(roster.group().decks.size(), 2U);
        QCOMPARE(roster.group().party.options.discussionSeconds, 60);
        QCOMPARE(roster.group().name, "Fridays");
        QCOMPARE(Names::of(roster.group().party).join(' '), "Anna Ben Cho Dev Yan");
    }

    void whateverTwoCopiesDoTheFileOpensAndNobodyIsLost()
    {
        const QTemporaryDir folder;
        storeTable(folder, smallParty());
        Copy first(folder);
        Copy second(folder);
        Random random(1);
        for (int step = 0; step < 150; ++step) {
            const Roster before = storedIn(folder);
            GroupEditor &groups = random.below(2) == 0 ? first.groups : second.groups;
            const QString name = QString("Name %1").arg(random.below(12));
            const std::vector<PersonId> members = groups.group().members;
            PersonId deleted;
            const int edit = random.below(8);
            if (edit == 0)
                groups.addGroup();
            else if (edit == 1)
                groups.deleteGroup();
            else if (edit == 2)
                groups.openGroup(random.below(static_cast<int>(groups.roster().groups.size())));
            else if (edit == 3 && !members.empty())
                groups.deletePerson(deleted = members.front());
            else if (edit == 4 && groups.group().party.size() > 0)
                groups.renamePlayer(0, name);
            else
                groups.table().addPlayer(name);

            const Roster after = storedIn(folder);
            for (const Person &person : before.people)
                QVERIFY(person.id == deleted || after.person(person.id));
            QVERIFY(after.groups.size() + (edit == 1 ? 1 : 0) >= before.groups.size());
        }
    }

    void aNewerFileIsLeftAloneAndEditsLastTheLaunch()
    {
        const QTemporaryDir folder;
        const QByteArray newer =
            bytesOf(samplePath("v2/groups.json")).replace(R"("version":2)", R"("version":99)");
        putFile(folder.filePath("groups.json"), newer);
        Copy copy(folder);
        copy.groups.table().addPlayer("Zed");
        QCOMPARE(Names::of(tableIn(copy.store)), QStringList{"Zed"});
        QCOMPARE(bytesOf(folder.filePath("groups.json")), newer);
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
        RosterStore store(folder.path());
        const QSignalSpy trouble(&store, &RosterStore::trouble);
        setTable(store, smallParty());
        QCOMPARE(trouble.size(), 1);
        QVERIFY2(trouble[0][0].toString().contains(place + ':'),
                 qPrintable(trouble[0][0].toString()));
        QCOMPARE(bytesOf(folder.filePath("groups.json.kept")), bytes);
    }

    void aNamesakeStartsAfresh()
    {
        const QTemporaryDir folder;
        storeTable(folder, smallParty());
        Copy copy(folder);
        GroupEditor &groups = copy.groups;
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
        const QTemporaryDir folder;
        storeTable(folder, smallParty());
        Copy copy(folder);
        GroupEditor &groups = copy.groups;
        groups.unseat("Ben");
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
