#include "console/word_reader.h"

#include <istream>

namespace fowl {

namespace {

/// A byte-order mark counts too, wherever it stands: scripts get joined with cat.
bool separatesWords(const QString &character)
{
    return character[0].isSpace() || character[0] == QChar::ByteOrderMark;
}

} // namespace

QString WordReader::word()
{
    QString text = character();
    qsizetype bytes = text.toUtf8().size();
    for (QString next = decodeNext(); !next.isEmpty() && !separatesWords(next);
         next = decodeNext()) {
        bytes += next.toUtf8().size();
        if (bytes > maxWordBytes)
            throw ConsoleError(tr("The input has a word of over 1 KB."));
        text += next;
    }
    return text.normalized(QString::NormalizationForm_C);
}

QString WordReader::character()
{
    for (QString next = decodeNext(); !next.isEmpty(); next = decodeNext()) {
        if (!separatesWords(next))
            return next;
    }
    throw ConsoleError(tr("The input ended before the game did."));
}

QString WordReader::decodeNext()
{
    using Traits = std::istream::traits_type;
    for (bool isFirstByte = true;; isFirstByte = false) {
        const Traits::int_type next = m_input.rdbuf()->sbumpc();
        if (next == Traits::eof()) {
            if (isFirstByte)
                return {};
            break;
        }
        const char byte = Traits::to_char_type(next);
        QString decoded = m_decoder(QByteArrayView(&byte, 1));
        if (m_decoder.hasError())
            break;
        if (!decoded.isEmpty())
            return decoded;
    }
    throw ConsoleError(tr("The input is not UTF-8. Korean Windows saves text as CP949: save the "
                          "file again as UTF-8."));
}

} // namespace fowl
