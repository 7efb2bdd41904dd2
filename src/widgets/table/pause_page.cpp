#include "widgets/table/pause_page.h"

#include "play/game_controller.h"

namespace fowl {

PausePage::PausePage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Night)
{
    refresh();
}

TablePage::Notice PausePage::notice() const
{
    return {tr("Paused"), tr("Every card is covered. Take your time."), tr("Resume")};
}

void PausePage::leave()
{
    game().carryOn();
}

} // namespace fowl
