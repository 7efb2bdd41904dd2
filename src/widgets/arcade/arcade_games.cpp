#include "widgets/arcade/arcade_games.h"

namespace fowl {

QList<ArcadeGame> ArcadeGame::all()
{
    return {
        // typing

        // snake
    };
}

} // namespace fowl
