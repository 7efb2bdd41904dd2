#include "secrecy/twins.h"

#include "core/replay.h"
#include "core/visibility.h"
#include "model/short_case.h"
#include "support/parties.h"
#include "support/random_play.h"

#include <algorithm>
#include <functional>
#include <map>

namespace fowl::test {

namespace {

class TwinSearch
{
public:
    TwinSearch(std::uint64_t seed, int maxPlayers, Style style)
        : m_random(seed), m_twins{.seed = seed}
    {
        Setup setup = randomSetup(m_random, 4, maxPlayers);
        setup.rules = withStyle(setup.rules, style);
        setup.rules.chores = m_random.chance(0.1);
        setup.rules.pointing |= m_random.chance(0.15);
        if (style == Style::Party && seed % 5 == 0)
            makeShortCase(setup);
        Party party = partyDealtByHand(setup.roles, setup.rules).withoutSecrets();
        party.dealtByHand = false;
        party.options.minTurnSeconds = m_random.below(5);
        m_twins.games.fill({.party = party, .deal = setup.roles, .seed = setup.seed});
        m_twins.stops.push_back({0, 0});
    }

    std::optional<Twins> run()
    {
        constexpr std::size_t mostLaps = 12;
        // The first tracks must lead to one place in both games, which few deals allow.
        constexpr int mostDeals = 4;
        for (int deals = 0; deals < mostDeals; ++deals) {
            redeal();
            if (deal(0) == deal(1) || !addLap())
                continue;
            while (m_twins.stops.size() <= mostLaps && !replay(m_twins.games[0])->isOver()) {
                if (!addLap())
                    break;
            }
            return m_twins;
        }
        return std::nullopt;
    }

private:
    using Picker = std::function<Pick(const Game &)>;

    std::vector<Role> &deal(int game) { return m_twins.games[game].deal; }
    std::vector<Action> &actions(int game) { return m_twins.games[game].actions; }

    /// A deck drawn from all roles is hardly ever one for a short case.
    void makeShortCase(Setup &setup)
    {
        std::vector<Role> cards(allRoles.begin(), allRoles.end());
        std::erase_if(cards,
                      [](Role role) { return !fitsShortCase(role) || factsOf(role).comesIn > 1; });
        m_random.shuffle(cards);
        const auto isDuck = [](Role role) { return sideOf(role) == Side::Ducks; };
        setup.roles = {*std::ranges::find_if(cards, isDuck), geese.emblem};
        std::erase_if(cards, isDuck);
        setup.roles.insert(setup.roles.end(), cards.begin(), cards.begin() + 1 + m_random.below(4));
        setup.rules.chores = false;
        setup.rules.length = CaseLength::Short;
    }

    void redeal()
    {
        const BirdList birds(deal(0));
        const Seat witness = m_random.among(birds.all());
        m_witnesses = {witness};
        const SeatView view = seatView(*replay(m_twins.games[0]), witness);
        for (const Flockmate &mate : view.flock)
            m_witnesses.insert(mate.seat);
        // A flock that hides a mimic must look the same whichever of them it is.
        if (view.isFlockVeiled)
            m_witnesses = {witness};
        const SeatSet veiled =
            view.isFlockVeiled
                ? (birds.on(Side::Ducks) | birds.with(Status::PassesForDuck)).without(witness)
                : SeatSet{};

        m_cardCameFrom.resize(birds.size());
        for (const SeatSet group : {m_witnesses, veiled, birds.all() - m_witnesses - veiled}) {
            std::vector<Seat> sources(group.begin(), SeatSet::end());
            if (group != m_witnesses)
                m_random.shuffle(sources);
            auto source = sources.begin();
            for (const Seat seat : group) {
                m_cardCameFrom[seat] = *source++;
                deal(1)[seat] = deal(0)[m_cardCameFrom[seat]];
            }
        }
    }

    /// Plays a random lap in the first game, and looks for one with the same news in the second.
    bool addLap()
    {
        for (int lap = 0; lap < 8; ++lap) {
            const std::unique_ptr<Game> first = replay(m_twins.games[0]);
            const SeatSet living = first->birds().living();
            if (living.empty())
                return false;
            const Seat scapegoat = m_random.among(living);
            const std::optional<Action> intervention = randomIntervention(living);
            m_picks.clear();
            playLap(*first, intervention, [&](const Game &game) { return lead(game, scapegoat); });

            for (int attempt = 0; attempt < 12; ++attempt) {
                const std::unique_ptr<Game> second = replay(m_twins.games[1]);
                playLap(*second, intervention,
                        [&](const Game &game) { return follow(game, attempt); });
                if (first->log() == second->log() && first->isDecided() == second->isDecided()) {
                    actions(0) = first->actions();
                    actions(1) = second->actions();
                    m_twins.stops.push_back({actions(0).size(), actions(1).size()});
                    return true;
                }
            }
        }
        return false;
    }

    std::optional<Action> randomIntervention(SeatSet living)
    {
        if (m_random.chance(0.1))
            return LookAgain{m_random.among(living)};
        if (m_random.chance(0.05))
            return Leave{m_random.among(living)};
        return std::nullopt;
    }

    /// From one public page to the next.
    void playLap(Game &game, const std::optional<Action> &intervention, const Picker &pick)
    {
        if (!game.question().seat)
            game.apply(Proceed{});
        if (intervention)
            game.apply(*intervention);
        while (const std::optional<Seat> seat = game.question().seat) {
            if (!game.question().ability || game.apply(Choose{*seat, pick(game)}).refusal)
                game.apply(randomAnswer(game, m_random));
        }
    }

    Pick lead(const Game &game, Seat scapegoat)
    {
        const Step step = game.question().step;
        Pick pick = randomPick(game, m_random);
        // Left to chance, the nights would be massacres and the votes ties.
        if (step == Step::Ballot && game.birds().isAlive(scapegoat) && m_random.chance(0.6))
            pick = {scapegoat};
        else if (game.question().stage == Stage::Night && step != Step::Alibi &&
                 m_random.chance(0.5))
            pick = {};
        if (pick.role && Deck::of(deal(0)).count(*pick.role) == 0)
            pick.role = deal(0).front(); // A card offers only the roles of the deck.
        pick.points = 0; // Nobody works at the chores when the games are played on screen.
        return m_picks[{*game.question().seat, step}] = pick;
    }

    /// The orders go with the cards in the first attempt, stay with the seats in the second, and
    /// are mixed after that.
    Pick follow(const Game &game, int attempt)
    {
        const Seat seat = *game.question().seat;
        const Step step = game.question().step;
        const bool isOpen = game.question().isPublic() || step == Step::Alibi;
        if (isOpen || m_witnesses.contains(seat))
            return m_picks[{seat, step}];

        Seat source = attempt == 0 ? m_cardCameFrom[seat] : seat;
        if (attempt > 1 && m_random.chance(0.7))
            source = m_random.among(game.birds().all());
        Pick pick = m_picks[{source, step}];
        if (stepOf(*game.question().ability) == Step::Guess && !pick.role)
            return {}; // A card takes no guess without its role.
        if (pick.target && pick.role == deal(0)[*pick.target])
            pick.role = deal(1)[*pick.target];
        return pick;
    }

    Random m_random;
    Twins m_twins;
    SeatSet m_witnesses;
    std::vector<Seat> m_cardCameFrom; ///< By seat of the second game, the seat of the first.
    std::map<std::pair<Seat, Step>, Pick> m_picks; ///< Of the first game's lap.
};

} // namespace

std::optional<Twins> findTwins(std::uint64_t seed, int maxPlayers, Style style)
{
    return TwinSearch(seed, maxPlayers, style).run();
}

} // namespace fowl::test
