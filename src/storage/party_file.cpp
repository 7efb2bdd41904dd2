#include "storage/party_file.h"

#include "storage/json_values.h"
#include "text/names.h"
#include "text/role_text.h"

namespace fowl {

namespace {

constexpr JsonFormat partyFormat{"fowlplay-party", 1};
constexpr json::Keys<NightKind, 2> nightKeys{{"sealed", "role-order"}};
constexpr json::Keys<VoteDisplay, 4> voteKeys{{"automatic", "outcome", "counts", "named"}};
constexpr json::Keys<BotLevel, 2> botKeys{{"casual", "sharp"}};

std::vector<Player> playersFromJson(const QJsonArray &entries, bool withRoles)
{
    json::require(entries.size() <= maxPartySize);
    std::vector<Player> players;
    QStringList names;
    for (const QJsonValue entry : entries) {
        const QString name = Names::tidy(entry["name"].toString());
        json::require(name.isValidUtf16() && !Names::check(name, names));
        names << name;
        Player &player = players.emplace_back(Player{.name = name.toStdString()});
        if (withRoles)
            player.role = json::role(entry["role"]);
        if (!entry["bot"].isUndefined())
            player.bot = botKeys.read(entry["bot"]);
    }
    return players;
}

} // namespace

QJsonObject toJson(const Party &party)
{
    QJsonArray players;
    for (const Player &player : party.players) {
        QJsonObject entry{{"name", QString::fromStdString(player.name)}};
        if (party.dealtByHand)
            entry["role"] = RoleText::key(player.role);
        if (player.bot)
            entry["bot"] = botKeys(*player.bot);
        players << entry;
    }
    QJsonObject deck;
    for (const Role role : party.deck.kinds())
        deck[RoleText::key(role)] = party.deck.count(role);
    return {
        {"players", players},
        {"deck", deck},
        {"dealtByHand", party.dealtByHand},
        {"killLimit", party.rules.killLimit},
        {"night", nightKeys(party.rules.night)},
        {"votes", voteKeys(party.rules.votes)},
        {"chores", party.rules.chores},
        {"openVote", party.options.openVote},
        {"minTurnSeconds", party.options.minTurnSeconds},
        {"discussionSeconds", party.options.discussionSeconds},
    };
}

Party partyFromJson(const QJsonObject &content)
{
    Party party;
    party.dealtByHand = json::boolean(content["dealtByHand"]);
    party.players = playersFromJson(json::array(content["players"]), party.dealtByHand);
    const QJsonObject deck = json::object(content["deck"]);
    for (const QString &key : deck.keys())
        party.deck.setCount(json::role(key), json::integer(deck[key], 0, maxPartySize));
    party.rules = {
        .killLimit = json::integer(content["killLimit"], 1, maxSeats),
        .night = nightKeys.read(content["night"]),
        .votes = voteKeys.read(content["votes"]),
        .chores = content.contains("chores") && json::boolean(content["chores"]),
    };
    party.options = {
        .minTurnSeconds = json::integer(content["minTurnSeconds"], 0, 60),
        .discussionSeconds = json::integer(content["discussionSeconds"], 0, 3600),
        .openVote = json::boolean(content["openVote"]),
    };
    return party;
}

Party readParty(const QString &path)
{
    return partyFromJson(json::object(partyFormat.read(path).value("party")));
}

bool writeParty(const QString &path, const Party &party)
{
    return partyFormat.write(path, {{"party", toJson(party)}});
}

} // namespace fowl
