#include "controller/word_lists.h"

#include "storage/word_file.h"
#include "text/phrase.h"

#include <QFileInfo>

namespace fowl {

QStringList WordLists::builtIn(const QString &name)
{
    return WordFile::read(":/words/" + name + ".txt").words;
}

WordLists::Opened WordLists::open(const QString &path)
{
    try {
        const WordFile file = WordFile::read(path);
        QStringList notes;
        if (!file.column.isEmpty())
            notes << fill(tr("Only the column '%1' was read."), {file.column});
        if (file.leftOut > 0) {
            notes << tr("Words read: %1. Left out: %2, for being over %3 characters long or "
                        "having a character that cannot be read.")
                         .arg(file.words.size())
                         .arg(file.leftOut)
                         .arg(WordFile::maxWordLength);
        }
        return {file.words, notes.join('\n')};
    } catch (const WordFileError &error) {
        return {.message = fill(tr("%1 cannot be used as a word list.\n%2"),
                                {QFileInfo(path).fileName(), error.explanation()})};
    }
}

} // namespace fowl
