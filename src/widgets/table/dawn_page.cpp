#include "widgets/table/dawn_page.h"

namespace fowl {

DawnPage::DawnPage(const Context &context, const PublicView &view)
    : TablePage(context, view, view.stage == Stage::News ? Scene::Night : Scene::Dawn)
{
    refresh();
}

std::vector<Died> DawnPage::deaths() const
{
    std::vector<Died> tonight;
    for (const Event &event : table().log) {
        if (std::holds_alternative<RoundBegan>(event))
            tonight.clear();
        else if (const auto *death = std::get_if<Died>(&event))
            tonight.push_back(*death);
    }
    return tonight;
}

TablePage::Notice DawnPage::notice() const
{
    QStringList lines;
    for (const Died &death : deaths())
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
    for (const Died &death : deaths())
        seats.spotlit.insert(death.seat);
    return seats;
}

} // namespace fowl
