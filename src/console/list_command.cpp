#include "console/list_command.h"

#include "lists/list_notes.h"
#include "model/party.h"
#include "text/phrase.h"

namespace fowl {

namespace {

void tellOfLeftOut(Dialogue &dialogue, const ListReading &list)
{
    constexpr int mostTold = 20;
    int count = 0;
    for (const ListEntry &entry : list.entries) {
        if (!entry.isTicked && ++count <= mostTold) {
            dialogue.warn(
                fill(ListCommand::tr("Left out %1: %2"), {quoted(entry.written), entry.doubt}));
        }
    }
    if (count > mostTold)
        dialogue.warn(ListCommand::tr("Left out in all: %1").arg(count));
}

} // namespace

QList<QCommandLineOption> ListCommand::options()
{
    return {
        {"column", tr("The column to read: its heading, its number from 1, or 'all'."), "column"},
        {"encoding", tr("For a file that does not tell its own."),
         ListTable::encodings().join('|')},
        {"split", tr("Split the entries at spaces too.")},
    };
}

void ListCommand::run(Dialogue &dialogue, const QCommandLineParser &parser, ListKind kind,
                      const QString &path)
try {
    const ListChoice choice{parser.value("encoding").toUpper(), parser.value("column"),
                            parser.isSet("split")};
    if (parser.isSet("encoding") && !ListTable::encodings().contains(choice.encoding)) {
        throw ConsoleError(fill(tr("Unknown encoding %1. Use one of: %2"),
                                {quoted(choice.encoding), ListTable::encodings().join(", ")}));
    }
    ListPurpose purpose{kind};
    if (kind == ListKind::Names)
        purpose.room = maxPartySize;
    const ListReading list(ListTable::load(path), purpose, choice);
    for (const QString &note : ListNotes::about(list))
        dialogue.warn(note);
    if (ListNotes::offersToSplit(list))
        dialogue.warn(tr("To split them, add --split."));
    tellOfLeftOut(dialogue, list);

    const QStringList entries = list.ticked();
    if (entries.isEmpty())
        throw ListError(tr("Nothing in this list can be used."));
    dialogue.write(entries.join('\n') + '\n');
} catch (const ListError &error) {
    throw ConsoleError(path + ": " + error.what());
}

} // namespace fowl
