#include "arcade/typing/rain_room.h"

#include <algorithm>

namespace fowl {

double topAfter(const RainWord &word, double pixels)
{
    constexpr double rush = 1.5;
    constexpr double middle = (RainGame::fieldHeight - RainGame::wordHeight) / 2.0;
    const double rushed = word.isHard ? std::clamp((middle - word.top) / rush, 0.0, pixels) : 0;
    return word.top + pixels + (rush - 1) * rushed;
}

std::optional<double> placeFor(const RainWord &word, std::span<const RainWord> others,
                               Clearance clearance, double share)
{
    // Two words are closest at the start, or once both have stopped rushing.
    const double later = clearance == Clearance::AllTheWay ? RainGame::fieldHeight : 0;
    std::vector<const RainWord *> inTheWay;
    for (const RainWord &other : others) {
        const double gap =
            std::min(other.top - word.top, topAfter(other, later) - topAfter(word, later));
        if (gap < RainGame::wordHeight)
            inTheWay.push_back(&other);
    }

    std::vector<int> edges;
    for (int left = 0; left + word.width <= RainGame::fieldWidth; ++left) {
        const auto sharesColumn = [&](const RainWord *other) {
            return left < other->left + other->width && other->left < left + word.width;
        };
        if (std::ranges::none_of(inTheWay, sharesColumn))
            edges.push_back(left);
    }
    if (edges.empty())
        return std::nullopt;
    return edges[static_cast<std::size_t>(share * static_cast<double>(edges.size()))];
}

} // namespace fowl
