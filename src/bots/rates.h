#pragma once

#include "model/deck.h"

#include <algorithm>

namespace fowl::bot {

/// The cards that a liar can pass for by itself, other than the plain geese.
inline std::vector<Role> posesIn(const Deck &deck)
{
    std::vector<Role> cards = deck.cards();
    std::erase_if(cards, [](Role role) {
        return sideOf(role) != Side::Geese || role == geese.emblem || factsOf(role).comesIn > 1;
    });
    return cards;
}

/// How often liars do what. A bot plays by these numbers, and expects the others to.
/// scripts/tune-rates writes them.
struct Rates {
    /// A killer gives a false place, where 1 is as often as if it drew its alibi by lot.
    float killerLies = 0.84F;
    /// A liar that saw a bird keeps that to itself.
    float keepsQuiet = 0.06F;
    /// A predator says that it saw another bird at the end of the tracks.
    float frames = 0.20F;
    /// A liar's story is that of a goose with a card of its own.
    float poses = 0.25F;
    /// One whose story was a plain goose's takes up such a card when it is cornered.
    float posesCornered = 0.46F;
    /// A predator that passes for a detective has made a catch.
    float catches = 0.35F;
    /// A duck frames or catches a duck, where 1 is as readily as any other bird.
    float sells = 1.00F;
    /// A duck goes easy on its flock for the day.
    float shields = 0.64F;
    /// A bird that wins by its own exile gives a false place.
    float martyrLies = 0.38F;
    /// A lone role that does not kill frames or catches a bird.
    float lonerFrames = 0.32F;

    float lieAfterKill(int places) const
    {
        return std::min(1.0F, killerLies * (1 - 1 / static_cast<float>(places)));
    }
    float lieWithoutKill(Role role) const
    {
        return hasTrait(role, Status::WinsByExile) ? martyrLies : 0;
    }
    float framing(Role role) const
    {
        if (sideOf(role) == Side::Geese)
            return 0;
        return hasTrait(role, Status::Predator) ? frames : lonerFrames;
    }
    /// Where some killers cannot be caught, true catches are rarer, and so must false ones be.
    float catching(Role role, const Deck &deck) const
    {
        const bool isHarmless = sideOf(role) == Side::Itself && !hasTrait(role, Status::Predator);
        return (isHarmless ? lonerFrames : catches) /
               static_cast<float>(1 + 2 * deck.count(Status::LooksHarmless));
    }
    float posing(const Deck &deck, bool isCornered) const
    {
        // Where few geese are plain, a plain story would soon be the only one left to doubt.
        const auto special = static_cast<float>(deck.count(Side::Geese) - deck.count(geese.emblem));
        const float rate =
            std::max(poses, special / static_cast<float>(std::max(1, deck.count(Side::Geese))));
        return isCornered ? rate + (1 - rate) * posesCornered : rate;
    }
};

/// How much likelier a duck is to make the flock's kill with so many others at its place.
constexpr float readinessToStrike(int company)
{
    constexpr float perBird = 1.8F;
    return company == 0 ? 1 : company == 1 ? perBird : perBird * perBird;
}

} // namespace fowl::bot
