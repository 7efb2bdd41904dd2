#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <cstdint>
#include <stdexcept>

namespace fowl {

/// Why a file gives no words.
class WordFileError : public std::runtime_error
{
    Q_DECLARE_TR_FUNCTIONS(fowl::WordFileError)

public:
    enum class Kind : std::uint8_t { Unreadable, TooLarge, NotText, UnknownEncoding, NoWords };

    explicit WordFileError(Kind kind) : std::runtime_error("unusable word list"), m_kind(kind) {}

    Kind kind() const { return m_kind; }
    /// Translated: the cause, and what to do about it.
    QString explanation() const;

private:
    Kind m_kind;
};

/// The words of a text or CSV file, however it was saved. docs/word-rain.md has the format.
struct WordFile {
    static constexpr qint64 maxBytes = 1 << 20;
    static constexpr int maxWordLength = 20;

    // These two throw WordFileError.
    static WordFile parse(const QByteArray &bytes);
    static WordFile read(const QString &path);

    QStringList words; ///< In NFC, each once, in the file's order. Never empty.
    QString column;    ///< Its heading, if the file is a table and one column was taken.
    int leftOut = 0;   ///< Entries that are too long, or have a character that could not be read.
};

} // namespace fowl
