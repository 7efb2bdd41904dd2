#include "widgets/arcade/arcade_games.h"

#include "widgets/arcade/arcade_help.h"
#include "widgets/arcade/snake/snake_page.h"
#include "widgets/arcade/typing/rain_page.h"

namespace fowl {

QList<ArcadeGame> ArcadeGame::all()
{
    return {
        {"typing", tr("Word Rain"),
         [](const Context &context) -> ArcadePage * { return new RainPage(context); },
         &ArcadeHelp::wordRain},
        {"snake", tr("Snake"),
         [](const Context &context) -> ArcadePage * { return new SnakePage(context); },
         &ArcadeHelp::snake},
    };
}

} // namespace fowl
