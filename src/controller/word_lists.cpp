#include "controller/word_lists.h"

#include "text/lists/list_reading.h"

namespace fowl {

QStringList WordLists::builtIn(const QString &name)
{
    const QByteArray bytes = ListTable::load(":/words/" + name + ".txt");
    return ListReading(bytes, {}, {.column = ListChoice::everyCell}).ticked();
}

} // namespace fowl
