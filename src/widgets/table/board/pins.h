#pragma once

#include "model/pinboard.h"
#include "widgets/pond/seating.h"

#include <QCoreApplication>

namespace fowl {

/// Reads a game's log into what the pond shows: a night's map, and the tokens by each bird.
class Pins
{
    Q_DECLARE_TR_FUNCTIONS(fowl::Pins)

public:
    /// None unless the table has heard that night's alibis.
    static std::optional<NightMap> mapOf(const PublicView &table, int night);
    /// The table as it stands now, on the map of a night and with that night's sightings.
    static Seating seatingOf(const Party &party, const PublicView &table, int night);
    /// Marks the role and the flock of a person who plays alone.
    static void addOwnKnowledge(Seating &seats, const SeatView &own);

    /// The sentence for a sighting that goes against an alibi.
    static QString clash(const QStringList &names, const Pinboard &board,
                         const Pinboard::Clue &sighting);

private:
    /// %1 is the witness.
    static QString captionOf(Remark clue);
    static void addWhatIsKnown(Seating &seats, const Pinboard &board);
    static void addWhatIsSaid(Seating &seats, const Pinboard &board, int night);
};

} // namespace fowl
