#pragma once

#include "model/role.h"

#include <algorithm>

namespace fowl::bot {

/// How often liars do what. A bot plays by these numbers, and expects the others to.
struct Rates {
    /// A killer gives a false place, where 1 is as often as if it drew its alibi by lot.
    float killerLies = 0.86F;
    /// How much likelier a duck is to make the flock's kill, for each of two birds at its place.
    float seeksCover = 1.8F;
    /// How much likelier a duck is to look for one of its flock than for another bird.
    float looksAtFlock = 1;
    /// A predator says that it saw another bird at the end of the tracks.
    float frames = 0.05F;
    /// A duck says so of a duck.
    float sells = 0.1F;
    /// A bird that wins by its own exile gives a false place.
    float martyrLies = 0.3F;
    /// A lone role that does not kill says that it saw a bird at the end of the tracks.
    float lonerFrames = 0.15F;

    float lieAfterKill(int places) const
    {
        return std::min(1.0F, killerLies * (1 - 1 / static_cast<float>(places)));
    }
    float readinessToStrike(int company) const
    {
        return company == 0 ? 1 : company == 1 ? seeksCover : seeksCover * seeksCover;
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
};

} // namespace fowl::bot
