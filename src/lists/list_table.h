#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <stdexcept>

namespace fowl {

/// Why a list cannot be read at all. The message is translated.
struct ListError : std::runtime_error {
    explicit ListError(const QString &message) : std::runtime_error(message.toStdString()) {}
};

/// The cells of a text, CSV or JSON file, whatever they mean. Its functions throw ListError.
struct ListTable {
    Q_DECLARE_TR_FUNCTIONS(fowl::ListTable)

public:
    using Rows = QList<QStringList>;
    static constexpr qint64 maxBytes = 1 << 20;

    static QByteArray load(const QString &path);
    /// What a file may be in that is not UTF-8 and has no byte-order mark.
    static QStringList encodings() { return {"CP949", "CP1252", "UTF-16LE", "UTF-16BE"}; }

    ListTable(const QByteArray &bytes, const QString &chosenEncoding);
    /// Split at every kind of separator, for a list that has no columns.
    Rows looseRows() const;

    QString encoding;      ///< One of encodings(), or empty if the file tells its own.
    QString text;          ///< Empty for JSON and for a chat, whose first row is a heading.
    Rows rows;             ///< Split at the separator that most lines have. None is empty.
    bool isPaired = false; ///< The lines are like "goose - 거위".

private:
    void split();
};

} // namespace fowl
