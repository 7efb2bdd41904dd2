#include "console/runs.h"
#include "console/simulate_command.h"
#include "simulation/simulation.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace fowl::test {

class SimulateCommandTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static QStringList commandWith(const QString &options)
    {
        return ("simulate " + options).split(' ', Qt::SkipEmptyParts);
    }

private slots:
    void aTerminalSeesProgressThatRisesAndIsWiped()
    {
        QCommandLineParser parser;
        parser.addOptions(SimulateCommand::options());
        QVERIFY(parser.parse(commandWith("--deck duck,goose=5 --games 5000 --bots lottery")));
        std::istringstream in;
        std::ostringstream out;
        std::ostringstream err;
        Dialogue dialogue({.in = in, .out = out, .err = err, .errorIsTerminal = true});
        SimulateCommand::run(dialogue, parser);

        QStringList shown = QString::fromStdString(err.str()).split('\r', Qt::SkipEmptyParts);
        QCOMPARE(shown.takeLast(), "    ");
        QVERIFY(shown.size() > 1);
        QCOMPARE(shown.last(), "100%");
        for (int step = 1; step < shown.size(); ++step)
            QVERIFY(shown[step - 1].chopped(1).toInt() < shown[step].chopped(1).toInt());
        QVERIFY(out.str().find('\r') == std::string::npos);
    }

    void jsonHoldsTheTallyOfTheOptionsGiven()
    {
        ConsoleProgram program(commandWith(
            "--deck duck=2,dodo,goose=7 --games 200 --seed 7 --kill-limit 2 --bots sharp "
            "--geese casual --ducks lottery --threads 3 --json"));
        QCOMPARE(program.run(), 0);
        QCOMPARE(program.readAllStandardError(), "");
        const QJsonObject result = QJsonDocument::fromJson(program.readAll()).object();
        const Tally tally = simulate({.deck = {{Duck, 2}, {Dodo, 1}, {Goose, 7}},
                                      .rules = {.killLimit = 2},
                                      .skillBySide = {Skill::Casual, Skill::Lottery, Skill::Sharp},
                                      .games = 200,
                                      .seed = 7});
        QCOMPARE(result["games"], 200);
        QCOMPARE(result["seed"], 7);
        QCOMPARE(result["unfinished"], 0);
        const QMap<QString, qint64> wins{{"geese", tally.wins(geese)},
                                         {"ducks", tally.wins(ducks)},
                                         {"dodo", tally.wins({Dodo})},
                                         {"falcon", 0},
                                         {"draw", 0}};
        for (const QString &key : wins.keys()) {
            QCOMPARE(result["wins"][key].toInteger(-1), wins[key]);
            QVERIFY(qAbs(result["intervals"][key][1].toDouble() - tally.interval(wins[key]).high) <
                    1e-9);
        }
    }

    void withMemoryForOnlySomeThreadsTheResultIsTheSame()
    {
#ifdef Q_OS_LINUX
        const QString options = "--deck duck=2,goose=6 --games 60 --json --threads ";
        ConsoleProgram alone(commandWith(options + "1"));
        QCOMPARE(alone.run(), 0);

        ConsoleProgram cramped(commandWith(options + "256"));
        cramped.setChildProcessModifier([] {
            const rlimit memory{300 << 20, 300 << 20};
            setrlimit(RLIMIT_AS, &memory);
        });
        QCOMPARE(cramped.run(), 0);
        QCOMPARE(cramped.readAllStandardError(), "");
        QCOMPARE(cramped.readAll(), alone.readAll());
#else
        QSKIP("Only on Linux can a test limit a program's memory.");
#endif
    }

    void theTextGivesSharesWithIntervals()
    {
        ConsoleProgram program(commandWith("--deck duck=1,goose=4 --games 1000 --bots lottery"));
        QCOMPARE(program.run(), 0);
        const QStringList lines = QString::fromUtf8(program.readAll()).trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], "Games: 1000. Shares of wins, with 95% confidence intervals:");
        QVERIFY2(lines[1].contains(QRegularExpression(R"(^ 6\d\.\d0% +\(\S+% - \S+%\) +Geese$)")),
                 qPrintable(lines[1]));
        QVERIFY(lines[2].endsWith("Ducks"));
    }

    void aBadOptionIsNamed_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString &options, const char *message) {
            QTest::newRow(qPrintable(options)) << options << QString(message);
        };
        row("--json", "Give a deck");
        row("--deck ,", "A deck holds 1 to 100 cards");
        row("--deck duck=9,goose=99", "A deck holds 1 to 100 cards");
        row("--deck swan=1", "There is no role");
        row("--deck duck=1,duck=2", "names duck twice");
        row("--deck duck=x", "duck takes a whole number");
        row("--deck duck=-1", "duck takes a whole number");
        row("--deck dodo=2,duck=1,goose=4", "dodo takes a whole number from 0 to 1");
        row("--deck goose=5", "over before it begins");
        row("--deck duck=3,goose=3", "over before it begins");
        const QString deck = "--deck duck=1,goose=4 ";
        row(deck + "--games 0", "--games takes");
        row(deck + "--games 1.5", "--games takes");
        row(deck + "--games 99999999999999999999", "--games takes");
        row(deck + "--seed -1", "--seed takes");
        row(deck + "--kill-limit 0", "--kill-limit takes");
        row(deck + "--threads 0", "--threads takes");
        for (const char *option : {"--bots", "--geese", "--ducks"})
            row(deck + option + " wise", "There is no level");
        row(deck + "--games", "--games");
        row(deck + "--colour", "colour");
        row(deck + "extra", "extra");
    }

    void aBadOptionIsNamed()
    {
        QFETCH(QString, options);
        QFETCH(QString, message);
        ConsoleProgram program(commandWith(options));
        QCOMPARE(program.run(), 1);
        QCOMPARE(program.readAllStandardOutput(), "");
        const QString error = QString::fromUtf8(program.readAllStandardError());
        QVERIFY2(error.contains(message), qPrintable(error));
    }
};

const bool hasSimulateCommandTest = addSuite<SimulateCommandTest>("simulate_command_test");

} // namespace fowl::test

#include "simulate_command_test.moc"
