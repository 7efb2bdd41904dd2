#include "lists/name_list.h"

#include "lists/list_notes.h"

namespace fowl {

bool looksLikeNameList(const QString &typed)
try {
    const ListReading list(typed.toUtf8(), {ListKind::Names});
    return list.entries.size() > 1 || ListNotes::offersToSplit(list);
} catch (const ListError &) {
    return false;
}

} // namespace fowl
