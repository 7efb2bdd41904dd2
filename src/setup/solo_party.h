#pragma once

#include "model/party.h"

#include <QString>

namespace fowl {

/// One person, in the first seat, and a bot for each other card, in Party style. The name must pass
/// Names::check.
Party soloParty(const QString &name, const Deck &deck, BotLevel level = BotLevel::Sharp);

} // namespace fowl
