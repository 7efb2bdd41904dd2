#include "widgets/table/pause_page.h"

namespace fowl {

PausePage::PausePage(const Screen &screen) : TablePage(screen, Scene::Night)
{
    refresh();
}

TablePage::Notice PausePage::notice() const
{
    return {tr("Paused"), tr("Every card is covered. Take your time."), tr("Resume")};
}

} // namespace fowl
