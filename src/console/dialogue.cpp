#include "console/dialogue.h"

#include "text/phrase.h"

#include <QRegularExpression>

#include <algorithm>
#include <ostream>

namespace fowl {

void Dialogue::say(const QString &pattern, const QStringList &words)
{
    m_streams.out << fill(pattern, words, Particles::AsWritten).toStdString() << '\n';
}

void Dialogue::write(const QString &text)
{
    if (!(m_streams.out << text.toStdString() << std::flush))
        throw ConsoleError(tr("The output cannot be written."));
}

void Dialogue::warn(const QString &line)
{
    m_streams.out.flush();
    m_streams.err << line.toStdString() + '\n' << std::flush;
}

QString Dialogue::askWord(const QString &prompt, const Check<QString> &check)
{
    while (true) {
        write(prompt + ": ");
        QString word = m_reader.word();
        const QString problem = check(word);
        if (problem.isEmpty())
            return word;
        warn(quoted(word) + ": " + problem);
    }
}

qint64 Dialogue::askNumber(const QString &prompt, const Check<qint64> &check)
{
    // toLongLong() alone would stop at a NUL character, and take what came before it.
    static const QRegularExpression number(R"(\A[+-]?[0-9]{1,18}\z)");
    const auto checkWord = [&check](const QString &word) {
        return word.contains(number) ? check(word.toLongLong())
                                     : tr("Enter a whole number of at most 18 digits.");
    };
    return askWord(prompt, checkWord).toLongLong();
}

Role Dialogue::askRole(const QString &prompt, const Check<Role> &check)
{
    // The text game has the classic roles only.
    constexpr int lastCode = codeOf(classicRoles.back());
    return allRoles[askNumber(prompt, [&check](qint64 code) {
        if (code < 0 || code > lastCode)
            return tr("There is no such role. Roles are numbered 0 to %1.").arg(lastCode);
        return check ? check(allRoles[code]) : QString();
    })];
}

bool Dialogue::askYesNo(const QString &prompt)
{
    // ㅛ and ㅜ are on the Y and N keys of the Korean layout.
    const QStringList yes{"y", "yes", "ㅛ"};
    const QStringList no{"n", "no", "ㅜ"};
    const QString answer = askWord(prompt + " [Y/N]", [&](const QString &word) {
        return (yes + no).contains(word, Qt::CaseInsensitive) ? QString() : tr("Answer Y or N.");
    });
    return yes.contains(answer, Qt::CaseInsensitive);
}

} // namespace fowl
