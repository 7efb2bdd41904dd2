#include "text/record_text.h"

#include "text/phrase.h"
#include "text/recap_text.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

QString RecordText::results(PersonalRecord::Results results)
{
    return tr("won %1 of %2").arg(results.wins).arg(results.games);
}

QStringList RecordText::lines(const PersonalRecord &record)
{
    const PersonalRecord::Results all = record.total();
    if (all.games == 0)
        return {tr("No finished game yet.")};
    QStringList lines{tr("%n game(s), %1 won", nullptr, all.games).arg(all.wins)};

    QStringList awards;
    for (const auto &[kind, times] : record.awards)
        awards << RecapText::awardName(kind) + QString(" ×%1").arg(times);
    if (!awards.isEmpty())
        lines << fill(tr("Awards: %1"), {awards.join(", ")});

    std::vector<std::pair<Role, PersonalRecord::Results>> roles(record.byRole.begin(),
                                                                record.byRole.end());
    std::ranges::stable_sort(roles, {}, [](const auto &entry) { return -entry.second.games; });
    for (const Side side : {Side::Geese, Side::Ducks, Side::Itself}) {
        if (record.total(side).games > 0)
            lines << RoleText::side(side) + ": " + results(record.total(side));
        for (const auto &[role, played] : roles) {
            if (sideOf(role) == side)
                lines << "    · " + RoleText::name(role) + ": " + results(played);
        }
    }
    return lines;
}

} // namespace fowl
