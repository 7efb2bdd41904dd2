#include "text/name_list.h"

#include "text/lists/list_notes.h"

namespace fowl {

bool looksLikeNameList(const QString &typed)
try {
    const ListReading list(typed.toUtf8(), {ListKind::Names});
    return list.entries.size() > 1 || ListNotes::offersToSplit(list);
} catch (const ListError &) {
    return false;
}

QStringList splitNameList(const QString &typed)
{
    if (!looksLikeNameList(typed))
        return typed.trimmed().isEmpty() ? QStringList() : QStringList{typed};
    QStringList names;
    for (const ListEntry &entry : ListReading(typed.toUtf8(), {ListKind::Names}).entries) {
        if (entry.isTicked || !entry.canBeTicked)
            names << entry.text;
    }
    return names;
}

} // namespace fowl
