#include "widgets/table/dawn_page.h"

namespace fowl {

DawnPage::DawnPage(const Context &context, const PublicView &view)
    : TablePage(context, view, view.stage == Stage::News ? Scene::Night : Scene::Dawn)
{
    refresh();
}

TablePage::Notice DawnPage::notice() const
{
    QStringList lines;
    for (const Died &death : table().thisRound<Died>())
        lines << narration().tell(death);
    if (lines.isEmpty())
        lines << narration().tell(NobodyDied{});
    const QString detail = lines.join(lines.size() > 5 ? ' ' : '\n');

    if (table().stage == Stage::News)
        return {tr("A cry in the dark!"), detail, tr("The night goes on")};
    return {tr("Dawn breaks"), detail,
            table().hasClueLap ? tr("Look for clues") : tr("Talk it over")};
}

PondView::Seating DawnPage::seating() const
{
    PondView::Seating seats = TablePage::seating();
    for (const Died &death : table().thisRound<Died>())
        seats.spotlit.insert(death.seat);
    return seats;
}

} // namespace fowl
