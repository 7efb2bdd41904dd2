#include "setup/party_editor.h"

#include "core/setup_check.h"
#include "library/enrolment.h"
#include "model/overloaded.h"
#include "model/short_case.h"
#include "text/names.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

namespace {

/// With as many plain geese as fill the table.
Deck withGeeseFor(Deck deck, int players)
{
    const int others = deck.size() - deck.count(Role::Goose);
    deck.setCount(Role::Goose, std::max(0, players - others));
    return deck;
}

bool isOwn(const DeckChoice &choice)
{
    return std::holds_alternative<OwnDeck>(choice);
}

} // namespace

PartyEditor::PartyEditor(Party party, const DeckChoice &choice, Entropy entropy, QObject *parent)
    : QObject(parent), m_entropy(std::move(entropy))
{
    open(std::move(party), choice);
}

void PartyEditor::open(Party party, const DeckChoice &choice)
{
    m_party = std::move(party);
    for (Seat seat = 0; seat < m_party.size(); ++seat)
        m_party.players[seat].plumage = m_party.plumageOf(seat);

    m_choice = choice;
    if (m_party.dealtByHand && isSurprise())
        m_choice = OwnDeck();
    m_lastProposal = isOwn(m_choice) ? DeckKind::First : m_choice;
    m_hasGivenRoles = m_party.dealtByHand && deck() == m_party.deck;
    if (!isOwn(m_choice) && std::ranges::count(decksOnOffer(), m_party.deck) == 0)
        fitDeck();
    else
        deal();
}

void PartyEditor::readyForNextGame()
{
    if (m_choice == DeckChoice(DeckKind::Wild))
        fitDeck();
    m_party = m_party.withoutSecrets();
    emit changed();
}

bool PartyEditor::isSurprise() const
{
    return m_choice == DeckChoice(SurpriseDeck());
}

Party PartyEditor::partyToPlay()
{
    Party party = m_party;
    if (isSurprise())
        party.deck = drawSurprise();
    return party;
}

Advice PartyEditor::advice() const
{
    if (const QString reason = whyCannotStart(); !reason.isEmpty())
        return {Advice::Level::CannotStart, reason};
    if (const QString flaw = warning(); !flaw.isEmpty())
        return {Advice::Level::Warning, flaw};
    return {Advice::Level::Ready, outlook()};
}

QString PartyEditor::outlook() const
{
    QString ready = tr("Ready for %n player(s).", nullptr, m_party.size());
    if (m_party.rules.night == NightKind::RoleOrder)
        return ready + ' ' + tr("The moderator takes no seat, so leave that name out.");
    if (isSurprise() || !wantsShortCase(m_party.rules, m_party.size()))
        return ready;
    QStringList idle;
    for (const Role role : rolesNeedingFullGame(deck()))
        idle << RoleText::name(role);
    if (idle.isEmpty())
        return tr("A short case for %1: two nights, one vote, and nobody is ever out.")
            .arg(m_party.size());
    return fill(tr("This will be a full game, since a short case has no use for: %1"),
                {Names::brief(idle)});
}

int PartyEditor::comfortableSize() const
{
    constexpr int forShortCase = 4;
    return wantsShortCase(m_party.rules, forShortCase) ? forShortCase : largestSmallTable + 1;
}

QString PartyEditor::warning() const
{
    if (m_party.options.minTurnSeconds == 0 && m_party.people().size() > 1) {
        return tr("The least time per turn is 0, so a quick turn gives a plain goose away. "
                  "Raise it under More.");
    }
    const std::optional<Team> winner = firstRoundWinner({m_party.cards(), m_party.rules});
    if (winner && m_party.size() == minPartySize)
        return tr("With three players the first killer can always win.");
    return winner && !isSurprise() ? tr("The ducks can force a win in the first round.")
                                   : QString();
}

QString PartyEditor::whyCannotStart() const
{
    if (m_party.size() < minPartySize)
        return tr("Add %n more player(s) to start.", nullptr, minPartySize - m_party.size());
    const Deck cards = deck();
    if (cards.size() != m_party.size()) {
        return tr("The deck has %n card(s) for %1 players.", nullptr, cards.size())
            .arg(m_party.size());
    }
    for (const Role role : allRoles) {
        const RoleFacts &facts = factsOf(role);
        if (facts.comesIn > 1 && cards.count(role) != 0 && cards.count(role) != facts.comesIn)
            return fill(tr("The %1 comes as one pair."), {RoleText::name(role)});
        if (cards.count(role) > facts.cap)
            return fill(tr("A game can have only one %1."), {RoleText::name(role)});
    }

    const Setup setup{m_party.cards(), m_party.rules};
    const std::optional<Team> winner = winnerAtStart(setup);
    if (winner == geese)
        return tr("The geese would win at once. Add a duck or a falcon.");
    if (winner == ducks)
        return tr("The ducks would win at once. They must be fewer than the other birds.");
    return findProblem(setup) ? tr("The rules do not allow this setup.") : QString();
}

QString PartyEditor::checkName(const QString &name, std::optional<Seat> seat) const
{
    QStringList others = Names::asTyped(m_party);
    if (seat && others.takeAt(*seat) == name)
        return {};
    const std::optional<NameProblem> problem = Names::checkNew(name, others);
    return problem ? Names::explain(*problem) : QString();
}

QString PartyEditor::addPlayer(const QString &typedName)
{
    const QString name = Names::tidy(typedName);
    const QString problem = checkName(name);
    return problem.isEmpty() ? join({.name = name.toStdString()}) : problem;
}

QString PartyEditor::seatPerson(const Person &person, Seat seat)
{
    if (std::ranges::count(m_party.players, person.name, &Player::name) > 0)
        return Names::explain(NameProblem::Taken);
    return join({.name = person.name, .plumage = person.plumage, .person = person.id}, seat);
}

QString PartyEditor::join(Player player, Seat seat)
{
    if (m_party.size() == maxPartySize)
        return tr("The pond holds at most %1 players.").arg(maxPartySize);
    std::vector<Plumage> worn;
    worn.reserve(m_party.players.size());
    for (Seat other = 0; other < m_party.size(); ++other)
        worn.push_back(m_party.plumageOf(other));
    player.plumage = player.plumage.value_or(plumageUnlike(worn));
    m_party.players.insert(m_party.players.begin() + std::min(seat, m_party.size()),
                           std::move(player));
    fitDeck();
    return {};
}

QString PartyEditor::renamePlayer(Seat seat, const QString &typedName)
{
    const QString name = Names::tidy(typedName);
    if (QString problem = checkName(name, seat); !problem.isEmpty())
        return problem;
    m_party.players[seat].name = name.toStdString();
    emit changed();
    return {};
}

void PartyEditor::addBots(int count)
{
    for (const Player &bot : Names::botsFor(m_party, count))
        join(bot);
}

void PartyEditor::setBot(Seat seat, std::optional<BotLevel> level)
{
    m_party.players[seat].bot = level;
    emit changed();
}

void PartyEditor::setPlayers(std::vector<Player> players)
{
    m_party.players = std::move(players);
    emit changed();
}

void PartyEditor::removePlayer(Seat seat)
{
    m_party.players.erase(m_party.players.begin() + seat);
    fitDeck();
}

void PartyEditor::swapPlayers(Seat a, Seat b)
{
    std::swap(m_party.players[a], m_party.players[b]);
    emit changed();
}

void PartyEditor::assignRole(Seat seat, Role role)
{
    m_choice = OwnDeck();
    m_hasGivenRoles = true;
    m_party.players[seat].role = role;
    fitDeck();
}

void PartyEditor::setCardCount(Role role, int count)
{
    const RoleFacts &facts = factsOf(role);
    m_choice = OwnDeck();
    count = std::clamp(count, 0, std::min(facts.cap, maxPartySize));
    m_party.deck.setCount(role, count - count % facts.comesIn);
    if (role == Role::Goose)
        emit changed();
    else
        fitDeck();
}

void PartyEditor::setDeck(const Deck &deck)
{
    m_choice = OwnDeck();
    m_hasGivenRoles = false;
    m_party.deck = deck;
    fitDeck();
}

void PartyEditor::chooseDeck(const DeckChoice &choice)
{
    m_choice = m_lastProposal = choice;
    if (isSurprise())
        setDealtByHand(false);
    fitDeck();
}

void PartyEditor::setDealtByHand(bool byHand)
{
    if (byHand == m_party.dealtByHand)
        return;
    m_party = m_party.withoutSecrets();
    m_party.dealtByHand = byHand;
    if (byHand && isSurprise()) { // The moderator has to see it.
        m_party.deck = drawSurprise();
        m_choice = OwnDeck();
    }
    m_hasGivenRoles = false;
    deal();
    emit dealingChosen(byHand);
}

void PartyEditor::setStyle(Style style)
{
    setRules(withStyle(m_party.rules, style));
}

void PartyEditor::setRules(const HouseRules &rules)
{
    const bool isOtherStyle = closestStyle(rules) != closestStyle(m_party.rules);
    m_party.rules = rules;
    if (isOtherStyle && !isOwn(m_choice))
        fitDeck();
    else
        emit changed();
}

void PartyEditor::setOptions(const HostOptions &options)
{
    m_party.options = options;
    emit changed();
}

std::vector<Deck> PartyEditor::decksOnOffer() const
{
    const int players = m_party.size();
    const Style style = closestStyle(m_party.rules);
    return std::visit(
        Overloaded{[&](DeckKind kind) { return proposedDecks(players, style, kind); },
                   [&](Theme theme) { return std::vector{themedDeck(theme, players, style)}; },
                   [&](SurpriseDeck) { return proposedDecks(players, style, DeckKind::First); },
                   [&](OwnDeck) {
                       return std::vector{m_hasGivenRoles ? deck()
                                                          : withGeeseFor(m_party.deck, players)};
                   }},
        m_choice);
}

Deck PartyEditor::drawSurprise()
{
    Random random(m_entropy());
    return surpriseDeck(m_party.size(), closestStyle(m_party.rules), random);
}

void PartyEditor::fitDeck()
{
    m_hasGivenRoles = m_hasGivenRoles && isOwn(m_choice);
    std::vector<Deck> decks = decksOnOffer();
    if (decks.size() > 1) {
        std::erase(decks, m_party.deck);
        Random(m_entropy()).shuffle(decks);
    }
    m_party.deck = decks.front();
    deal();
}

void PartyEditor::deal()
{
    if (m_party.dealtByHand && !m_hasGivenRoles) {
        std::vector<Role> cards = m_party.deck.cards();
        Random(m_entropy()).shuffle(cards);
        cards.resize(m_party.players.size(), Role::Goose);
        for (Seat seat = 0; seat < m_party.size(); ++seat)
            m_party.players[seat].role = cards[seat];
        m_party.deck = deck();
    }
    emit changed();
}

} // namespace fowl
