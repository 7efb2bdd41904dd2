#include "widgets/kit/messages.h"
#include "widgets/kit/page.h"
#include "widgets/lists/list_dialog.h"
#include "widgets/tour.h"

namespace fowl::test {

namespace {

void tourLists(Tour &tour)
{
    // A roster in CP949 that has a look-alike, a name that is too long, and one too many.
    const QByteArray roster = "No,Name,Team\n1,1. Ana,A\n2,ANA,B\n3,Wolfeschlegelstein,A\n"
                              "4,\xc7\xcf\xb4\xc3,B\n5,WWWWWWWWWWWW,A\n6,Ben,B";
    popUp(new ListDialog(roster, {ListKind::Names, {}, 3}, {}, tour.table().window().page()));
    Table::settle();
    tour.visit("list preview");
}

const bool hasListsLeg = Tour::addLeg("lists", tourLists);

} // namespace

} // namespace fowl::test
