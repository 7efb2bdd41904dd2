#include "widgets/table/ending_page.h"

namespace fowl {

EndingPage::EndingPage(const Context &context, const PublicView &view)
    : TablePage(context, view, Scene::Dawn)
{
    refresh();
}

TablePage::Notice EndingPage::notice() const
{
    return {narration().tell(table().log.back()),
            tr("The game took %n round(s).", nullptr, table().round), tr("Show the result")};
}

} // namespace fowl
