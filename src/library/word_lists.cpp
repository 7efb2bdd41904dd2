#include "library/word_lists.h"

#include "lists/list_reading.h"

namespace fowl {

QStringList WordLists::builtIn(const QString &name)
{
    const QByteArray bytes = ListTable::load(":/words/" + name + ".txt");
    return ListReading(bytes, {}, {.column = ListChoice::everyCell}).ticked();
}

} // namespace fowl
