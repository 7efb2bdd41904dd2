#pragma once

#include "text/card_text.h"

#include <QList>

namespace fowl {

/// One part of what a seat knows, under its heading.
struct Note {
    QString title;
    QStringList lines;
    bool isInHelp = false; ///< So it may be left out where room is short.
};

/// Something that a seat has found or ordered, to be shown large with two pictures.
struct Answer {
    QString sentence;
    QString aside;            ///< What to make of it.
    std::optional<Seat> bird; ///< Whom it is about.
    QString art;              ///< The name of the picture beside that bird.
};

/// The birds that a seat knows something of: its flock, its partner or its mark. A seat that knows
/// none has all the others.
struct Circle {
    QString title;
    QString tag; ///< What marks them in a picker. Empty if they are strangers.
    SeatSet birds;
};

/// All that one page of a private card says. It says only what is true of this role, deck and
/// rules. The views must outlive it.
class TurnText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::TurnText)

public:
    /// A person who plays alone has no onlooker, and is not told how to fool one.
    TurnText(const SeatView &view, const PublicView &table, const QStringList &names, bool isAlone);

    QString prompt() const;
    QString hint() const;
    /// For a page that asks for no bird. Every seat of a lap gets as many.
    QList<Answer> answers() const;
    QList<Note> notes() const;
    Circle circle() const;

private:
    bool asks(Ability ability) const;
    bool shows(Question::Kind kind) const;
    const OwnNight *nightOf(int round) const;
    std::vector<Deed> picksOf(int round) const;
    bool leavesTracks() const;

    QString alibiHint() const;
    QString pickHint() const;
    QString newsOfTheElder(int round) const;
    QString newsOfTracks() const;
    QString newsOfBetterCover() const;
    QString newsOfHeldAbility() const;

    Answer illustrate(const Deed &deed, const QString &sentence) const;
    QString asideOn(const Deed &deed) const;
    QString meaningOfSigns() const;

    Note company() const;
    QString describe(const Flockmate &mate) const;
    Note history() const;
    QStringList memoriesOf(int round) const;

    const SeatView &m_view;
    const PublicView &m_table;
    QStringList m_names;
    Setting m_setting;
    CardText m_deeds;
    bool m_isAlone;
};

} // namespace fowl
