#include "widgets/arcade/arcade_games.h"

#include "widgets/arcade/snake/snake_page.h"

namespace fowl {

QList<ArcadeGame> ArcadeGame::all()
{
    return {
        // typing

        {"snake", tr("Snake"),
         [](const Context &context) -> ArcadePage * { return new SnakePage(context); }},
    };
}

} // namespace fowl
