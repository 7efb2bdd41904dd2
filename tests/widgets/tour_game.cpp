#include "support/parties.h"
#include "widgets/table/chores/chore_page.h"
#include "widgets/tour.h"

#include <QMenu>
#include <QPushButton>

namespace fowl::test {

namespace {

void tourMenu(Tour &tour)
{
    Table &table = tour.table();
    QMenu *menu = table.find<QPushButton>("menuButton").menu();
    menu->popup({});
    Table::settle();
    tour.visit("menu");
    menu->close();
    table.clickInMenu("menuButton", "secondLookAction");
    tour.visit("player picker");
    table.click("seat0");
    tour.visit("cover of a second look");
    table.proceed();
    tour.visit("second look");
    table.proceed();
    table.clickInMenu("menuButton", "pauseAction");
    tour.arrive("pause");
    table.clickInMenu("menuButton", "homeAction");
    tour.visit("question");
    table.press(Qt::Key_Escape);
    table.proceed();
}

void tourEnding(Tour &tour)
{
    Table &table = tour.table();
    tour.visit("results");
    tour.visitDialog("highlightsButton");
    table.click("recapButton");
    tour.visit("recap");
    QString chapter = table.find("sheet").accessibleName();
    while (table.find("nextButton").isEnabled()) {
        table.click("nextButton");
        const QString now = table.find("sheet").accessibleName();
        if (std::exchange(chapter, now) != now)
            tour.visit("later chapter of the recap");
    }
    table.press(Qt::Key_Escape);
    table.press(Qt::Key_Escape);
    tour.visit("ending");
}

void tourRound(Tour &tour)
{
    using enum Role;
    constexpr Seat dodo = 4;
    Table &table = tour.table();
    Party party = partyDealtByHand({Assassin, Duck, Detective, Goose, Dodo, Goose},
                                   {.votes = VoteDisplay::Named});
    party.rules.pointing = true;
    table.game().start(tour.seat(party));
    tour.arrive("cover");
    table.proceed();
    tour.visit("locked card");
    table.press(Qt::Key_Escape);
    tour.arrive("cover of an opened card");
    table.proceed();
    table.pick({0});
    tour.arrive("card with a forbidden pick");
    table.pick({5});
    table.proceed();
    table.pick({3, Goose});
    tour.arrive("guess step");
    table.proceed();

    table.playUntil(Stage::Dawn);
    tour.arrive("dawn");
    table.playUntil(Stage::Clues, {}, 2);
    table.step();
    table.step({{1, 2, Ability::Investigate, {0}}});
    tour.arrive("clue");
    table.playUntil(Stage::Discussion);
    tour.arrive("discussion");
    tour.visitDialog("logButton");
    tourMenu(tour);
    table.proceed();
    QMap<Seat, Pick> ballots;
    for (const Seat voter : table.game().table().living)
        ballots[voter] = {dodo};
    table.point(ballots);
    tour.arrive("open vote");
    table.proceed();
    tour.arrive("verdict");
    table.proceed();
    tourEnding(tour);
}

void skipUntil(Table &table, const std::function<bool()> &isThere)
{
    while (!isThere()) {
        if (table.sees("nobody"))
            table.pick({});
        table.proceed();
    }
}

/// Their pages name nobody, so a small party will do.
void tourChores(Tour &tour)
{
    Table &table = tour.table();
    Party party = smallParty();
    party.rules.chores = true;
    table.game().start(party);
    Table::settle();
    // The rounds take turns with the two kinds of chore.
    for (const int round : {1, 2}) {
        skipUntil(table,
                  [&] { return table.game().table().round == round && table.shows<ChorePage>(); });
        if (round == 1)
            tour.visit("chore before Ready");
        table.proceed();
        tour.visit("chore");
        tour.arrive("finished chore");
    }
}

void tourBots(Tour &tour)
{
    Table &table = tour.table();
    Party party = smallParty();
    party.players.back().bot = BotLevel::Sharp;
    table.game().start(tour.seat(party, BotLevel::Sharp));
    Table::settle();
    skipUntil(table, [&] { return table.game().table().stage == Stage::Discussion; });
    table.clock().advance(std::chrono::seconds(10));
    Table::settle();
    tour.visit("discussion with a bot");
    tour.visitDialog("sayButton");
}

const bool hasGameLegs = Tour::addLeg("round", tourRound) && Tour::addLeg("chores", tourChores) &&
                         Tour::addLeg("bots", tourBots);

} // namespace

} // namespace fowl::test
