#include "storage/party_file.h"

#include "storage/json_mapping.h"
#include "text/names.h"

namespace fowl {

namespace {

constexpr JsonFormat partyFormat{"fowlplay-party", 2};
constexpr json::Keys<NightKind, 4> nightKeys{{"sealed", "role-order", "tracks", "one-lap"}};
constexpr json::Keys<VoteDisplay, 4> voteKeys{{"automatic", "outcome", "counts", "named"}};
constexpr json::Keys<CaseLength, 3> lengthKeys{{"by-table", "short", "full"}};
constexpr json::Keys<BotLevel, 2> botKeys{{"casual", "sharp"}};

struct WeatherForm {
    static QJsonValue write(Weather weather)
    {
        return QJsonObject{{"places", weather.places}, {"fog", weather.fog}};
    }

    static Weather read(const json::Field &field)
    {
        return {field["places"].integer(Weather::fewestPlaces, int(allPlaces.size())),
                field["fog"].integer(0, 100)};
    }
};

/// A new rule is one optional field: off in the files from before it, and left out while it is off.
void mapRules(auto &file, auto &rules)
{
    file.field("killLimit", rules.killLimit, json::Range{1, maxSeats});
    file.field("night", rules.night, nightKeys);
    file.field("votes", rules.votes, voteKeys);
    file.optionalField("chores", rules.chores, json::Flag{});
    file.optionalField("pointing", rules.pointing, json::Flag{});
    file.optionalField("gentleFirstNight", rules.gentleFirstNight, json::Flag{});
    file.optionalField("ghosts", rules.ghosts, json::Flag{});
    file.optionalField("dawnCheck", rules.dawnCheck, json::Flag{});
    file.optionalField("runoff", rules.runoff, json::Flag{});
    file.optionalField("countsInSecret", rules.countsInSecret, json::Flag{});
    file.optionalField("length", rules.length, lengthKeys);
    file.optionalField("newsAtDawn", rules.newsAtDawn, json::Flag{});
    file.optionalField("weather", rules.weather, WeatherForm{});
}

void mapChoices(auto &file, auto &party)
{
    file.field("dealtByHand", party.dealtByHand, json::Flag{});
    file.field("minTurnSeconds", party.options.minTurnSeconds, json::Range{0, 60});
    file.field("discussionSeconds", party.options.discussionSeconds, json::Range{0, 3600});
    file.optionalField("case", party.caseKey, json::Text{});
}

void mapPlayer(auto &file, auto &player, bool withRole)
{
    if (withRole)
        file.field("role", player.role, json::RoleKey{});
    file.optionalField("bot", player.bot, botKeys);
    file.optionalField("plumage", player.plumage, json::PlumageForm{});
    file.optionalField("person", player.person, json::Text{});
}

HouseRules rulesFromJson(const json::Field &party)
{
    // Version 1 has them among the party's other fields.
    const bool standApart = party.version() > 1;
    json::Reader reader(standApart ? party["rules"] : party);
    HouseRules rules;
    mapRules(reader, rules);
    if (standApart)
        reader.refuseOtherFields();
    // The first release's name for pointing.
    if (party["openVote"].exists() && party["openVote"].boolean())
        rules.pointing = true;
    return rules;
}

std::vector<Player> playersFromJson(const json::Field &list, bool withRoles)
{
    std::vector<Player> players;
    QStringList names;
    for (const json::Field &entry : list.items()) {
        if (names.size() == maxPartySize)
            list.refuse(FileError::tr("There can be at most %1 players.").arg(maxPartySize));
        const QString name = Names::tidy(entry["name"].text());
        if (const auto problem = Names::check(name, names))
            entry["name"].refuse(Names::explain(*problem));
        names << name;
        json::Reader reader(entry);
        mapPlayer(reader, players.emplace_back(Player{.name = name.toStdString()}), withRoles);
    }
    return players;
}

} // namespace

QJsonObject toJson(const Party &party)
{
    QJsonArray players;
    for (const Player &player : party.players) {
        json::Writer writer;
        mapPlayer(writer, player, party.dealtByHand);
        QJsonObject entry = writer.object();
        entry["name"] = QString::fromStdString(player.name);
        players << entry;
    }
    json::Writer rules;
    mapRules(rules, party.rules);
    json::Writer choices;
    mapChoices(choices, party);

    QJsonObject content = choices.object();
    content["players"] = players;
    content["deck"] = json::DeckForm::write(party.deck);
    content["rules"] = rules.object();
    return content;
}

Party partyFromJson(const json::Field &content)
{
    Party party;
    party.rules = rulesFromJson(content);
    json::Reader reader(content);
    mapChoices(reader, party);
    party.players = playersFromJson(content["players"], party.dealtByHand);
    party.deck = json::DeckForm::read(content["deck"]);
    return party;
}

Party readParty(const QString &path)
{
    return partyFromJson(json::Field(partyFormat.read(path))["party"]);
}

} // namespace fowl
