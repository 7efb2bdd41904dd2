#include "controller/party_editor.h"

#include "core/setup_check.h"
#include "model/proposed_deck.h"
#include "text/name_list.h"
#include "text/names.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

PartyEditor::PartyEditor(Party party, QObject *parent)
    : QObject(parent), m_party(std::move(party)),
      m_followsProposal(m_party.deck == proposedDeck(m_party.size()))
{
}

Advice PartyEditor::advice() const
{
    if (const QString reason = whyCannotStart(); !reason.isEmpty())
        return {Advice::Level::CannotStart, reason};
    if (m_party.size() == minPartySize)
        return {Advice::Level::Warning, tr("With three players the first killer can always win.")};
    if (firstRoundWinner({m_party.cards(), m_party.rules}) == ducks)
        return {Advice::Level::Warning, tr("The ducks can force a win in the first round.")};
    return {Advice::Level::Ready, tr("Ready for %n player(s).", nullptr, m_party.size())};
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
        if (cards.count(role) > factsOf(role).cap)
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

QString PartyEditor::addPlayer(const QString &typedName)
{
    if (m_party.size() == maxPartySize)
        return tr("The pond holds at most %1 players.").arg(maxPartySize);
    const QString name = Names::tidy(typedName);
    if (const auto problem = Names::check(name, Names::of(m_party)))
        return Names::explain(*problem);
    m_party.players.push_back({.name = name.toStdString()});
    fitDeck();
    return {};
}

PartyEditor::Leftovers PartyEditor::addPlayers(const QString &typed)
{
    const QStringList names = splitNameList(typed);
    if (names.isEmpty())
        return {.reason = Names::explain(NameProblem::Empty)};
    Leftovers left;
    for (const QString &name : names) {
        const QString problem = addPlayer(name);
        if (!problem.isEmpty())
            left.names << name;
        if (left.reason.isEmpty())
            left.reason = problem;
    }
    return left;
}

QString PartyEditor::renamePlayer(Seat seat, const QString &typedName)
{
    const QString name = Names::tidy(typedName);
    QStringList others = Names::of(m_party);
    others.removeAt(seat);
    if (const auto problem = Names::check(name, others))
        return Names::explain(*problem);
    m_party.players[seat].name = name.toStdString();
    emit changed();
    return {};
}

void PartyEditor::addBots(int count)
{
    //: Names for computer players, at least twenty, split by commas.
    const QStringList names =
        tr("Waddles,Pip,Quill,Biscuit,Puddle,Noodle,Pebble,Maple,Dumpling,Clover,Ripple,Mango,"
           "Sprout,Toffee,Bramble,Olive,Fig,Nutmeg,Willow,Peanut")
            .split(',');
    const int size = std::min(maxPartySize, m_party.size() + count);
    for (const QString &name : names) {
        if (m_party.size() < size && !Names::check(name, Names::of(m_party)))
            m_party.players.push_back({.name = name.toStdString(), .bot = BotLevel::Sharp});
    }
    fitDeck();
}

void PartyEditor::setBot(Seat seat, std::optional<BotLevel> level)
{
    m_party.players[seat].bot = level;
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
    m_party.players[seat].role = role;
    emit changed();
}

void PartyEditor::setCardCount(Role role, int count)
{
    m_followsProposal = false;
    m_party.deck.setCount(role, std::clamp(count, 0, std::min(factsOf(role).cap, maxPartySize)));
    if (role == Role::Goose)
        emit changed();
    else
        fitDeck();
}

void PartyEditor::proposeDeck()
{
    m_followsProposal = true;
    fitDeck();
}

void PartyEditor::setDealtByHand(bool byHand)
{
    m_party.dealtByHand = byHand;
    emit changed();
}

void PartyEditor::setRules(const HouseRules &rules)
{
    m_party.rules = rules;
    emit changed();
}

void PartyEditor::setOptions(const HostOptions &options)
{
    m_party.options = options;
    emit changed();
}

void PartyEditor::fitDeck()
{
    Deck &cards = m_party.deck;
    if (m_followsProposal) {
        cards = proposedDeck(m_party.size());
    } else {
        const int others = cards.size() - cards.count(Role::Goose);
        cards.setCount(Role::Goose, std::max(0, m_party.size() - others));
    }
    emit changed();
}

} // namespace fowl
