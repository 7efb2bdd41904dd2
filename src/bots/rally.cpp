#include "bots/rally.h"

#include <algorithm>

namespace fowl::bot {

namespace {

/// Two birds may well be two ducks, so backing only begins to tell with the third.
float worthOfBacking(Situation &now, SeatSet backers)
{
    constexpr std::array worth{0.0F, 0.02F, 0.06F, 0.15F, 0.18F};
    std::size_t credible = 0;
    for (const Seat backer : backers)
        credible += now.belief().threat(backer) < 0.6F ? 1 : 0;
    return worth[std::min(credible, worth.size() - 1)];
}

float worthOfSkip(Situation &now)
{
    if (!now.table.maySkip)
        return -9;
    // Waiting brings nothing once the nights have stopped bringing deaths.
    if (now.chronicle.idleRounds() >= 2)
        return -2;
    const int margin = now.margin();
    // At 2 a wrong exile loses and a skip does not, so the night narrows the field for free.
    if (margin == 2 && now.table.living.size() > 2)
        return 0.5F;
    if (margin < 2)
        return -0.5F;
    // Where a wrong exile can lose at once, a shot in the dark is seldom worth it.
    const bool isRisky = now.table.deck.count(Status::WinsByExile) > 0;
    return isRisky && margin % 2 == 0 ? 0.35F : 0.02F;
}

/// What it expects of a bird's exile, once the day's arguments and a hunch have had their effect.
float suspicionOf(Situation &now, Seat seat, float hunch)
{
    constexpr float bias = 0.2F;
    const Belief &belief = now.belief();
    // In a short case, one wrong exile is as bad as another.
    const float worth = now.table.maySkip ? belief.menace(seat) : belief.threat(seat);
    // Neither can shake what is as good as certain, nor tell against a bird that may want exile.
    const float doubt =
        std::max(0.0F, std::min({belief.threat(seat), 1 - belief.threat(seat), worth + 0.1F}));
    const float sway = now.temper.heed * std::clamp(now.talk.sway(seat), -0.7F, 0.7F);
    return worth + doubt * hunch + std::clamp(worth, 0.0F, doubt) * sway +
           (now.hounded.contains(seat) ? bias : 0) - (now.spared.contains(seat) ? bias : 0);
}

/// It leaves a bird that it has named only for an answer, a clearly better case or a larger crowd.
SeatSet optionsOf(Situation &now)
{
    SeatSet options = now.nominees();
    const std::optional<Seat> named = now.talk.stanceOf(now.me());
    if (!named || !options.contains(*named) ||
        !now.talk.unansweredBackers(named).contains(now.me()))
        return options;
    const int crowd = now.talk.backers(named).size() + (now.talk.stancesOf(now.me()) > 1 ? 1 : 0);
    for (const Seat seat : options.without(*named)) {
        if (now.talk.backers(seat).size() < crowd &&
            suspicionOf(now, seat, 0) < suspicionOf(now, *named, 0) + 0.04F)
            options.remove(seat);
    }
    return options;
}

} // namespace

std::optional<Seat> favourite(Situation &now)
{
    constexpr float loyalty = 0.03F;
    const Talk &talk = now.talk;
    const bool hasStance = talk.hasStance(now.me());
    const bool rallies = now.isLastChance() || talk.isInDanger(now.me()) ||
                         ((hasStance || now.table.stage == Stage::Ballots) && talk.isSplit());
    const auto pull = [&](std::optional<Seat> candidate) {
        const float backing =
            worthOfBacking(now, talk.unansweredBackers(candidate).without(now.me()));
        if (hasStance && talk.stanceOf(now.me()) == candidate)
            return rallies ? 2 * backing + loyalty / 2 : backing + loyalty;
        if (rallies)
            return 2 * backing;
        return backing * (hasStance ? now.temper.pliancy : 0.4F + 0.6F * now.temper.pliancy);
    };
    // Its own hunches decide between equals, until it has given one up or all must agree. Then a
    // lot that they share does.
    const bool hasYielded = talk.stancesOf(now.me()) > 1;
    const float boldness = hasYielded || (rallies && hasStance) ? 0 : rallies ? 0.3F : 0.7F;
    const auto isNamed = [&](Seat seat) { return !talk.backers(seat).empty(); };
    const bool hasChoiceEnough = std::ranges::count_if(now.table.living, isNamed) >= 3;
    Random dice = now.dice(Whim::Hunch);
    std::array<float, maxSeats> hunches{};
    for (Seat seat = 0; seat < now.table.seatCount(); ++seat) {
        const float hunch = boldness * static_cast<float>(dice.fraction() - 0.5);
        hunches[seat] = hasChoiceEnough && !isNamed(seat) ? std::min(0.0F, hunch) : hunch;
    }

    const auto score = [&](Seat seat) {
        return suspicionOf(now, seat, hunches[seat]) + pull(seat) + loyalty * now.lot(seat);
    };
    const std::optional<Seat> suspect = now.best(optionsOf(now), score, 0);
    if (!suspect)
        return std::nullopt;
    // A hunch tells it whom to exile, and not whether to.
    const float worth = suspicionOf(now, *suspect, 0) + pull(suspect);
    return worth > worthOfSkip(now) + pull(std::nullopt) ? suspect : std::nullopt;
}

std::optional<Seat> wayOutOfStalemate(Situation &now)
{
    const SeatSet targets = now.question().targets;
    if (now.chronicle.idleRounds() < 4)
        return std::nullopt;
    const std::optional<Seat> drawn =
        now.best(targets, [&](Seat seat) { return now.lot(seat); }, 0);
    // A bird gives in only where the others cannot outvote it.
    const bool isOwn = drawn == now.me() || now.flock().contains(drawn.value_or(-1));
    return !isOwn || now.table.living.size() <= 2 ? drawn : std::nullopt;
}

} // namespace fowl::bot
