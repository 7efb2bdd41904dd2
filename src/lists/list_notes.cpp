#include "lists/list_notes.h"

#include "text/phrase.h"

#include <QRegularExpression>

#include <algorithm>

namespace fowl {

QStringList ListNotes::about(const ListReading &list)
{
    QStringList notes;
    if (!list.encoding.isEmpty())
        notes << tr("The file does not tell its encoding, and was read as %1.").arg(list.encoding);
    if (list.columns.size() > 1) {
        notes << (list.column.isEmpty()
                      ? tr("Every cell was read. If this is a table, choose a column.")
                      : fill(tr("Only the column %1 was read."), {quoted(list.column)}));
    }
    const auto tidied = std::ranges::find_if(list.entries, [](const ListEntry &entry) {
        return entry.isTicked && entry.text != entry.written &&
               entry.text != entry.written.normalized(QString::NormalizationForm_C);
    });
    if (tidied != list.entries.end()) {
        notes << fill(tr("Numbering and marks were dropped, as in %1 → %2."),
                      {quoted(tidied->written), quoted(tidied->text)});
    }
    if (offersToSplit(list))
        notes << tr("These may be several entries, with only spaces between them.");
    return notes;
}

bool ListNotes::offersToSplit(const ListReading &list)
{
    static const QRegularExpression several(R"(\S \S+ \S|[가-힣]{2} [가-힣]{2})");
    const QList<ListEntry> sample = list.entries.mid(0, 50);
    const auto count = std::ranges::count_if(
        sample, [](const ListEntry &entry) { return entry.text.contains(several); });
    return count > 0 && 2 * count >= sample.size();
}

} // namespace fowl
