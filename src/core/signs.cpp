#include "core/signs.h"

#include "model/random.h"

namespace fowl {

Sign Signs::forYes(Seat seat) const
{
    return toss(seat, false) ? Sign::Frog : Sign::Fish;
}

SignsShown Signs::atDawn(SeatSet living, std::span<const Deed> deeds) const
{
    SignsShown shown;
    for (const Seat seat : living) {
        // Turned over or not, a coin that the table has never seen is still a fair one.
        bool isFrog = !toss(seat, false);
        for (const Deed &deed : deeds) {
            if (deed.actor != seat || stepOf(deed.ability) != Step::Clue)
                continue;
            if (deed.result.effect == Effect::Void)
                isFrog = toss(seat, true);
            else if (yesOrNo(deed.result.effect).value_or(false))
                isFrog = !isFrog;
        }
        (isFrog ? shown.frogs : shown.fish).insert(seat);
    }
    return shown;
}

bool Signs::toss(Seat seat, bool isSpare) const
{
    const std::uint64_t coin = 2 * (std::uint64_t(m_round) * maxSeats + seat) + isSpare;
    return Random(Random(m_seed).next() ^ Random(coin).next()).chance(0.5);
}

} // namespace fowl
