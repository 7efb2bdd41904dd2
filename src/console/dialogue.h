#pragma once

#include "console/word_reader.h"
#include "model/role.h"

#include <functional>

namespace fowl {

/// The three streams of a console program.
struct Streams {
    std::istream &in;
    std::ostream &out;
    std::ostream &err;
    bool inputIsTerminal = false;
    bool outputIsTerminal = false;
    bool errorIsTerminal = false;
};

/// Prints lines and asks questions, in UTF-8.
class Dialogue
{
    Q_DECLARE_TR_FUNCTIONS(fowl::Dialogue)

public:
    /// Says what is wrong with an answer, or nothing if it is taken.
    template <class Answer>
    using Check = std::function<QString(const Answer &)>;

    explicit Dialogue(const Streams &streams) : m_streams(streams), m_reader(streams.in) {}

    const Streams &streams() const { return m_streams; }
    WordReader &reader() { return m_reader; }

    /// Prints a line with the words filled in. Particles stay as written.
    void say(const QString &pattern, const QStringList &words = {});
    /// Prints with no newline, and flushes. Throws ConsoleError if the output cannot be written.
    void write(const QString &text);
    /// One line on standard error.
    void warn(const QString &line);

    // Each of these repeats its prompt until it gets an answer that passes the check.
    QString askWord(const QString &prompt, const Check<QString> &check);
    qint64 askNumber(const QString &prompt, const Check<qint64> &check);
    Role askRole(const QString &prompt, const Check<Role> &check = {});
    bool askYesNo(const QString &prompt);

private:
    Streams m_streams;
    WordReader m_reader;
};

} // namespace fowl
