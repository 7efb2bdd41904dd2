#include "core/roles/spy.h"

#include "core/bird_list.h"

namespace fowl {

void Spy::meetCount(Deed &ballot, int votes, const BirdList &birds) const
{
    if (votes == 1)
        ballot.result.learned = birds[*ballot.pick.target].role();
}

} // namespace fowl
