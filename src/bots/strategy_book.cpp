#include "bots/strategy_book.h"

#include "every_strategy.h"

namespace fowl::bot {

const Strategy &strategyFor(Role role)
{
    static constexpr auto book =
        gather<Role, roleCount>([]<Role Each>() { return strategyOf<Each>; });
    return book.at(codeOf(role))();
}

} // namespace fowl::bot
