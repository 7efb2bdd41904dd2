#include "console/replay_command.h"

#include "core/replay.h"
#include "core/visibility.h"
#include "storage/game_file.h"
#include "storage/json_file.h"
#include "text/recap_text.h"

namespace fowl {

namespace {

Recap readRecap(const QString &path)
try {
    const GameRecord record = readGame(path);
    std::optional<RefusedAction> refused;
    const std::unique_ptr<Game> game = replay(record, &refused);
    if (!game)
        throw illegalGame(refused);
    if (const auto secrets = revelation(*game))
        return {record.startedAt, record.party, *secrets};
    throw ConsoleError(
        path + ": " +
        QCoreApplication::translate("fowl::Subcommand",
                                    "This game is not over, and its recap would give roles away."));
} catch (const FileError &error) {
    throw ConsoleError(path + ": " + error.explanation());
}

} // namespace

void printRecap(Dialogue &dialogue, const QString &path)
{
    QStringList chapters;
    for (const RecapChapter &chapter : RecapText(readRecap(path)).chapters()) {
        QString text = "== " + chapter.title + " ==\n";
        for (const RecapSection &section : chapter.sections) {
            text += section.title + '\n';
            for (const RecapLine &line : section.lines)
                text += "  " + line.plainText() + '\n';
        }
        chapters << text;
    }
    dialogue.write(chapters.join('\n'));
}

} // namespace fowl
