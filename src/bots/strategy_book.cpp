#include "bots/strategy_book.h"

#include "bots/strategies/assassin.h"
#include "bots/strategies/bodyguard.h"
#include "bots/strategies/canadian.h"
#include "bots/strategies/detective.h"
#include "bots/strategies/dodo.h"
#include "bots/strategies/duck.h"
#include "bots/strategies/falcon.h"
#include "bots/strategies/goose.h"
#include "bots/strategies/mortician.h"
#include "bots/strategies/pigeon.h"
#include "bots/strategies/professional.h"
#include "bots/strategies/sheriff.h"
#include "bots/strategies/spy.h"
#include "bots/strategies/vigilante.h"
#include "bots/strategies/vulture.h"

#include <tuple>

namespace fowl::bot {

namespace {

template <class... Strategies>
std::array<const Strategy *, roleCount> oneOfEach()
{
    static_assert(sizeof...(Strategies) == roleCount);
    static const std::tuple<Strategies...> strategies;
    return {&std::get<Strategies>(strategies)...};
}

} // namespace

const Strategy &strategyFor(Role role)
{
    // In the order of the roles' codes.
    static const auto book =
        oneOfEach<FalconStrategy, AssassinStrategy, DuckStrategy, DetectiveStrategy,
                  MorticianStrategy, GooseStrategy, DodoStrategy, SheriffStrategy,
                  VigilanteStrategy, BodyguardStrategy, CanadianStrategy, SpyStrategy,
                  ProfessionalStrategy, VultureStrategy, PigeonStrategy>();
    return *book[codeOf(role)];
}

} // namespace fowl::bot
