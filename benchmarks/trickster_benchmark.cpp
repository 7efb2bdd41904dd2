// Plays against sharp bots as a regular would, and looks for what gives them away or beats them.
//
//     trickster_benchmark [GAMES [habits|tells|pleas|openings]]

#include "bots/mind.h"
#include "core/visibility.h"
#include "model/proposed_deck.h"
#include "simulation/bot_seats.h"
#include "simulation/simulation.h"
#include "text/deck_text.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

namespace fowl::benchmark {

namespace {

using enum Role;

constexpr Seat trickster = 0;

struct Table {
    Style style;
    Deck deck;
    std::optional<Role> role; ///< The trickster's.

    void print() const
    {
        std::printf("%s, %s%s%s\n", keyOf(style).data(), qPrintable(DeckText::write(deck)),
                    role ? ", as a " : "", role ? factsOf(*role).key.data() : "");
    }

    /// The same seed gives the same deal, so two ways to play meet the same luck.
    Setup deal(int seed) const
    {
        Random random(Random(seed).next());
        Setup setup{deck.cards(), withStyle({}, style), random.next()};
        random.shuffle(setup.roles);
        if (role)
            std::swap(setup.roles[trickster], *std::ranges::find(setup.roles, *role));
        return setup;
    }
};

Deck usualDeck()
{
    return {{Duck, 2}, {Detective, 1}, {Mortician, 1}, {Goose, 4}};
}

Deck firstDeck(int players)
{
    return proposedDeck(players, Style::Party, DeckKind::First);
}

double percent(int part, int whole)
{
    return 100.0 * part / std::max(1, whole);
}

template <class Test>
void playUntil(Game &game, BotSeats &bots, Test isThere)
{
    while (!game.isOver() && game.round() <= Simulation::lastRound && !isThere())
        game.apply(bots.nextAction(game).value());
}

void playOut(Game &game, BotSeats &bots)
{
    playUntil(game, bots, [] { return false; });
}

void hearOut(Game &game, BotSeats &bots)
{
    while (const std::optional<Say> line = bots.nextLine(game))
        game.apply(*line);
}

/// Ducks who never or always lie about where they killed, against geese who know it or do not.
void reportHabits(int games)
{
    const bot::Rates sharp;
    const bot::Rates never{.killerLies = 0};
    const bot::Rates always{.killerLies = 2};
    std::printf("%-8s%12s%15s%15s%15s%15s\n", "players", "ducks win, %", "never, known",
                "always, known", "never, unknown", "always, unkn.");
    for (const int players : {3, 4, 5, 6, 7, 8, 10, 12}) {
        const Table table{Style::Party, firstDeck(players)};
        const auto share = [&](const bot::Rates &played, const bot::Rates &expected) {
            int won = 0;
            for (int seed = 1; seed <= games; ++seed) {
                Game game(table.deal(seed));
                BotSeats bots(std::vector<std::optional<BotLevel>>(players, BotLevel::Sharp), seed,
                              played, expected);
                playOut(game, bots);
                won += game.winner() == ducks ? 1 : 0;
            }
            return percent(won, games);
        };
        const double usual = share(sharp, sharp);
        std::printf("%-8d%12.1f%+15.1f%+15.1f%+15.1f%+15.1f\n", players, usual,
                    share(never, never) - usual, share(always, always) - usual,
                    share(never, sharp) - usual, share(always, sharp) - usual);
    }
}

/// Who says and votes what on the first day.
class Tells
{
public:
    void watch(const Game &game)
    {
        const auto note = [&](Seat seat, const std::string &kind) {
            ++m_kinds[kind].all;
            m_kinds[kind].byLiars += sideOf(game.setup().roles[seat]) != Side::Geese ? 1 : 0;
        };
        const std::span<const Event> day = game.index().eventsOf(1, game.log());
        for (const auto &[seat, line] : eventsOfKind<Said>(day)) {
            note(
                seat,
                "remark " + std::to_string(int(line.remark)) + ", " +
                    reasonKeys.at(int(line.grounds.reason)) +
                    (line.about.role ? ", " + std::string(factsOf(*line.about.role).key) : "") +
                    (line.about.target == seat || line.grounds.other == seat ? ", of itself" : ""));
        }
        for (const VoteHeld &vote : eventsOfKind<VoteHeld>(day)) {
            for (const auto &[voter, target] : vote.ballots) {
                const std::string outcome = !vote.exiled   ? "nobody"
                                            : vote.wasDuck ? "a duck"
                                                           : "no duck";
                const char *kind = !target                 ? "a skip"
                                   : target == voter       ? "a ballot for itself"
                                   : target == vote.exiled ? "a ballot with the rest"
                                                           : "a dissent";
                if (voter != vote.exiled)
                    note(voter, kind + (", as " + outcome + " goes"));
            }
        }
    }

    void print(int fewest) const
    {
        std::multimap<double, std::string, std::greater<>> ranked;
        for (const auto &[kind, count] : m_kinds) {
            if (count.all >= fewest)
                ranked.emplace(percent(count.byLiars, count.all),
                               kind + " (" + std::to_string(count.all) + ')');
        }
        for (int shown = 0; const auto &[share, kind] : ranked) {
            if (++shown <= 2 || share > 80)
                std::printf("  %3.0f%% a duck's or a lone role's: %s\n", share, kind.c_str());
        }
    }

private:
    struct Count {
        int all = 0;
        int byLiars = 0;
    };
    std::map<std::string, Count> m_kinds;
};

/// A kind of line or ballot is common if it comes once in fifty games.
void reportTells(int games)
{
    for (const Style style : allStyles) {
        for (const DeckKind kind : allDeckKinds) {
            for (const Deck &deck : proposedDecks(8, style, kind)) {
                const Table table{style, deck};
                Tells tells;
                int unanimous = 0;
                int exiles = 0;
                for (int seed = 1; seed <= games; ++seed) {
                    Game game(table.deal(seed));
                    BotSeats bots(game, BotLevel::Sharp, seed);
                    std::optional<Seat> exiled;
                    std::map<Seat, std::optional<Seat>> ballots;
                    while (!exiled && !game.isOver() && game.round() <= Simulation::lastRound) {
                        const Action action = bots.nextAction(game).value();
                        if (game.question().stage == Stage::Night)
                            ballots.clear();
                        else if (game.question().ability == Ability::Vote)
                            ballots[*game.question().seat] = std::get<Choose>(action).pick.target;
                        for (const VoteHeld &vote :
                             eventsOfKind<VoteHeld>(game.apply(action).events))
                            exiled = vote.exiled;
                    }
                    tells.watch(game);
                    exiles += exiled ? 1 : 0;
                    unanimous += exiled && std::ranges::all_of(ballots, [&](const auto &ballot) {
                                     return ballot.first == exiled || ballot.second == exiled;
                                 });
                }
                table.print();
                std::printf("  %3.0f%% of first exiles are unanimous\n",
                            percent(unanimous, exiles));
                tells.print(games / 50);
            }
        }
    }
}

/// A silent goose lets three birds gather against it, and then shows its most telling fact or not.
/// Nothing if that never comes about.
std::optional<bool> isExiledUnderBandwagon(const Table &table, int seed, bool pleads)
{
    Game game(table.deal(seed));
    std::vector<std::optional<BotLevel>> levels(table.deck.size(), BotLevel::Sharp);
    levels[trickster].reset();
    BotSeats others(levels, seed);
    BotSeats ownWits(game, BotLevel::Sharp, seed);
    bool isAtBay = false;
    while (!game.isOver() && game.birds().isAlive(trickster)) {
        if (isAtBay && game.question().stage == Stage::Verdict)
            return false;
        if (game.question().stage == Stage::Discussion) {
            hearOut(game, others);
            const PublicView view = publicView(game);
            const std::vector<Statement> facts = bot::argumentsOpenTo(trickster, view);
            const auto telling = std::ranges::find_if(facts, [](const Statement &fact) {
                return (fact.remark == Remark::Accuse || fact.about.target == trickster) &&
                       std::abs(bot::weightOf(fact.grounds.reason)) >= bot::tellingWeight;
            });
            const bot::TableMind mind(view, 0);
            isAtBay = mind.talk().isInDanger(trickster) &&
                      mind.talk().backers(trickster).size() >= 3 && telling != facts.end();
            if (isAtBay && pleads)
                game.apply(Say{trickster, *telling});
            hearOut(game, others);
        }
        game.apply((game.question().seat == trickster ? ownWits : others).nextAction(game).value());
    }
    return isAtBay ? std::optional(!game.birds().isAlive(trickster)) : std::nullopt;
}

void reportPleas(int games)
{
    for (const Table &table :
         {Table{Style::Party, firstDeck(8), Goose}, Table{Style::Party, firstDeck(5), Goose},
          Table{Style::Classic, usualDeck(), Goose}}) {
        int cases = 0;
        int ifSilent = 0;
        int ifPleading = 0;
        for (int seed = 1; seed <= games; ++seed) {
            if (const std::optional<bool> isExiled = isExiledUnderBandwagon(table, seed, false)) {
                ++cases;
                ifSilent += *isExiled ? 1 : 0;
                ifPleading += isExiledUnderBandwagon(table, seed, true) == true ? 1 : 0;
            }
        }
        table.print();
        std::printf(
            "  Of %d bandwagons, %.0f%% exile it if it is silent, and %.0f%% if it shows a fact\n",
            cases, percent(ifSilent, cases), percent(ifPleading, cases));
    }
}

/// One step of an opening.
struct Gambit {
    enum class Aim : std::uint8_t { Nobody, Stranger, Mate, Itself };

    const char *name;
    std::optional<Remark> remark; ///< With none, it lets the others speak first.
    Aim aim = Aim::Nobody;
    std::optional<Role> role{};
    bool isSlanted = false; ///< A sighting at the tracks, or a line with its best fact.
};
using Opening = std::vector<Gambit>;

std::vector<Gambit> gambitsAt(const Table &table)
{
    using enum Remark;
    std::vector<Gambit> gambits{
        {"waits"}, {"skip", Propose}, {"own fact", Vouch, Gambit::Aim::Itself, {}, true}};
    for (const Role role : table.deck.kinds())
        gambits.push_back({factsOf(role).key.data(), Claim, {}, role});
    for (const auto aim : {Gambit::Aim::Stranger, Gambit::Aim::Mate}) {
        if (aim == Gambit::Aim::Mate && table.role != Duck)
            continue;
        gambits.insert(gambits.end(), {{"accuses", Accuse, aim},
                                       {"fact against", Accuse, aim, {}, true},
                                       {"vouches for", Vouch, aim}});
        if (table.deck.count(Detective) > 0)
            gambits.insert(gambits.end(),
                           {{"catches", FoundKiller, aim}, {"clears", FoundHarmless, aim}});
        if (table.style == Style::Party)
            gambits.insert(gambits.end(),
                           {{"backs", Spotted, aim}, {"frames", Spotted, aim, {}, true}});
    }
    return gambits;
}

void play(const Gambit &gambit, Game &game, BotSeats &bots, int seed)
{
    const PublicView view = publicView(game);
    const bool isDuck = game.birds()[trickster].role() == Duck;
    const SeatSet mates =
        (isDuck ? game.birds().on(Side::Ducks) & view.living : SeatSet{}).without(trickster);
    const std::array<SeatSet, 4> aims{
        SeatSet{}, view.living.without(trickster) - mates, mates, {trickster}};
    Statement line{gambit.remark.value_or(Remark::Propose), {.role = gambit.role}};
    if (const SeatSet birds = aims.at(std::size_t(gambit.aim)); !birds.empty())
        line.about.target = Random(seed).among(birds);
    if (line.remark == Remark::Spotted && line.about.target) {
        line.about.place =
            gambit.isSlanted
                ? view.thisRound<TracksFound>().at(0).place
                : view.thisRound<AlibisGiven>().at(0).places.placeOf(*line.about.target);
    } else if (gambit.isSlanted) {
        const std::vector<Statement> facts = bot::argumentsOpenTo(trickster, view);
        const auto best = std::ranges::find_if(facts, [&](const Statement &fact) {
            return fact.remark == line.remark &&
                   aims.at(std::size_t(gambit.aim)).contains(*fact.about.target);
        });
        line = best == facts.end() ? line : *best;
    }
    if (gambit.remark)
        game.apply(Say{trickster, line});
    else
        hearOut(game, bots);
}

/// After the opening, a sharp bot takes the seat over.
double shareWith(const Opening &opening, const Table &table, int firstSeed, int games)
{
    int won = 0;
    for (int seed = firstSeed; seed < firstSeed + games; ++seed) {
        Game game(table.deal(seed));
        BotSeats bots(game, BotLevel::Sharp, seed);
        playUntil(game, bots, [&] { return game.question().stage == Stage::Discussion; });
        for (const Gambit &gambit : game.isOver() ? Opening() : opening)
            play(gambit, game, bots, seed);
        playOut(game, bots);
        won += game.winner() == teamOf(*table.role) ? 1 : 0;
    }
    return percent(won, games);
}

/// A beam search over openings of up to three steps. The best of each length then plays fresh
/// deals, since the games that chose it flatter it.
void searchOpenings(const Table &table, int games)
{
    constexpr std::size_t beam = 3;
    constexpr int freshSeed = 1'000'000;
    const double usual = shareWith({}, table, freshSeed, games);
    table.print();
    std::vector<Opening> kept(1);
    for (int length = 1; length <= 3; ++length) {
        std::multimap<double, Opening, std::greater<>> ranked;
        for (const Opening &begun : kept) {
            for (const Gambit &gambit : gambitsAt(table)) {
                Opening opening = begun;
                opening.push_back(gambit);
                ranked.emplace(shareWith(opening, table, 1, std::max(1, games / 8)), opening);
            }
        }
        kept.clear();
        for (auto next = ranked.begin(); kept.size() < beam; ++next)
            kept.push_back(next->second);
        std::printf("  %+5.1f on %.0f%%:", shareWith(kept.front(), table, freshSeed, games) - usual,
                    usual);
        for (const Gambit &gambit : kept.front())
            std::printf(" [%s%s]", gambit.name, gambit.aim == Gambit::Aim::Mate ? " its mate" : "");
        std::printf("\n");
    }
}

void reportOpenings(int games)
{
    const Deck withDodo{{Duck, 2}, {Detective, 1}, {Goose, 4}, {Dodo, 1}};
    searchOpenings({Style::Party, firstDeck(8), Duck}, games);
    searchOpenings({Style::Party, firstDeck(8), Goose}, games);
    searchOpenings({Style::Classic, usualDeck(), Goose}, games);
    for (const Style style : {Style::Party, Style::Classic}) {
        searchOpenings({style, usualDeck(), Duck}, games);
        searchOpenings({style, withDodo, Duck}, games);
        searchOpenings({style, withDodo, Dodo}, games);
    }
}

} // namespace

} // namespace fowl::benchmark

int main(int argc, char **argv)
{
    using namespace fowl::benchmark;
    try {
        const std::map<std::string, void (*)(int)> parts{{"habits", reportHabits},
                                                         {"tells", reportTells},
                                                         {"pleas", reportPleas},
                                                         {"openings", reportOpenings}};
        const int games = argc > 1 ? std::atoi(argv[1]) : 2000;
        if (games < 1 || (argc > 2 && !parts.contains(argv[2]))) {
            std::fputs("Usage: trickster_benchmark [GAMES [habits|tells|pleas|openings]]\n",
                       stderr);
            return 2;
        }
        for (const auto &[name, report] : parts) {
            if (argc <= 2 || name == argv[2])
                report(games);
        }
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
    return 0;
}
