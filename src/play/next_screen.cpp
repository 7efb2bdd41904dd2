#include "play/next_screen.h"

#include "core/visibility.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"
#include "play/moderator.h"
#include "play/pace.h"
#include "text/names.h"

#include <algorithm>

namespace fowl {

namespace {

/// The one place that decides which screen is up.
Screen::Kind kindDue(const GameKeeper &keeper, const Laptop &laptop)
{
    using enum Screen::Kind;
    const Question &question = keeper.game().question();
    if (keeper.game().isOver())
        return Ending;
    if (laptop.isPaused)
        return Pause;
    if (laptop.looker || isNightModerated(keeper) || (question.seat && !question.isPublic()))
        return keeper.party().isAlone() ? Card : laptop.lifted;
    if (laptop.isTurnedAway)
        return Gathering;
    return isVote(question.stage) && keeper.party().rules.pointing ? Pointing : Table;
}

Card cardOfTurn(const GameKeeper &keeper, const PublicView &table)
{
    const Game &game = keeper.game();
    Card card{.view = seatView(game, *game.question().seat),
              .isFirstSight = game.question().beginsTurn && table.isFirstLap(),
              .chorePoints = keeper.bookmarks().chorePoints};
    if (keeper.party().isAlone() && isIdleStep(game))
        card.view.question->ability.reset();
    for (const Seat seat : game.birds().all()) {
        if (const std::optional<Refusal> objection = game.objection({seat, Role::Goose}))
            card.objections[seat] = *objection;
    }
    return card;
}

/// Whether people may be told on this screen that they are out. A death is not to be spoilt.
bool opensGallery(const Screen &screen)
{
    const auto takesAPerson = [&screen](const Event &event) {
        const std::optional<Seat> seat = casualtyOf(event);
        return seat && screen.party.people().contains(*seat);
    };
    const PublicView &table = screen.table;
    return screen.kind == Screen::Kind::Table &&
           (table.stage == Stage::Discussion ||
            std::ranges::none_of(table.eventsOf(table.round), takesAPerson));
}

Gallery galleryOf(const GameKeeper &keeper, bool wantsRoles)
{
    Gallery gallery{.maySeeRoles = keeper.playsItself()};
    const BirdList &birds = keeper.game().birds();
    for (const Seat seat : gallery.maySeeRoles &&wantsRoles ? birds.all() : SeatSet())
        gallery.roles[seat] = birds[seat].role();
    return gallery;
}

} // namespace

Screen nextScreen(const GameKeeper &keeper, const Laptop &laptop)
{
    const Game &game = keeper.game();
    Screen screen{.kind = kindDue(keeper, laptop),
                  .party = keeper.party().withoutSecrets(),
                  .names = Names::of(keeper.party()),
                  .table = tableAsTold(keeper),
                  .isAlone = keeper.party().isAlone(),
                  .isSecondLook = laptop.looker.has_value(),
                  .focus = laptop.focus,
                  .ballots = keeper.bookmarks().ballots};
    // A voter, or the bird that it named, may have left since.
    std::erase_if(screen.ballots, [&screen](const auto &ballot) {
        const auto &[voter, target] = ballot;
        return !screen.peopleWhoMayVote().contains(voter) ||
               (target && !screen.birdsUpForExile().contains(*target));
    });
    if (laptop.looker) {
        screen.table.holder = laptop.looker;
        screen.table.waiting = {};
        screen.table.cardOpenings = 0;
    }

    const std::optional<Seat> reader = laptop.looker ? laptop.looker : laptop.woken;
    if (screen.kind == Screen::Kind::Card && reader) {
        screen.card = Card{seatView(game, *reader)};
        screen.card->view.question.reset();
    } else if (screen.kind == Screen::Kind::Card) {
        screen.card = cardOfTurn(keeper, screen.table);
    } else if (screen.kind == Screen::Kind::Moderator) {
        screen.moderator = viewOfModerator(keeper);
    } else if (screen.isAlone) {
        screen.own = seatView(game, screen.party.people().first());
    }

    if (game.isOver())
        screen.recap = Recap{keeper.startedAt(), keeper.party(), *revelation(game)};
    else if (keeper.party().hasBots() && !keeper.hasLivingPeople() &&
             (laptop.isInGallery || opensGallery(screen)))
        screen.gallery = galleryOf(keeper, laptop.showsRoles);
    return screen;
}

std::chrono::milliseconds lockTime(const Screen &screen, bool wasCovered)
{
    if (!screen.card || !screen.card->view.question || screen.isAlone)
        return pace::settling;
    const Question &question = *screen.card->view.question;
    std::chrono::milliseconds time{0};
    // Whoever has an answer to learn by heart must not be the only one who takes a while.
    if (wasCovered || question.ability == Ability::Alibi || question.kind == Question::Kind::Signs)
        time += std::chrono::seconds(screen.party.options.minTurnSeconds);
    if (screen.card->isFirstSight)
        time += pace::firstReading;
    return std::max(time, pace::settling);
}

} // namespace fowl
