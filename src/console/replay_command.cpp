#include "console/replay_command.h"

#include "console/game_reader.h"
#include "core/visibility.h"
#include "text/recap_text.h"

namespace fowl {

namespace {

Recap readRecap(const QString &path)
{
    const auto [record, game] = replayFile(path);
    if (const auto secrets = revelation(*game))
        return {record.startedAt, record.party, *secrets};
    throw ConsoleError(
        path + ": " +
        QCoreApplication::translate("fowl::Subcommand",
                                    "This game is not over, and its recap would give roles away."));
}

} // namespace

void printRecap(Dialogue &dialogue, const QString &path)
{
    QStringList chapters;
    for (const RecapChapter &chapter :
         RecapText(readRecap(path), RecapText::Voice::Ledger).chapters()) {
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
