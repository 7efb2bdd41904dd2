#include "setup/casebook.h"

#include "library/best_scores.h"
#include "setup/solo_party.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

namespace {

constexpr Seat lonePlayer = 0;

QString scoreKeyOf(const Case &rung)
{
    return QString("case/") + rung.key;
}

} // namespace

std::span<const Case> Case::all()
{
    using enum Role;
    // clang-format off
    static const std::vector<Case> cases{
        {"first-tracks", Goose, {{Duck, 1}, {Goose, 3}},
         BotLevel::Sharp, Feat::TrueAim, QT_TR_NOOP("First tracks"), QT_TR_NOOP(
             "Start here. One of the other three is a duck. Look for a bird each night, see "
             "where the tracks end, and point at the one whose story does not fit.")},
        {"alibi", Duck, {{Duck, 1}, {Goose, 4}},
         BotLevel::Casual, Feat::Unsuspected, QT_TR_NOOP("The alibi"), QT_TR_NOOP(
             "Now the tracks lead to you. In company, the truth may be safe enough. Alone, "
             "give another place, and hope that nobody saw you.")},
        {"detective", Detective, {{Duck, 1}, {Detective, 1}, {Goose, 4}},
         BotLevel::Sharp, Feat::TrueAim, QT_TR_NOOP("The detective"), QT_TR_NOOP(
             "You can learn whether a bird has killed. The hard part comes after: a duck can"
             " say that it is the detective, too.")},
        {"dodo", Dodo, {{Duck, 1}, {Dodo, 1}, {Goose, 3}},
         BotLevel::Sharp, Feat::Landslide, QT_TR_NOOP("Looking guilty"), QT_TR_NOOP(
             "You win only if the table exiles you. Say that you were where the tracks may "
             "end, or let yourself be caught in a lie.")},
        {"long-night", Goose, {{Duck, 2}, {Goose, 5}},
         BotLevel::Sharp, Feat::TrueAim, QT_TR_NOOP("The long night"), QT_TR_NOOP(
             "Your first full game, with two ducks. From the second night they kill players,"
             " and you vote every day. If you die, you still talk, and keep one ballot.")},
        {"flock", Duck, {{Duck, 2}, {Tracker, 1}, {Goose, 5}},
         BotLevel::Casual, Feat::Survive, QT_TR_NOOP("Partners in crime"), QT_TR_NOOP(
             "You have a partner. Leave the kill to whichever of you has more company, and "
             "mind the tracker, from whom no fog hides you.")},
        {"doctor", Doctor, {{Duck, 2}, {Doctor, 1}, {Mortician, 1}, {Goose, 4}},
         BotLevel::Sharp, Feat::Survive, QT_TR_NOOP("House calls"), QT_TR_NOOP(
             "Each night you can save one bird from the ducks. Think as they do: whose word "
             "would they most like to silence?")},
        {"professional", Professional,
         {{Professional, 1}, {Duck, 1}, {Detective, 1}, {Canadian, 1}, {Goose, 4}},
         BotLevel::Sharp, Feat::Unsuspected, QT_TR_NOOP("Clean feathers"), QT_TR_NOOP(
             "The detective will find you harmless, but your tracks are like anyone else's. "
             "And if you kill the Canadian goose, the whole pond hears your name.")},
        {"falcon", Falcon, {{Falcon, 1}, {Duck, 1}, {Doctor, 1}, {Goose, 4}},
         BotLevel::Casual, Feat::Unsuspected, QT_TR_NOOP("A shadow overhead"), QT_TR_NOOP(
             "You hunt alone, against geese and duck alike. There will be two sets of tracks"
             " at dawn. See that the table follows the other.")},
        {"sheriff", Sheriff,
         {{Duck, 3}, {Sheriff, 1}, {Bodyguard, 1}, {Politician, 1}, {Goose, 4}},
         BotLevel::Sharp, Feat::TrueAim, QT_TR_NOOP("One good shot"), QT_TR_NOOP(
             "You may shoot at night, and you had better be right. Your shot leaves tracks "
             "too, so have your story ready.")},
        {"assassin", Assassin,
         {{Assassin, 1}, {Spy, 1}, {Duck, 1}, {Vigilante, 1}, {Avenger, 1}, {Goose, 4}},
         BotLevel::Sharp, Feat::Survive, QT_TR_NOOP("Loose beaks"), QT_TR_NOOP(
             "Name a bird's role, and it dies. Name the wrong one, and you do. So listen to "
             "who claims what by day.")},
        {"vulture", Vulture,
         {{Vulture, 1}, {Silencer, 1}, {Duck, 2}, {Mortician, 1}, {Goose, 6}},
         BotLevel::Sharp, Feat::Unsuspected, QT_TR_NOOP("Leftovers"), QT_TR_NOOP(
             "You need bodies to eat, and others will provide them. Keep the game going, and"
             " be the bird that nobody thinks about.")},
        {"lovers", Lover,
         {{Lover, 2}, {Cuckoo, 1}, {Framer, 1}, {Duck, 2}, {Detective, 1}, {Goose, 4}},
         BotLevel::Sharp, Feat::Survive, QT_TR_NOOP("Two hearts"), QT_TR_NOOP(
             "You know one bird that you can trust, and you die if it does. A framer plants "
             "evidence, and a cuckoo wants an innocent exiled.")},
        {"recruiter", Recruiter,
         {{Recruiter, 1}, {Duck, 2}, {Mimic, 1}, {Pigeon, 1}, {Tracker, 1}, {Goose, 5}},
         BotLevel::Sharp, Feat::Survive, QT_TR_NOOP("Strange company"), QT_TR_NOOP(
             "You can turn a goose into a duck. But one bird of your flock is a goose in "
             "disguise, and a pigeon is spreading something.")},
        {"whole-pond", Goose,
         {{Professional, 1}, {Framer, 1}, {Silencer, 1}, {Duck, 1}, {Parrot, 1}, {Detective, 1},
          {Tracker, 1}, {Doctor, 1}, {Goose, 5}},
         BotLevel::Sharp, Feat::TrueAim, QT_TR_NOOP("The whole pond"), QT_TR_NOOP(
             "Thirteen birds, four ducks and a parrot that can become anyone. You are a "
             "plain goose again, with nothing but your eyes and your wits.")},
    };
    // clang-format on
    return cases;
}

const Case *Case::of(const Party &party)
{
    const auto found =
        std::ranges::find_if(all(), [&](const Case &rung) { return party.caseKey == rung.key; });
    return found == all().end() ? nullptr : &*found;
}

const Case &Case::firstOpen(BestScores &scores)
{
    return *std::find_if(all().begin(), all().end() - 1, [&](const Case &rung) {
        return rung.bestStars(scores).value_or(0) < starsForWinning;
    });
}

QString Case::drawStars(int stars)
{
    return QString(stars, u'★').leftJustified(mostStars, u'☆');
}

QString Case::title() const
{
    return QString::number(index() + 1) + ". " + tr(titleSource);
}

QString Case::goals(bool hasWon, bool hasFeat) const
{
    return (hasWon ? "★★ " : "☆☆ ") + fill(tr("Win as the %1."), {RoleText::name(card)}) +
           (hasFeat ? "\n★ " : "\n☆ ") + featText();
}

QString Case::featText() const
{
    switch (feat) {
    case Feat::TrueAim:
        return tr("Point only at killers.");
    case Feat::Unsuspected:
        return tr("Never draw more than one ballot.");
    case Feat::Survive:
        return tr("Be alive at the end.");
    case Feat::Landslide:
        break;
    }
    return tr("Draw more than half of the ballots.");
}

Party Case::party(const QString &name) const
{
    Party table = soloParty(name, deck, level);
    table.caseKey = key;
    return table;
}

bool Case::isFeatDone(const Revelation &game) const
{
    SeatSet accused;
    std::ptrdiff_t mostDrawn = 0;
    bool hadLandslide = false;
    for (const VoteHeld &vote : eventsOfKind<VoteHeld>(game.log)) {
        const auto drawn =
            std::ranges::count(vote.ballots, std::optional(lonePlayer), &Ballot::target);
        mostDrawn = std::max(mostDrawn, drawn);
        hadLandslide = hadLandslide || 2 * drawn > std::ssize(vote.ballots);
        for (const Ballot &ballot : vote.ballots) {
            if (ballot.voter == lonePlayer && ballot.target)
                accused.insert(*ballot.target);
        }
    }
    if (game.departed.contains(lonePlayer))
        return false;
    switch (feat) {
    case Feat::TrueAim:
        return !accused.empty() && (accused - game.predators).empty();
    case Feat::Unsuspected:
        return mostDrawn <= 1;
    case Feat::Survive:
        return std::ranges::count(game.log, std::optional(lonePlayer), casualtyOf) == 0;
    case Feat::Landslide:
        break;
    }
    return hadLandslide;
}

int Case::starsFor(const Revelation &game) const
{
    return (game.hasWon(lonePlayer) ? starsForWinning : 0) + (isFeatDone(game) ? 1 : 0);
}

// A score is one more than its stars, since a score of nought is not kept.
std::optional<int> Case::bestStars(BestScores &scores) const
{
    const std::vector<Score> best = scores.table(scoreKeyOf(*this));
    if (best.empty())
        return std::nullopt;
    return std::clamp(best.front().points - 1, 0, mostStars);
}

void Case::record(BestScores &scores, const Revelation &game) const
{
    if (const int stars = starsFor(game); stars > bestStars(scores))
        scores.record(scoreKeyOf(*this), stars + 1);
}

} // namespace fowl
