#include "widgets/tour.h"

#include "support/parties.h"
#include "widgets/arcade/arcade_games.h"
#include "widgets/table/chores/chore_page.h"

#include <QMenu>
#include <QPushButton>

namespace fowl::test {

namespace {

using Visit = std::function<void(const QString &)>;

void tourDialog(Table &table, const Visit &visit, const QString &button)
{
    table.click(button);
    visit("dialog of " + button);
    table.press(Qt::Key_Escape);
}

void tourLobby(Table &table, const Visit &visit)
{
    visit("home");
    for (const char *button : {"helpButton", "role2", "savedButton"})
        tourDialog(table, visit, button);
    for (const ArcadeGame &game : ArcadeGame::all()) {
        table.click(game.key + "Button");
        visit(game.key);
        table.click("leaveButton");
    }

    table.click("playButton");
    visit("empty setup");
    table.addPlayers({"Ana", "Ben", "Cho", "Dev", "Eli", "Ana"});
    table.select("dealBox", 1);
    visit("setup by hand, with a refused name");
    table.select("dealBox", 0);
    table.type("newNameEdit", "Fay");
    visit("setup");
    table.click("startButton");
    visit("briefing");
}

void tourMenu(Table &table, const Visit &visit)
{
    QMenu *menu = table.find<QPushButton>("menuButton").menu();
    menu->popup({});
    Table::settle();
    visit("menu");
    menu->close();
    table.clickInMenu("menuButton", "secondLookAction");
    visit("player picker");
    table.click("seat0");
    visit("cover of a second look");
    table.proceed();
    visit("second look");
    table.proceed();
    table.clickInMenu("menuButton", "pauseAction");
    table.unlock();
    visit("pause");
    table.clickInMenu("menuButton", "homeAction");
    visit("question");
    table.press(Qt::Key_Escape);
    table.proceed();
}

void tourRound(Table &table, const Visit &visit)
{
    using enum Role;
    Party party = partyDealtByHand({Assassin, Duck, Detective, Goose, Dodo, Goose},
                                   {.votes = VoteDisplay::Named});
    party.options.openVote = true;
    table.game().start(party);
    const auto arrive = [&](const QString &name) {
        table.unlock();
        visit(name);
    };
    arrive("cover");
    table.proceed();
    visit("locked card");
    table.press(Qt::Key_Escape);
    arrive("cover of an opened card");
    table.proceed();
    table.pick({0});
    arrive("card with a forbidden pick");
    table.pick({5});
    table.proceed();
    table.pick({3, Goose});
    arrive("guess step");
    table.proceed();

    table.playUntil(Stage::Dawn);
    arrive("dawn");
    table.playUntil(Stage::Clues, {}, 2);
    table.step();
    table.step({{1, 2, Ability::Investigate, {0}}});
    arrive("clue");
    table.playUntil(Stage::Discussion);
    arrive("discussion");
    tourDialog(table, visit, "logButton");
    tourMenu(table, visit);
    table.proceed();
    table.select("ballot0", 3);
    table.select("ballot1", 3);
    table.select("ballot2", 3);
    arrive("open vote");
    table.proceed();
    arrive("verdict");
    table.proceed();
}

void tourEnding(Table &table, const Visit &visit)
{
    visit("results");
    table.click("recapButton");
    visit("recap");
    while (table.find("nextButton").isEnabled()) {
        table.click("nextButton");
        visit("later chapter of the recap");
    }
    table.press(Qt::Key_Escape);
    table.press(Qt::Key_Escape);
    visit("ending");

    table.game().start(smallParty());
    Table::settle();
    table.clickInMenu("menuButton", "homeAction");
    table.press(Qt::Key_Tab);
    table.press(Qt::Key_Space);
    visit("home, with a game to resume");
    tourDialog(table, visit, "savedButton");
}

void tourChoresAndBots(Table &table, const Visit &visit)
{
    Party party = smallParty();
    party.rules.chores = true;
    party.players.back().bot = BotLevel::Sharp;
    table.game().start(party);
    Table::settle();
    const auto playUntil = [&](const std::function<bool()> &isThere) {
        while (!isThere()) {
            if (table.sees("nobody"))
                table.pick({});
            table.proceed();
        }
    };
    // The rounds take turns with the two kinds of chore.
    for (const int round : {1, 2}) {
        playUntil([&] { return table.game().table().round == round && table.shows<ChorePage>(); });
        visit("chore");
        table.unlock();
        visit("finished chore");
    }
    playUntil([&] { return table.game().table().stage == Stage::Discussion; });
    table.clock().advance(std::chrono::seconds(10));
    Table::settle();
    visit("discussion with a bot");
}

} // namespace

void tourEveryScreen(Table &table, const Visit &visit)
{
    tourLobby(table, visit);
    tourRound(table, visit);
    tourEnding(table, visit);
    tourChoresAndBots(table, visit);
}

} // namespace fowl::test
