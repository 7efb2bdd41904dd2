#include "setup/solo_party.h"

#include "setup/party_editor.h"

namespace fowl {

namespace {

constexpr int soloTableSize = 8;

} // namespace

Deck soloDeck(DeckKind kind)
{
    return proposedDeck(soloTableSize, Style::Party, kind);
}

Party soloParty(const QString &name, DeckKind kind)
{
    Party party{.players = {{.name = name.toStdString()}},
                .deck = soloDeck(kind),
                .rules = withStyle({}, Style::Party),
                .options = {.minTurnSeconds = 0}};
    std::ranges::copy(PartyEditor::botsFor(party, soloTableSize - 1),
                      std::back_inserter(party.players));
    return party;
}

} // namespace fowl
