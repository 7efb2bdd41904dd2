#include "core/replay.h"
#include "library/preferences.h"
#include "model/proposed_deck.h"
#include "storage/game_file.h"
#include "storage/json_file.h"
#include "storage/party_file.h"
#include "storage/score_file.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/random_play.h"
#include "support/snapshot.h"
#include "support/suite.h"
#include "text/names.h"

#include <QJsonDocument>
#include <QSettings>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace fowl::test {

/// The samples are what a released version wrote. They are never edited: see
/// docs/maintainers/saved-files.md.
class FormatsTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static GameRecord randomRecord(Random &random)
    {
        Setup setup = randomSetup(random, minPartySize, maxPartySize);
        if (random.chance(0.5)) {
            setup.rules.night = NightKind::Tracks;
            setup.rules.weather = Weather{2 + random.below(4), random.below(101)};
            mixPartyRules(setup.rules, random);
        }
        Party party = partyDealtByHand(setup.roles, setup.rules, {"민준", R"("A\B")", "🦆 %1"});
        party.options = {random.below(31), 60 * random.below(31)};
        if (random.chance(0.5)) {
            party = party.withoutSecrets();
            party.dealtByHand = false;
        }
        return {random.below(2'000'000'000), party, setup.roles, {}, setup.seed};
    }

    static std::optional<FileError::Kind> faultOf(const QByteArray &bytes)
    {
        try {
            parseGame(bytes);
            return std::nullopt;
        } catch (const FileError &error) {
            return error.kind();
        }
    }

    const QByteArray m_sample = bytesOf(samplePath("v1/finished-game.json"));

private slots:
    void randomGamesComeBackAsTheyWere()
    {
        for (quint64 seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            GameRecord record = randomRecord(random);
            Game game(record.setup());
            const int length = seed % 2 == 0 ? random.below(200) : 5000;
            while (!game.isOver() && std::ssize(game.actions()) < length)
                QVERIFY(!game.apply(randomAction(game, random)).refusal);
            record.actions = game.actions();

            const GameRecord loaded = parseGame(serializeGame(record));
            QVERIFY2(loaded == record, QByteArray::number(seed));
            const std::unique_ptr<Game> again = replay(loaded);
            QVERIFY2(again && Snapshot(*again) == Snapshot(game), QByteArray::number(seed));
        }
    }

    void aVersion1GameOpensWhole()
    {
        const GameRecord record = readGame(samplePath("v1/finished-game.json"));
        QCOMPARE(record.startedAt, 1'740'857'400);
        QCOMPARE(Names::of(record.party).join(','), "민준,Ben,수아,Dev,Eli,Fay,Gus,Mary Ann");
        QCOMPARE(record.deal, partyOfEveryRole().cards());
        QCOMPARE(record.party.deck, partyOfEveryRole().deck);
        QVERIFY(!record.party.dealtByHand);
        QCOMPARE(record.party.rules, (HouseRules{2, NightKind::SealedOrders, VoteDisplay::Named}));
        QCOMPARE(record.party.options, (HostOptions{4, 240}));
        QCOMPARE(record.actions.size(), 87U);
        QCOMPARE(record.actions[11], Action(Choose{3, {1, Assassin}}));
        QCOMPARE(record.actions[43], Action(LookAgain{3}));
        QCOMPARE(record.actions[44], Action(Leave{7}));

        const std::unique_ptr<Game> game = replay(record);
        QVERIFY(game && game->isOver());
        QCOMPARE(game->winner(), geese);
        QCOMPARE(game->birds().living(), (SeatSet{3, 6}));
    }

    void aVersion1GameGoesOnWhereItStopped()
    {
        const std::unique_ptr<Game> game = replay(readGame(samplePath("v1/unfinished-game.json")));
        QVERIFY(game);
        QCOMPARE(game->question().stage, Stage::Discussion);
        QCOMPARE(game->birds().living(), (SeatSet{0, 1, 3, 4, 6, 7}));
    }

    void aVersion1PartyOpensWhole()
    {
        Party expected = partyDealtByHand({Duck, Detective, Goose},
                                          {3, NightKind::RoleOrder, VoteDisplay::OutcomeOnly},
                                          {"Ana", "하늘", "<b>Al</b>"});
        expected.options = {0, 0};
        expected.rules.pointing = true;
        QCOMPARE(readParty(samplePath("v1/party.json")), expected);

        // The words for a vote display that no sample has.
        for (const auto &[word, display] : {std::pair("automatic", VoteDisplay::Automatic),
                                            std::pair("counts", VoteDisplay::Counts)})
            QCOMPARE(parseGame(QByteArray(m_sample).replace("named", word)).party.rules.votes,
                     display);
    }

    void version2OpensWhole()
    {
        const GameRecord finished = readGame(samplePath("v2/finished-game.json"));
        QCOMPARE(finished.actions, replay(parseGame(m_sample))->actions());
        QCOMPARE(finished.party, parseGame(m_sample).party);
        QCOMPARE(std::get<Choose>(finished.actions[5]).ability, Ability::Assassinate);
        QCOMPARE(replay(finished)->winner(), geese);

        const GameRecord unfinished = readGame(samplePath("v2/in-a-chore.json"));
        QVERIFY(unfinished.party.rules.chores);
        QCOMPARE(unfinished.bookmarks.chorePoints, 4);
        QCOMPARE(replay(unfinished)->question().ability, Ability::Chore);

        QCOMPARE(readParty(samplePath("v2/party.json")), readParty(samplePath("v1/party.json")));
    }

    void version3OpensWhole()
    {
        const GameRecord finished = readGame(samplePath("v3/party-game.json"));
        QCOMPARE(finished.party.rules, withStyle({.weather = Weather{3, 60}}, Style::Party));
        const std::unique_ptr<Game> game = replay(finished);
        QVERIFY(game && game->isOver());
        QCOMPARE(game->winner(), geese);
        QCOMPARE(game->birds().living(), (SeatSet{0, 2, 4, 6}));
        QCOMPARE(eventsOfKind<VoteTied>(game->log()).size(), 1U);
        // The places are not stored. They follow from the seed, which must go on yielding these.
        QCOMPARE(eventsOfKind<TracksFound>(game->log()),
                 (std::vector<TracksFound>{{std::nullopt, Place::Reeds}, {3, Place::Reeds}}));

        const GameRecord unfinished = readGame(samplePath("v3/in-a-vote.json"));
        QCOMPARE(unfinished.bookmarks.ballots, (Ballots{{0, 1}, {1, std::nullopt}}));
        QCOMPARE(replay(unfinished)->question().stage, Stage::Ballots);
    }

    void aGameWithTracksAlwaysHasItsWeather()
    {
        const QByteArray edited = bytesOf(samplePath("v3/in-a-vote.json"))
                                      .replace(R"(,"weather":{"fog":60,"places":3})", "");
        QVERIFY(!edited.contains("weather"));
        QCOMPARE(parseGame(edited).party.rules.weather, proposedWeather(7));
    }

    void aVersion1GameIsSavedAgainWithItsAbilities()
    {
        GameRecord record = parseGame(m_sample);
        record.actions = replay(record)->actions();
        QCOMPARE(parseGame(serializeGame(record)), readGame(samplePath("v2/finished-game.json")));
    }

    void version1ScoresOpenWhole()
    {
        const ScoreTables tables = readScores(samplePath("v1/scores.json")).tables;
        QCOMPARE(tables.keys(), QStringList("snake/trail"));
        QStringList rows;
        for (const Score &score : tables["snake/trail"])
            rows << QString("%1 %2").arg(score.points).arg(score.date.c_str());
        QCOMPARE(rows, (QStringList{"120 2025-03-01", "45 2024-12-31"}));
    }

    void version1SettingsOpenWhole()
    {
        const QTemporaryDir folder;
        QSettings settings(
            putFile(folder.filePath("settings.ini"), bytesOf(samplePath("v1/settings.ini"))),
            QSettings::IniFormat);
        const Preferences preferences(settings);
        QCOMPARE(preferences.language(), Language::Korean);
        QVERIFY(preferences.reducesMotion());
        QVERIFY(preferences.isMuted());
    }

    void anEditorMaySaveAGameAgain()
    {
        const GameRecord record = parseGame(m_sample);
        const QString text = QString::fromUtf8(QJsonDocument::fromJson(m_sample).toJson());
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            QCOMPARE(parseGame(encode(QString(text).replace("\n", "\r\n"))), record);
        }
        QCOMPARE(parseGame(text.normalized(QString::NormalizationForm_D).toUtf8()), record);
    }

    void noPartOfAFileIsTakenForTheWhole()
    {
        for (qsizetype size = 0; size < m_sample.trimmed().size(); ++size)
            QCOMPARE(faultOf(m_sample.first(size)), FileError::Kind::Damaged);
    }

    void aWrongFieldIsNeverGuessedAt()
    {
        const std::pair<const char *, const char *> edits[] = {
            {R"("version":1)", R"("version":0)"},
            {R"("seat":7)", R"("seat":"7")"},
            {R"("seat":7)", R"("seat":6.5)"},
            {R"("seat":7)", R"("seat":4294967303)"},
            {R"("target":2)", R"("target":-1)"},
            {R"("look")", R"("peek")"},
            {R"("role":"duck")", R"("role":"swan")"},
            {R"("goose":2)", R"("goose":3)"},
            {R"("openVote":false)", R"("openVote":0)"},
            {R"("killLimit":2,)", ""},
            {R"(,{"name":"Gus"})", ""},
            {"sealed", "dark"},
            {"2025-03-01", "2025-02-30"},
            {"2025-03-01T19:30:00Z", "9999-12-31T23:00:00-12:00"},
            {"Ben", "Dev"},
            {"Ben", R"(\ufeffDev)"},
            {"Ben", R"(B\ud800)"},
            {"Ben", R"(\u001b[2J)"},
            {"민준", "\xb9\xce\xc1\xd8"},
        };
        for (const auto &[from, to] : edits)
            QVERIFY2(faultOf(QByteArray(m_sample).replace(from, to)) == FileError::Kind::Damaged,
                     QByteArray(from) + " to " + to);
    }
};

const bool hasFormatsTest = addSuite<FormatsTest>("formats_test");

} // namespace fowl::test

#include "formats_test.moc"
