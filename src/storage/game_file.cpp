#include "storage/game_file.h"

#include "model/overloaded.h"
#include "storage/json_values.h"
#include "storage/party_file.h"
#include "text/role_text.h"

#include <QDateTime>

namespace fowl {

namespace {

constexpr JsonFormat gameFormat{"fowlplay-game", 1};
constexpr json::Keys<Remark, 6> remarkKeys{
    {"claim", "found-killer", "found-harmless", "found-role", "accuse", "propose"}};

QJsonObject withPick(QJsonObject entry, const Pick &pick)
{
    if (pick.target)
        entry["target"] = *pick.target;
    if (pick.role)
        entry["role"] = RoleText::key(*pick.role);
    if (pick.points > 0)
        entry["points"] = pick.points;
    return entry;
}

QJsonObject actionToJson(const Action &action)
{
    const auto bySeat = [](const char *verb, Seat seat) {
        return QJsonObject{{"do", verb}, {"seat", seat}};
    };
    return std::visit(
        Overloaded{
            [&](const Choose &move) { return withPick(bySeat("choose", move.seat), move.pick); },
            [](Proceed) {
                return QJsonObject{{"do", "proceed"}};
            },
            [&](OpenCard move) { return bySeat("open", move.seat); },
            [&](LookAgain move) { return bySeat("look", move.seat); },
            [&](Leave move) { return bySeat("leave", move.seat); },
            [&](const Say &move) {
                QJsonObject entry = bySeat("say", move.seat);
                entry["remark"] = remarkKeys(move.statement.remark);
                return withPick(entry, move.statement.about);
            },
        },
        action);
}

Pick pickFromJson(const QJsonObject &entry)
{
    Pick pick;
    if (entry.contains("target"))
        pick.target = json::integer(entry["target"], 0, maxSeats - 1);
    if (entry.contains("role"))
        pick.role = json::role(entry["role"]);
    if (entry.contains("points"))
        pick.points = json::integer(entry["points"], 0, maxChorePoints);
    return pick;
}

Action actionFromJson(const QJsonObject &entry)
{
    const QString verb = entry["do"].toString();
    if (verb == "proceed")
        return Proceed{};
    const Seat seat = json::integer(entry["seat"], 0, maxSeats - 1);
    if (verb == "choose")
        return Choose{seat, pickFromJson(entry)};
    if (verb == "say")
        return Say{seat, {remarkKeys.read(entry["remark"]), pickFromJson(entry)}};
    if (verb == "open")
        return OpenCard{seat};
    if (verb == "look")
        return LookAgain{seat};
    json::require(verb == "leave");
    return Leave{seat};
}

QJsonObject recordToJson(const GameRecord &record)
{
    QJsonArray deal;
    for (const Role role : record.deal)
        deal << RoleText::key(role);
    QJsonArray actions;
    for (const Action &action : record.actions)
        actions << actionToJson(action);
    const QDateTime started = QDateTime::fromSecsSinceEpoch(record.startedAt).toUTC();
    return {{"started", started.toString(Qt::ISODate)},
            {"party", toJson(record.party)},
            {"deal", deal},
            {"actions", actions}};
}

GameRecord recordFromJson(const QJsonObject &content)
{
    const QDateTime started = QDateTime::fromString(content["started"].toString(), Qt::ISODate);
    json::require(!started.toUTC().toString(Qt::ISODate).isEmpty()); // It can be written again.
    GameRecord record{.startedAt = started.toSecsSinceEpoch(),
                      .party = partyFromJson(json::object(content["party"]))};
    for (const QJsonValue key : json::array(content["deal"]))
        record.deal.push_back(json::role(key));
    json::require(record.party.size() >= minPartySize &&
                  record.party.size() == std::ssize(record.deal) &&
                  Deck::of(record.deal) == Deck::of(record.party.cards()));
    for (const QJsonValue entry : json::array(content["actions"]))
        record.actions.push_back(actionFromJson(json::object(entry)));
    return record;
}

} // namespace

QByteArray serializeGame(const GameRecord &record)
{
    return gameFormat.serialize(recordToJson(record));
}

GameRecord parseGame(const QByteArray &bytes)
{
    return recordFromJson(gameFormat.parse(bytes));
}

GameRecord readGame(const QString &path)
{
    return recordFromJson(gameFormat.read(path));
}

bool writeGame(const QString &path, const GameRecord &record)
{
    return gameFormat.write(path, recordToJson(record));
}

} // namespace fowl
