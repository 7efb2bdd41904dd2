#pragma once

#include "model/party.h"
#include "model/proposed_deck.h"

#include <QString>

namespace fowl {

/// One of the decks for a game that one person plays with bots.
Deck soloDeck(DeckKind kind, Random &random);
/// That person, in the first seat, and sharp bots in Party style. The name must pass Names::check.
Party soloParty(const QString &name, const Deck &deck);

} // namespace fowl
