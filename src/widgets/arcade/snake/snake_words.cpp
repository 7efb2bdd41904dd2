#include "widgets/arcade/snake/snake_words.h"

namespace fowl::snake {

QString SnakeWords::colour(int player)
{
    return std::array{tr("Green"), tr("Pink"), tr("Orange"), tr("Violet")}[player];
}

QString SnakeWords::keys(int player)
{
    return std::array<QString, 4>{"WASD", tr("Arrows"), "IJKL", "TFGH"}[player];
}

QString SnakeWords::name(Pond pond)
{
    const std::array<QString, pondCount> names{
        tr("Open water"), tr("Island"),    tr("Stepping stones"), tr("Coves"),
        tr("Canals"),     tr("Crossing"),  tr("Twin lakes"),      tr("Fort"),
        tr("Reeds"),      tr("Whirlpool"), tr("Jetties"),         tr("Hourglass"),
        tr("Beaver dam")};
    return names[static_cast<std::size_t>(pond)];
}

} // namespace fowl::snake
