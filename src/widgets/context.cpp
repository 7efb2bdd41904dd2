#include "widgets/context.h"

#include "controller/services.h"

namespace fowl {

Context::Context(Services &services)
    : clock(services.clock), entropy(services.entropy), preferences(services.preferences),
      scores(services.scores), game(services.game)
{
}

} // namespace fowl
