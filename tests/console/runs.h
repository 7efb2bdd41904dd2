#pragma once

#include "console/ggd.h"
#include "text/language.h"

#include <QProcess>

#include <sstream>

// Two ways to play the console edition: in this process, and as the real program.
namespace fowl::test {

/// What a game in this process printed, and how far it got.
struct ConsoleRun {
    explicit ConsoleRun(const QByteArray &input, bool isTerminal = false)
    {
        const Translations english(Language::English);
        std::istringstream inStream(input.toStdString());
        std::ostringstream outStream;
        std::ostringstream errStream;
        Dialogue dialogue({inStream, outStream, errStream, isTerminal});
        try {
            GGD game(dialogue);
            game.GameStart();
            while (!game.IsGameOver())
                game.RoundProgress();
            game.PrintGameResult();
            events = game.game().log();
            deeds = game.game().deeds();
        } catch (const ConsoleError &error) {
            failure = QString::fromUtf8(error.what());
        }
        out = QString::fromStdString(outStream.str());
        err = QString::fromStdString(errStream.str());
        bytesRead = inStream.tellg();
    }

    QString out;
    QString err;
    QString failure; ///< Empty if the game came to its end.
    qint64 bytesRead = 0;
    std::vector<Event> events;
    std::vector<Deed> deeds;
};

/// fowlplay-cli, with every locale variable set to one value.
class ConsoleProgram : public QProcess
{
public:
    explicit ConsoleProgram(const QStringList &options, const QString &locale = "C")
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.remove("LANGUAGE");
        variables.insert("LANG", locale);
        variables.insert("LC_ALL", locale);
        setProcessEnvironment(variables);
        setProgram(FOWL_PROGRAM);
        setArguments(options);
    }

    /// The exit status, or -1 after a crash or a hang.
    int run(const QByteArray &input = {})
    {
        start();
        write(input);
        closeWriteChannel();
        return status();
    }

    int status() { return waitForFinished() && exitStatus() == NormalExit ? exitCode() : -1; }
};

} // namespace fowl::test
