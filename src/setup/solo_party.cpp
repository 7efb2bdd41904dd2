#include "setup/solo_party.h"

#include "text/names.h"

namespace fowl {

Party soloParty(const QString &name, const Deck &deck, BotLevel level)
{
    Party party{.players = {{.name = name.toStdString()}},
                .deck = deck,
                .rules = withStyle({}, Style::Party),
                .options = {.minTurnSeconds = 0}};
    for (Player bot : Names::botsFor(party, deck.size() - 1)) {
        bot.bot = level;
        party.players.push_back(bot);
    }
    return party;
}

} // namespace fowl
