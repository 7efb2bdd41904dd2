#pragma once

#include "lists/list_table.h"

#include <QVariantMap>

namespace fowl {

enum class ListKind : std::uint8_t { Words, Names };

struct ListPurpose {
    ListKind kind = ListKind::Words;
    QStringList taken; ///< The names that are in use.
    qsizetype room = ListTable::maxBytes;
};

/// What the user has settled about a list. What is left empty, the reader proposes.
struct ListChoice {
    static constexpr const char *everyCell = "all";

    QString encoding;
    QString column; ///< A heading, a number from 1, or everyCell.
    bool splitsAtSpaces = false;
    QVariantMap ticks; ///< By the entry's text.
};

struct ListEntry {
    QString text;
    QString written; ///< With its numbering, marks and markup.
    QString doubt;   ///< Why it is not proposed, translated. Mostly empty.
    bool canBeTicked = true;
    bool isTicked = false;
};

/// The words or names in a list, as docs/lists.md describes.
struct ListReading {
    Q_DECLARE_TR_FUNCTIONS(fowl::ListReading)

public:
    static constexpr int maxWordLength = 20;

    /// Throws ListError.
    ListReading(const QByteArray &bytes, const ListPurpose &purpose, const ListChoice &choice = {});
    QStringList ticked() const;

    QList<ListEntry> entries;
    QString encoding;    ///< Empty if the file tells its own.
    QStringList columns; ///< Their headings, or else their numbers.
    QString column;      ///< Empty if every cell was read.

private:
    /// Sets the columns. Gives the rows to read, and how many at their top are titles.
    std::pair<ListTable::Rows, qsizetype> chooseCells(const ListTable &table, ListKind kind,
                                                      const QString &wanted);
    void judge(const ListPurpose &purpose, const QVariantMap &ticks);
};

} // namespace fowl
