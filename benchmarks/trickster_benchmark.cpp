// Shows that no fixed way to play beats a sharp bot.
//
//     trickster_benchmark [GAMES [habits|scripts]]
//
// A habit is that of all ducks, who never or always lie about where they killed. A script is the
// talk of one player among sharp bots. Each is set against sharp bots on the same deals.

#include "bots/rates.h"
#include "model/proposed_deck.h"
#include "model/style.h"
#include "simulation/bot_seats.h"
#include "simulation/simulation.h"

#include <cstdio>
#include <cstdlib>
#include <string>

namespace fowl::benchmark {

namespace {

constexpr Seat trickster = 0;

/// What a script has to go on.
struct Day {
    int round;
    Seat stranger;             ///< A living bird outside its flock.
    std::optional<Seat> mate;  ///< A living bird of its flock.
    std::optional<Role> spare; ///< A goose of the deck that is neither plain nor the detective.
};

using Lines = std::vector<Statement>;

/// A script replaces all of a sharp bot's talk, and votes for the bird that it has named. The bot
/// makes its other picks.
struct Script {
    const char *name;
    Lines (*say)(const Day &);
    bool speaksLast = false;
};

Statement claims(Role role)
{
    return {Remark::Claim, {.role = role}};
}

Lines catches(const Day &day)
{
    return {claims(Role::Detective), {Remark::FoundKiller, {day.stranger}, day.round}};
}

Lines names(const Day &day)
{
    return {{Remark::Propose, {day.stranger}}};
}

Lines clears(const Day &day)
{
    return {claims(Role::Detective),
            {Remark::FoundHarmless, {day.mate.value_or(day.stranger)}, day.round}};
}

const std::array scripts{
    Script{"stays silent", [](const Day &) { return Lines(); }},
    Script{"confesses", [](const Day &) { return Lines{claims(Role::Duck)}; }},
    Script{"claims goose", [](const Day &) { return Lines{claims(Role::Goose)}; }},
    Script{"claims detective", [](const Day &) { return Lines{claims(Role::Detective)}; }},
    Script{"claims another role",
           [](const Day &day) { return Lines{claims(day.spare.value_or(Role::Dodo))}; }},
    Script{"reports a catch", catches},
    Script{"reports a catch last", catches, true},
    Script{"clears a bird", clears},
    Script{"names a bird first", names},
    Script{"names a bird last", names, true},
    Script{"accuses its flock",
           [](const Day &day) { return day.mate ? Lines{{Remark::Accuse, {day.mate}}} : Lines(); }},
    Script{"calls for a skip", [](const Day &) { return Lines{{Remark::Propose}}; }},
};

std::optional<Day> dayOf(const Game &game, Random &random)
{
    const BirdList &birds = game.birds();
    const SeatSet others = birds.living().without(trickster);
    const bool isDuck = sideOf(birds[trickster].role()) == Side::Ducks;
    const SeatSet mates = isDuck ? birds.on(Side::Ducks) & others : SeatSet{};
    if (!birds.isAlive(trickster) || (others - mates).empty())
        return std::nullopt;
    Day day{game.round(), random.among(others - mates)};
    if (!mates.empty())
        day.mate = mates.first();
    for (const Role role : Deck::of(game.setup().roles).kinds()) {
        if (sideOf(role) == Side::Geese && role != Role::Goose && role != Role::Detective)
            day.spare = role;
    }
    return day;
}

/// Returns the bird that the script has named.
std::optional<Seat> discuss(Game &game, BotSeats &bots, const Script &script, Random &random)
{
    const auto hearBots = [&] {
        while (const std::optional<Say> line = bots.nextLine(game))
            game.apply(*line);
    };
    if (script.speaksLast)
        hearBots();
    std::optional<Seat> named;
    const std::optional<Day> day = dayOf(game, random);
    for (const Statement &statement : day ? script.say(*day) : Lines()) {
        game.apply(Say{trickster, statement});
        if (statement.remark == Remark::Propose || statement.remark == Remark::FoundKiller)
            named = statement.about.target;
    }
    hearBots();
    game.apply(Proceed{});
    return named;
}

bool wins(const Deck &deck, Style style, Role role, const Script *script, std::uint64_t seed)
{
    Random random(Random(seed).next());
    Setup setup{deck.cards(), withStyle({}, style), random.next()};
    random.shuffle(setup.roles);
    std::swap(setup.roles[trickster], *std::ranges::find(setup.roles, role));
    Game game(setup);

    std::vector<std::optional<BotLevel>> levels(setup.roles.size(), BotLevel::Sharp);
    if (script)
        levels[trickster].reset();
    BotSeats bots(levels, random.next());
    BotSeats ownWits(game, BotLevel::Sharp, random.next());
    std::optional<Seat> named;
    while (!game.isOver() && game.round() <= Simulation::lastRound) {
        const Question &question = game.question();
        if (script && question.stage == Stage::Discussion)
            named = discuss(game, bots, *script, random);
        else if (question.ability && isDecoy(*question.ability))
            game.apply(Choose{*question.seat, {}});
        else if (!script || question.seat != trickster)
            game.apply(bots.nextAction(game).value());
        else if (question.ability == Ability::Vote && named && role != Role::Dodo)
            game.apply(Choose{trickster, {named}});
        else
            game.apply(ownWits.answer(game).value());
    }
    return game.isOver() && game.winner() == teamOf(game.birds()[trickster].role());
}

struct Seating {
    const char *name;
    Deck deck;
    Role role;
};

std::vector<Seating> seatings()
{
    using enum Role;
    const Deck plain{{Duck, 2}, {Detective, 1}, {Mortician, 1}, {Goose, 4}};
    const Deck dodo{{Duck, 2}, {Detective, 1}, {Goose, 4}, {Dodo, 1}};
    const Deck falcon{{Falcon, 1}, {Duck, 1}, {Detective, 1}, {Goose, 4}, {Dodo, 1}};
    const Deck small{{Duck, 1}, {Detective, 1}, {Goose, 4}};
    return {{"A duck", plain, Duck},      {"A goose", plain, Goose}, {"B duck", dodo, Duck},
            {"B dodo", dodo, Dodo},       {"C duck", falcon, Duck},  {"C dodo", falcon, Dodo},
            {"C falcon", falcon, Falcon}, {"D duck", small, Duck}};
}

double shareOfDucks(int players, const bot::Rates &played, const bot::Rates &expected, int games)
{
    const Deck deck = proposedDeck(players, Style::Party, DeckKind::First);
    int won = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Random random(Random(seed).next());
        Setup setup{deck.cards(), withStyle({}, Style::Party), random.next()};
        random.shuffle(setup.roles);
        Game game(setup);
        BotSeats bots(std::vector<std::optional<BotLevel>>(players, BotLevel::Sharp), random.next(),
                      played, expected);
        while (!game.isOver())
            game.apply(bots.nextAction(game).value());
        won += game.winner() == ducks ? 1 : 0;
    }
    return 100.0 * won / games;
}

void reportHabits(int games)
{
    const bot::Rates sharp;
    const bot::Rates never{.killerLies = 0};
    const bot::Rates always{.killerLies = 2};
    std::printf("%-8s%12s%15s%15s%15s%15s\n", "players", "ducks win, %", "never, known",
                "always, known", "never, unknown", "always, unkn.");
    for (const int players : {7, 8, 10, 12}) {
        const double usual = shareOfDucks(players, sharp, sharp, games);
        std::printf("%-8d%12.1f", players, usual);
        for (const bool isKnown : {true, false}) {
            for (const bot::Rates &habit : {never, always})
                std::printf("%+15.1f",
                            shareOfDucks(players, habit, isKnown ? habit : sharp, games) - usual);
        }
        std::printf("\n");
    }
    std::printf("\n");
}

void reportScripts(Style style, int games)
{
    const auto share = [&](const Seating &seating, const Script *script) {
        int won = 0;
        for (int seed = 1; seed <= games; ++seed)
            won += wins(seating.deck, style, seating.role, script, seed) ? 1 : 0;
        return 100.0 * won / games;
    };
    std::printf("%-22s", std::string(keyOf(style)).c_str());
    for (const Seating &seating : seatings())
        std::printf("%9s", seating.name);
    std::printf("\n%-22s", "a sharp bot wins, %");
    std::vector<double> baselines;
    for (const Seating &seating : seatings())
        std::printf("%9.0f", baselines.emplace_back(share(seating, nullptr)));
    for (const Script &script : scripts) {
        std::printf("\n%-22s", script.name);
        auto baseline = baselines.begin();
        for (const Seating &seating : seatings())
            std::printf("%+9.0f", share(seating, &script) - *baseline++);
    }
    std::printf("\n\n");
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
{
    const int games = argc > 1 ? std::atoi(argv[1]) : 500;
    const std::string part = argc > 2 ? argv[2] : "";
    if (games < 1 || (argc > 2 && part != "habits" && part != "scripts")) {
        std::fputs("Usage: trickster_benchmark [GAMES [habits|scripts]]\n", stderr);
        return 2;
    }
    try {
        if (part != "scripts")
            fowl::benchmark::reportHabits(games);
        if (part != "habits") {
            fowl::benchmark::reportScripts(fowl::Style::Classic, games);
            fowl::benchmark::reportScripts(fowl::Style::Party, games);
        }
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
    return 0;
}
