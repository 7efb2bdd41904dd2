#include "widgets/context.h"

#include "play/services.h"

namespace fowl {

Context::Context(Services &services)
    : clock(services.clock), entropy(services.entropy), preferences(services.preferences),
      sounds(services.sounds), scores(services.scores), archive(services.archive),
      rosters(services.rosters), game(services.game)
{
}

} // namespace fowl
