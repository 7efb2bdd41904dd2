#pragma once

#include <QCoreApplication>
#include <QStringDecoder>

#include <iosfwd>
#include <optional>
#include <stdexcept>

namespace fowl {

/// Ends the program with exit status 1. Its text is translated, and in UTF-8.
class ConsoleError : public std::runtime_error
{
public:
    explicit ConsoleError(const QString &message) : std::runtime_error(message.toStdString()) {}
};

/// Reads UTF-8 input in bounded memory, and never further than it has to: a person may be typing.
/// Throws ConsoleError when the input ends, is not UTF-8, or holds an overlong word.
class WordReader
{
    Q_DECLARE_TR_FUNCTIONS(fowl::WordReader)

public:
    static constexpr int maxWordBytes = 1024;

    explicit WordReader(std::istream &input) : m_input(input) {}

    /// The next run of characters between white space, in NFC.
    QString word();
    /// The next character that is not white space.
    QString character();

private:
    /// One code point. Empty at the end of the input.
    QString decodeNext();

    std::istream &m_input;
    QStringDecoder m_decoder{QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom};
};

} // namespace fowl
