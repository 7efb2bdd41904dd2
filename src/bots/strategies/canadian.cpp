#include "bots/strategies/canadian.h"

namespace fowl::bot {

std::vector<Statement> CanadianStrategy::testify(Situation &now) const
{
    return now.isCornered() ? std::vector{claim(now.own.role)} : std::vector<Statement>();
}

} // namespace fowl::bot
