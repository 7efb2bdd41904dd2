#pragma once

#include "bots/belief/scene.h"

#include <variant>

// The shapes that evidence takes. Each gives the likelihood of something that was seen or heard,
// were a certain deal the true one. Only a fact gives 0.
namespace fowl::bot {

/// Bears on one seat.
struct Trace {
    Seat seat;
    PerCard byCard;

    float given(Deal deal) const { return byCard[deal[seat]]; }
    bool operator==(const Trace &) const = default;
};

/// What one bird said of another, which bears on both.
struct Testimony {
    Seat speaker;
    Seat subject;
    PerCard truth;            ///< The chance that it is true, by the subject's card.
    PerCard ifTrue;           ///< How likely it then is to be said, by the speaker's card.
    PerCard ifFalse;          ///< Never 0.
    bool isWithdrawn = false; ///< It undoes an earlier one that is otherwise the same.

    float given(Deal deal) const
    {
        const float isTrue = truth[deal[subject]];
        const float said = isTrue * ifTrue[deal[speaker]] + (1 - isTrue) * ifFalse[deal[speaker]];
        return isWithdrawn ? 1 / said : said;
    }
    bool operator==(const Testimony &) const = default;
};

/// How one bird treated another, which is more or less likely between two ducks.
struct Dealing {
    Seat actor;
    Seat subject;
    float byDuck;       ///< If the actor alone is a duck.
    float betweenDucks; ///< If both are. Never 0.

    float given(Deal deal, const Cards &cards) const
    {
        if (!cards.isDuck(deal[actor]))
            return 1;
        return cards.isDuck(deal[subject]) ? betweenDucks : byDuck;
    }
    bool operator==(const Dealing &) const = default;
};

/// How many of certain cards some seats hold between them.
struct Headcount {
    SeatSet seats;
    std::uint32_t cards; ///< One bit for each.
    int least = 0;
    int most = maxSeats;
    float otherwise = 0;

    bool counts(Card card) const { return (cards >> card & 1U) != 0; }
    int heldIn(Deal deal) const
    {
        int held = 0;
        for (const Seat seat : seats)
            held += counts(deal[seat]) ? 1 : 0;
        return held;
    }
    float given(int held) const { return held >= least && held <= most ? 1 : otherwise; }
    float given(Deal deal) const { return given(heldIn(deal)); }
    bool operator==(const Headcount &) const = default;
};
static_assert(PerCard().size() <= 32);

/// The nights with tracks look different for what has just been learned of one.
struct Revision {
    std::shared_ptr<const Scenes> before; ///< None the first time.
    std::shared_ptr<const Scenes> after;

    double given(Deal deal) const
    {
        return after->given(deal) / (before ? before->given(deal) : 1);
    }
    bool operator==(const Revision &) const = default;
};

using Exhibit = std::variant<Trace, Testimony, Dealing, Headcount, Revision>;
/// Oldest first. A deal's likelihood is the product of what each exhibit gives it.
using Evidence = std::vector<Exhibit>;

template <class Shape>
double likelihood(const Shape &exhibit, Deal deal, const Cards &cards)
{
    if constexpr (std::is_same_v<Shape, Dealing>)
        return exhibit.given(deal, cards);
    else
        return exhibit.given(deal);
}

} // namespace fowl::bot
