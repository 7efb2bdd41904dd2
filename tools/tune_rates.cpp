// Tunes the rates at which bots lie, by self-play, and prints them. scripts/tune-rates runs it.
//
// In each game the listeners expect the current rates, and the liars play each of them a little
// higher or lower, by lot. Every rate then takes a step toward the liars' better reply, and the
// listeners come to expect that. Where the steps settle, no change of habit pays.

#include "bots/rates.h"
#include "model/proposed_deck.h"
#include "simulation/bot_seats.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace fowl::tuning {

namespace {

using bot::Rates;

struct Knob {
    const char *name;
    float Rates::*rate;
    Side gains;
    /// A lie must be common enough that a bird who is called a liar may well be honest.
    float least = 0.05F;
    float most = 0.9F;
};

constexpr std::array knobs{
    // With five places, that is a lie after two kills in three.
    Knob{"killerLies", &Rates::killerLies, Side::Ducks, 0.05F, 0.84F},
    Knob{"keepsQuiet", &Rates::keepsQuiet, Side::Ducks},
    Knob{"frames", &Rates::frames, Side::Ducks, 0.2F},
    Knob{"poses", &Rates::poses, Side::Ducks, 0.25F},
    Knob{"posesCornered", &Rates::posesCornered, Side::Ducks},
    Knob{"catches", &Rates::catches, Side::Ducks, 0.35F},
    // Any rarer, and a duck could clear its partner by being caught in a lie about it.
    Knob{"sells", &Rates::sells, Side::Ducks, 1, 1.5F},
    Knob{"shields", &Rates::shields, Side::Ducks},
    Knob{"martyrLies", &Rates::martyrLies, Side::Itself},
    Knob{"lonerFrames", &Rates::lonerFrames, Side::Itself},
};

Setup dealFor(int number, Random &random)
{
    using enum Role;
    const std::array decks{proposedDeck(8, Style::Party, DeckKind::First),
                           Deck{{Duck, 2}, {Detective, 1}, {Mortician, 1}, {Goose, 4}},
                           Deck{{Duck, 2}, {Detective, 1}, {Goose, 4}, {Dodo, 1}}};
    // Ducks and geese alone make no game without tracks.
    const int table = number % 5;
    Setup setup{decks.at(table < 3 ? table : table - 2).cards(),
                withStyle({}, table < 3 ? Style::Party : Style::Classic), random.next()};
    random.shuffle(setup.roles);
    return setup;
}

/// For each rate, the share of wins that the liars gain by playing it higher by 1.
std::array<double, knobs.size()> slopesAt(const Rates &expected, int games, Random &random)
{
    constexpr float reach = 0.25F;
    std::array<double, knobs.size()> slopes{};
    for (int number = 0; number < games; number += 2) {
        std::array<float, knobs.size()> signs{};
        std::ranges::generate(signs, [&] { return random.chance(0.5) ? 1.0F : -1.0F; });
        const Setup setup = dealFor(number / 2, random);
        const std::uint64_t seed = random.next();
        // The same deal is played both ways, so that its luck cancels out.
        for (const float way : {1.0F, -1.0F}) {
            Rates played = expected;
            for (std::size_t index = 0; index < knobs.size(); ++index)
                played.*knobs[index].rate += way * signs[index] * reach;
            Game game(setup);
            BotSeats bots(std::vector<std::optional<BotLevel>>(setup.roles.size(), BotLevel::Sharp),
                          seed, played, expected);
            while (!game.isOver())
                game.apply(bots.nextAction(game).value());
            for (std::size_t index = 0; index < knobs.size(); ++index) {
                if (game.winner() && sideOf(game.winner()->emblem) == knobs[index].gains)
                    slopes[index] += way * signs[index] / reach / static_cast<float>(games);
            }
        }
    }
    return slopes;
}

void tune(int games)
{
    constexpr int steps = 8;
    Rates rates;
    Random random(1);
    for (int step = 0; step < steps; ++step) {
        const auto slopes = slopesAt(rates, games, random);
        for (std::size_t index = 0; index < knobs.size(); ++index) {
            const Knob &knob = knobs[index];
            const auto stride = static_cast<float>(slopes[index] * 6 / (step + 3));
            rates.*knob.rate = std::clamp(rates.*knob.rate + stride, knob.least, knob.most);
            std::fprintf(stderr, "%s %.2f (%+.0f)  ", knob.name, rates.*knob.rate,
                         100 * slopes[index]);
        }
        std::fputs("\n", stderr);
    }
    for (const Knob &knob : knobs)
        std::printf("%s %.2f\n", knob.name, rates.*knob.rate);
}

} // namespace

} // namespace fowl::tuning

int main(int argc, char **argv)
{
    if (argc != 2 || std::atoi(argv[1]) < 2) {
        std::fputs("Usage: tune_rates GAMES\n", stderr);
        return 1;
    }
    try {
        fowl::tuning::tune(std::atoi(argv[1]));
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
