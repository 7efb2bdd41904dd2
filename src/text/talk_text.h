#pragma once

#include "model/statement.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

struct Diction;

/// The words of what is said in a discussion.
class TalkText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::TalkText)

public:
    explicit TalkText(QStringList names) : m_names(std::move(names)) {}

    /// What a bot says of its own mind is put in the voice that goes with its name. A fact, and a
    /// line without grounds, sound the same from anybody.
    QString words(const Statement &statement, Seat speaker) const;

private:
    /// The sentences for a reason. %1 is the bird, %2 the other bird, %3 the place, %4 the role and
    /// %5 the round.
    struct Wording {
        QStringList ways;
        QString ofMe;     ///< If the bird is the speaker.
        QStringList byMe; ///< If the other bird is.
    };

    Diction dictionOf(Seat speaker) const;
    static Wording wordingOf(Reason reason);
    // Each gives a pattern. The first two give none for a line that is not their kind.
    static QString byReason(const Statement &statement, Seat speaker);
    static QString inVoice(const Statement &statement, Seat speaker, const Diction &diction);
    static QString plainly(const Statement &statement, Seat speaker);
    QString nameOf(std::optional<Seat> seat) const { return m_names.value(seat.value_or(-1)); }

    QStringList m_names;
};

} // namespace fowl
