#include "widgets/table/gather_page.h"

namespace fowl {

GatherPage::GatherPage(const Screen &screen) : TablePage(screen, Scene::Night)
{
    refresh();
}

TablePage::Notice GatherPage::notice() const
{
    const QString next = table().stage == Stage::Dawn ? tr("The sun is about to rise.")
                         : table().stage == Stage::Verdict
                             ? tr("The ballots are about to be counted.")
                             : tr("It is time to talk.");
    return {.headline = tr("Put the laptop where all can see it"),
            .detail = next,
            .button = tr("Everyone can see"),
            .art = Sprite("show/laptop"),
            .isSpoken = true};
}

} // namespace fowl
