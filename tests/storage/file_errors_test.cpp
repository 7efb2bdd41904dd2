#include "core/replay.h"
#include "storage/game_file.h"
#include "support/files.h"
#include "support/suite.h"
#include "text/card_text.h"

namespace fowl::test {

/// What a file that cannot be used is said to be at fault for.
class FileErrorsTest : public QObject
{
    Q_OBJECT

    static QByteArray edited(const char *from, const char *to)
    {
        return bytesOf(samplePath("v2/finished-game.json")).replace(from, to);
    }

    static std::optional<FileError> errorIn(const QByteArray &bytes)
    try {
        std::optional<RefusedAction> refused;
        return replay(parseGame(bytes), &refused) ? std::nullopt
                                                  : std::optional(illegalGame(refused));
    } catch (const FileError &error) {
        return error;
    }

private slots:
    void theMessageNamesThePlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("ending");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &ending) {
            QTest::newRow(name) << bytes << ending;
        };
        row("empty", " \n", "It is empty.");
        row("no JSON", "{\n \"format\": 민준}", "near line 2, column 12.");
        row("no UTF-8", edited("민준", "\xb9\xce\xc1\xd8"), "not in UTF-8.");
        row("missing", edited(R"("killLimit":2,)", ""), "party.rules.killLimit: It is missing.");
        row("range", edited(R"("leave","seat":7)", R"("leave","seat":-7)"),
            "actions[44].seat: It must be a whole number from 0 to 99.");
        row("flag", edited(R"("openVote":false)", R"("openVote":0)"),
            "party.openVote: It must be true or false.");
        row("time", edited("2025-03-01", "2025-02-30"),
            "started: It must be a time such as 2025-03-01T19:30:00Z.");
        row("name", edited("Ben", ""), "party.players[1].name: A name cannot be empty.");
        row("deck", edited(R"("goose":2)", R"("goose":3)"),
            "deal: Its roles are not those of the party's deck.");
        row("illegal", edited(R"("look","seat":3)", R"("look","seat":2)"),
            "actions[43]: That bird is dead.");
        row("another game", edited(R"("assassinate")", R"("hunch")"),
            "actions[5]: " + CardText::explain(Refusal::OtherAbility));
    }

    void theMessageNamesThePlace()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, ending);
        const std::optional<FileError> error = errorIn(bytes);
        QVERIFY(error && !error->mayBeSound());
        QVERIFY2(error->explanation().endsWith(ending), qPrintable(error->explanation()));
    }

    void whatALaterProgramAddedIsRefusedByName()
    {
        const std::pair<QByteArray, const char *> cases[] = {
            {edited(R"("rules":{)", R"("rules":{"tides":true,)"), "party.rules: %1 “tides”."},
            {edited("sealed", "polar"), "party.rules.night: %1 “polar”."},
            {edited(R"("look")", R"("peek")"), "actions[43].do: %1 “peek”."},
            {edited(R"("assassinate")", R"("%1\n")"), "actions[5].ability: %1 “%1?”."},
            {edited(R"("goose":2)", R"("emu":2)"), "party.deck: %1 “emu”."},
        };
        for (const auto &[bytes, pattern] : cases) {
            const std::optional<FileError> error = errorIn(bytes);
            QVERIFY2(error && error->mayBeSound(), pattern);
            QCOMPARE(error->explanation(),
                     "The file may be from a newer version of Fowl Play. " +
                         QString(pattern).replace(": %1", ": This version does not know"));
        }
    }
};

const bool hasFileErrorsTest = addSuite<FileErrorsTest>("file_errors_test");

} // namespace fowl::test

#include "file_errors_test.moc"
