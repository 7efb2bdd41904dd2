#pragma once

#include "model/record.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// Finds the best evidence against a killer that anyone at the table had, in a finished game.
class DecidingClue
{
    Q_DECLARE_TR_FUNCTIONS(fowl::DecidingClue)

public:
    explicit DecidingClue(const Recap &recap);

    /// In a sentence or two.
    QString text() const;

private:
    /// From the weakest.
    enum class Strength : std::uint8_t { None, Ballot, Company, SeenThere, Alone, Caught, Lie };
    struct Clue {
        Strength strength = Strength::None;
        QString text;
    };

    Clue of(const Deed &deed) const;
    Clue ofTracks(Seat killer, int round) const;

    Revelation m_game;
    QStringList m_names;
};

} // namespace fowl
