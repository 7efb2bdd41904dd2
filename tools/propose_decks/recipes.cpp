#include "recipes.h"

#include "core/setup_check.h"
#include "model/short_case.h"

#include <algorithm>

namespace fowl::decks {

namespace {

using enum Role;

/// Puts one deck together by lot.
class Dealer
{
public:
    Dealer(const Order &order, Random &random) : m_order(order), m_random(random) {}

    std::optional<Draft> deal()
    {
        m_draft.weather = m_order.weather;
        if (m_order.recipe == static_cast<int>(DeckKind::First))
            dealFirst();
        else if (m_order.recipe == static_cast<int>(DeckKind::Mixed))
            dealMixed();
        else if (m_order.recipe == static_cast<int>(DeckKind::Wild))
            dealWild();
        else
            dealTheme(allThemes.at(m_order.recipe - allDeckKinds.size()));
        if (room() < 0)
            return std::nullopt;
        add(Goose, room());
        return m_draft;
    }

private:
    int players() const { return m_order.players; }
    bool isShort() const { return m_order.isShort(); }
    int room() const { return players() - m_draft.deck.size(); }
    int upTo(int most) { return m_random.below(most + 1); }

    void add(Role role, int count = 1, double blemishEach = 0)
    {
        if (isShort() && !fitsShortCase(role))
            return;
        m_draft.deck.setCount(role, m_draft.deck.count(role) + count * factsOf(role).comesIn);
        m_draft.blemish += count * blemishEach;
    }

    Role oneOf(std::initializer_list<Role> roles)
    {
        return roles.begin()[m_random.below(static_cast<int>(roles.size()))];
    }

    /// Up to about a third of the table.
    int flockSize() { return 1 + m_random.below((players() + 1) / 3); }

    void fillFlock() { add(Duck, std::max(0, flockSize() - m_draft.deck.count(Side::Ducks))); }

    void dealFirst()
    {
        fillFlock();
        if (m_order.style == Style::Party) {
            add(Detective, upTo(players() / 5), 0.06);
            chooseWeather();
            return;
        }
        // Without tracks, somebody has to bring the clues.
        const int detectives = upTo(1 + players() / 4);
        add(Detective, detectives, 0.03);
        const Role extra = oneOf({Goose, Mortician, Mortician, Doctor, Professional, Framer});
        add(extra, 1, extra == Goose ? 0 : 0.03);
        m_draft.blemish += detectives == 0 ? 0.4 : 0;
    }

    /// Best is a place for every three birds, and a fog that lets most looks through.
    void chooseWeather()
    {
        const int places =
            std::clamp((players() + 2) / 3, Weather::fewestPlaces, int(allPlaces.size()));
        const int more = m_random.below(3) - 1;
        // Three birds need more fog than is fun, or the duck has no chance.
        const int fog = 30 + 5 * m_random.below(players() == 3 ? 9 : 7);
        m_draft.weather = {std::clamp(places + more, Weather::fewestPlaces, int(allPlaces.size())),
                           fog};
        m_draft.blemish += 0.1 * std::abs(more) + 0.005 * std::abs(fog - 45);
    }

    void dealMixed()
    {
        constexpr double colour = -0.05;
        add(Assassin, players() >= 7 ? upTo(1) : 0, colour);
        // An assassin is never the only duck.
        add(Duck);
        fillFlock();
        add(Detective, upTo(1), colour);
        add(Mortician, upTo(1), colour);
        add(Dodo, upTo(1), colour);
        add(Falcon, upTo(1), colour);
        add(Detective, upTo(players() / 6), 0.04);
        m_draft.blemish += 0.15 * std::max(0, 3 - static_cast<int>(m_draft.deck.kinds().size()));
    }

    void dealWild()
    {
        // Each deck for a table has another lone role, and so has the next size of table.
        constexpr std::array loners{Dodo, Vulture, Cuckoo, Falcon, Parrot, Pigeon};
        if (isShort()) {
            add(oneOf({Dodo, Cuckoo}), upTo(1));
        } else if (players() >= 8 || upTo(1) == 1) {
            const Role due = loners[(players() + 2 * m_order.taken.size()) % loners.size()];
            const Role drawn = loners[m_random.below(int(loners.size()))];
            add(drawn, 1, drawn == due ? 0 : 0.08);
        }
        std::vector flock{Assassin, Spy, Professional, Silencer, Framer, Recruiter, Duck};
        std::erase_if(flock, [this](Role role) { return isShort() && !fitsShortCase(role); });
        m_random.shuffle(flock);
        for (const Role role : std::span(flock).first(flockSize()))
            add(role);

        std::array helpers{Detective, Mortician, Sheriff,    Vigilante, Bodyguard, Canadian,
                           Doctor,    Tracker,   Politician, Avenger,   Mimic,     Lover};
        m_random.shuffle(helpers);
        const int plain = std::max(0, players() / 4 - upTo(1));
        for (const Role role : helpers) {
            if (room() - factsOf(role).comesIn >= plain)
                add(role);
        }
        add(Detective, std::max(0, room() - players() / 4));
        for (const Deck &other : m_order.taken) {
            for (const Role role : other.kinds())
                m_draft.blemish += m_draft.deck.count(role) > 0 ? 0.4 / players() : 0;
        }
    }

    void dealTheme(Theme theme)
    {
        for (const Role role : signatureOf(theme))
            add(role);
        const Role extra = oneOf({Professional, Recruiter});
        add(extra, m_draft.deck.count(extra) == 0 ? upTo(1) : 0, 0.04);
        fillFlock();
        add(Detective, upTo(1 + players() / 6), 0.015);
        for (const Role helper : {Mortician, Doctor})
            add(helper, m_draft.deck.count(helper) == 0 ? upTo(1) : 0, 0.025);
    }

    const Order &m_order;
    Random &m_random;
    Draft m_draft;
};

bool hasWork(Role role, const Deck &deck)
{
    const int specialGeese = deck.count(Side::Geese) - deck.count(Goose);
    switch (role) {
    case Detective:
        return deck.count(Status::Predator) > deck.count(Status::LooksHarmless);
    case Professional:
    case Framer:
        return deck.count(Detective) > 0;
    case Mimic:
        return deck.count(Side::Ducks) + deck.count(Recruiter) > 1;
    case Recruiter:
        return deck.count(Goose) > 0;
    case Assassin:
    case Spy:
        return specialGeese > 0;
    case Mortician:
        return specialGeese + deck.count(Side::Itself) > deck.count(Mortician);
    default:
        return true;
    }
}

bool isSound(const Draft &draft, const Order &order)
{
    const Setup setup{draft.deck.cards(), withStyle({}, order.style)};
    return draft.deck.count(Side::Geese) + (order.isShort() ? 1 : 0) >
               draft.deck.count(Side::Ducks) &&
           std::ranges::count(order.taken, draft.deck) == 0 &&
           std::ranges::all_of(draft.deck.kinds(),
                               [&](Role role) { return hasWork(role, draft.deck); }) &&
           !findProblem(setup) && !firstRoundWinner(setup);
}

} // namespace

bool Order::isShort() const
{
    return recipe < std::ssize(allDeckKinds) && wantsShortCase(withStyle({}, style), players);
}

std::vector<Draft> draftsFor(const Order &order)
{
    constexpr int tries = 600;
    Random random(order.players * recipeCount + order.recipe + (order.taken.size() << 16U));
    std::vector<Draft> drafts;
    for (int count = 0; count < tries; ++count) {
        const std::optional<Draft> draft = Dealer(order, random).deal();
        const auto isSame = [&](const Draft &old) {
            return old.deck == draft->deck && old.weather == draft->weather;
        };
        if (draft && std::ranges::none_of(drafts, isSame) && isSound(*draft, order))
            drafts.push_back(*draft);
    }
    return drafts;
}

} // namespace fowl::decks
