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
    PartyEditor table(Party{.players = {{.name = name.toStdString()}}});
    table.addBots(soloTableSize - 1);
    return {.players = table.party().players,
            .deck = soloDeck(kind),
            .rules = withStyle({}, Style::Party),
            .options = {.minTurnSeconds = 0}};
}

} // namespace fowl
