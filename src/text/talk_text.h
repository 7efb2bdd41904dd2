#pragma once

#include "model/character.h"
#include "model/statement.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// The words of what is said in a discussion.
class TalkText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::TalkText)

public:
    explicit TalkText(QStringList names) : m_names(std::move(names)) {}

    /// A statement with grounds, as a bot's has, is put in the voice that goes with the speaker's
    /// name. Any other is put plainly, and the speaker's seat picks among the ways to do that.
    QString words(const Statement &statement, Seat speaker) const;

    static QString name(Character character);

private:
    QString plainly(const Statement &statement, Seat speaker) const;
    /// Empty if the voice has no way of its own to put it.
    QString inVoice(const Statement &statement, Seat speaker) const;
    /// Empty unless it is a sighting, or its reason is about a night with tracks.
    QString ofTracks(const Statement &statement, Seat speaker) const;
    /// The ways to put such a reason, in which %1 is the bird, %2 the other and %3 the place.
    static QStringList sentencesFor(Reason reason);
    /// In which %1 is the other bird, %2 the role and %3 the round. The commonest come in variants.
    static QString clauseFor(Reason reason, int variant);
    QString nameOf(std::optional<Seat> seat) const { return m_names.value(seat.value_or(-1)); }

    QStringList m_names;
};

} // namespace fowl
