#include "setup/solo_party.h"

#include "setup/party_editor.h"

namespace fowl {

namespace {

constexpr int soloTableSize = 8;

} // namespace

Deck soloDeck(DeckKind kind, Random &random)
{
    const std::vector<Deck> decks = proposedDecks(soloTableSize, Style::Party, kind);
    return decks[random.below(static_cast<int>(decks.size()))];
}

Party soloParty(const QString &name, const Deck &deck)
{
    Party party{.players = {{.name = name.toStdString()}},
                .deck = deck,
                .rules = withStyle({}, Style::Party),
                .options = {.minTurnSeconds = 0}};
    std::ranges::copy(PartyEditor::botsFor(party, deck.size() - 1),
                      std::back_inserter(party.players));
    return party;
}

} // namespace fowl
