#include "storage/game_file.h"

#include "model/overloaded.h"
#include "model/proposed_deck.h"
#include "model/reason.h"
#include "storage/json_mapping.h"
#include "storage/party_file.h"
#include "text/card_text.h"

#include <QDateTime>

namespace fowl {

namespace {

constexpr JsonFormat gameFormat{"fowlplay-game", 3};
constexpr json::Range seatRange{0, maxSeats - 1};
constexpr json::Range pointRange{0, maxChorePoints};
constexpr json::Range roundRange{0, 1000000};
constexpr json::Keys<Remark, 16> remarkKeys{{"claim", "spotted", "fogged", "found-killer",
                                             "found-harmless", "found-active", "found-idle",
                                             "found-role", "accuse", "propose", "vouch", "deny",
                                             "ask-why", "ask-role", "retract", "insist"}};

/// As text, since a JSON number cannot hold all its digits.
struct SeedText {
    static QJsonValue write(std::uint64_t seed) { return QString::number(qulonglong(seed)); }

    static quint64 read(const json::Field &field)
    {
        bool isNumber = false;
        const quint64 seed = field.text().toULongLong(&isNumber);
        if (!isNumber)
            field.refuse(FileError::tr("It must be a whole number, in quotes."));
        return seed;
    }
};

struct AbilityKey {
    static QJsonValue write(Ability ability)
    {
        return QString::fromStdString(std::string(factsOf(ability).key));
    }

    static Ability read(const json::Field &field)
    {
        const std::optional<Ability> ability = abilityWithKey(field.text().toStdString());
        if (!ability)
            field.refuseWord(field.text());
        return *ability;
    }
};

/// The word for a kind of action. A new kind needs one here, and its fields in mapAction().
struct Verb {
    const char *word;
    Action blank;
};

constexpr std::array verbs{
    Verb{"choose", Choose{}},      Verb{"proceed", Proceed{}}, Verb{"open", OpenCard{}},
    Verb{"look", LookAgain{}},     Verb{"leave", Leave{}},     Verb{"say", Say{}},
    Verb{"take-back", TakeBack{}},
};
static_assert(verbs.size() == std::variant_size_v<Action>, "every action needs a verb");

struct VerbKey {
    static QJsonValue write(const Action &action)
    {
        const auto kindOf = [](const Verb &verb) { return verb.blank.index(); };
        return std::ranges::find(verbs, action.index(), kindOf)->word;
    }

    static Action read(const json::Field &field)
    {
        const QString word = field.text();
        for (const Verb &verb : verbs) {
            if (word == QLatin1String(verb.word))
                return verb.blank;
        }
        field.refuseWord(word);
    }
};

void mapPick(auto &file, Pick &pick)
{
    file.optionalField("target", pick.target, seatRange);
    file.optionalField("role", pick.role, json::RoleKey{});
    file.optionalField("points", pick.points, pointRange);
    file.optionalField("place", pick.place, json::PlaceKey{});
}

void mapStatement(auto &file, Statement &statement)
{
    file.field("remark", statement.remark, remarkKeys);
    mapPick(file, statement.about);
    file.optionalField("night", statement.night, roundRange);
    Grounds &grounds = statement.grounds;
    file.optionalField("reason", grounds.reason, json::Keys<Reason, reasonKeys.size()>{reasonKeys});
    file.optionalField("reasonSeat", grounds.other, seatRange);
    file.optionalField("reasonRole", grounds.role, json::RoleKey{});
    file.optionalField("reasonRound", grounds.round, roundRange);
    file.optionalField("reasonPlace", grounds.place, json::PlaceKey{});
}

void mapAction(auto &file, Action &action)
{
    file.field("do", action, VerbKey{});
    std::visit(Overloaded{
                   [&](Choose &choice) {
                       file.field("seat", choice.seat, seatRange);
                       file.optionalField("ability", choice.ability, AbilityKey{});
                       mapPick(file, choice.pick);
                   },
                   [](Proceed &) {},
                   [&](OpenCard &open) { file.field("seat", open.seat, seatRange); },
                   [&](LookAgain &look) { file.field("seat", look.seat, seatRange); },
                   [&](Leave &leave) { file.field("seat", leave.seat, seatRange); },
                   [&](Say &say) {
                       file.field("seat", say.seat, seatRange);
                       mapStatement(file, say.statement);
                   },
                   [&](TakeBack &again) { file.field("seat", again.seat, seatRange); },
               },
               action);
}

struct CountForm {
    static QJsonValue write(int count) { return count; }
    static int read(const json::Field &field) { return roundRange.read(field); }
};

constexpr auto mapBallot = [](auto &file, auto &ballot) {
    file.field("seat", ballot.voter, seatRange);
    file.optionalField("target", ballot.target, seatRange);
};
using BallotForm = json::ObjectForm<Ballot, mapBallot>;

constexpr auto mapNight = [](auto &file, auto &night) {
    file.optionalField("calls", night.calls, roundRange);
    file.optionalField("told", night.told, roundRange);
    file.optionalField("openings", night.openings, roundRange);
    file.optionalField("isOver", night.isOver, json::Flag{});
    file.optionalField("kills", night.kills, json::ListForm<BallotForm>{});
    file.optionalField("undo", night.undo, json::ListForm<CountForm>{});
};

struct BallotsForm {
    static QJsonValue write(const Ballots &ballots)
    {
        QJsonArray entries;
        for (const auto &[voter, target] : ballots)
            entries << BallotForm::write({voter, target});
        return entries;
    }

    static Ballots read(const json::Field &field)
    {
        Ballots ballots;
        for (const auto &[voter, target] : json::ListForm<BallotForm>::read(field))
            ballots[voter] = target;
        return ballots;
    }
};

void mapBookmarks(auto &file, auto &bookmarks)
{
    file.optionalField("chorePoints", bookmarks.chorePoints, pointRange);
    file.optionalField("moderator", bookmarks.night, json::ObjectForm<NightBookmark, mapNight>{});
    file.optionalField("enteredBallots", bookmarks.ballots, BallotsForm{});
    file.optionalField("talkSeconds", bookmarks.talkSeconds, roundRange);
}

QJsonObject recordToJson(const GameRecord &record)
{
    QJsonArray actions;
    for (Action action : record.actions) {
        json::Writer writer;
        mapAction(writer, action);
        actions << writer.object();
    }
    const QDateTime started = QDateTime::fromSecsSinceEpoch(record.startedAt).toUTC();
    json::Writer bookmarks;
    mapBookmarks(bookmarks, record.bookmarks);
    QJsonObject content = bookmarks.object();
    content["started"] = started.toString(Qt::ISODate);
    content["party"] = toJson(record.party);
    content["deal"] = json::ListForm<json::RoleKey>::write(record.deal);
    content["actions"] = actions;
    if (record.seed != 0)
        content["seed"] = SeedText::write(record.seed);
    return content;
}

qint64 timeFromJson(const json::Field &field)
{
    const QDateTime time = QDateTime::fromString(field.text(), Qt::ISODate);
    if (time.toUTC().toString(Qt::ISODate).isEmpty()) // It has to be written again.
        field.refuse(FileError::tr("It must be a time such as 2025-03-01T19:30:00Z."));
    return time.toSecsSinceEpoch();
}

std::vector<Role> dealFromJson(const json::Field &field, const Party &party)
{
    std::vector<Role> deal = json::ListForm<json::RoleKey>::read(field);
    if (party.size() != std::ssize(deal))
        field.refuse(FileError::tr("It must have one role for each player."));
    if (Deck::of(deal) != Deck::of(party.cards()))
        field.refuse(FileError::tr("Its roles are not those of the party's deck."));
    return deal;
}

/// Before version 3 the falcon's ballot was always a skip, and version 1 could enter ballots in
/// public without naming the voters.
void keepOldCount(HouseRules &rules, const json::Field &party)
{
    rules.countsInSecret = rules.pointing;
    if (party.version() > 1 && party["rules"]["pointing"].exists() && rules.pointing)
        rules.votes = VoteDisplay::Named;
}

GameRecord recordFromJson(const json::Field &content)
{
    GameRecord record;
    record.startedAt = timeFromJson(content["started"]);
    record.party = partyFromJson(content["party"]);
    if (content.version() < 3)
        keepOldCount(record.party.rules, content["party"]);
    if (record.party.size() < minPartySize) {
        content["party"]["players"].refuse(
            FileError::tr("A game needs at least %1 players.").arg(minPartySize));
    }
    HouseRules &rules = record.party.rules;
    if (rules.night == NightKind::Tracks && !rules.weather) // Only a file written by hand has none.
        rules.weather = proposedWeather(record.party.size());
    record.deal = dealFromJson(content["deal"], record.party);
    for (const json::Field &entry : content["actions"].items()) {
        json::Reader reader(entry);
        mapAction(reader, record.actions.emplace_back());
    }
    json::Reader reader(content);
    mapBookmarks(reader, record.bookmarks);
    reader.optionalField("seed", record.seed, SeedText{});
    return record;
}

} // namespace

QByteArray serializeGame(const GameRecord &record)
{
    return gameFormat.serialize(recordToJson(record));
}

GameRecord parseGame(const QByteArray &bytes)
{
    return recordFromJson(json::Field(gameFormat.parse(bytes)));
}

GameRecord readGame(const QString &path)
{
    return recordFromJson(json::Field(gameFormat.read(path)));
}

bool writeGame(const QString &path, const GameRecord &record)
{
    return gameFormat.write(path, recordToJson(record));
}

FileError illegalGame(const std::optional<RefusedAction> &refused)
{
    const QString detail =
        refused ? QString("actions[%1]: ").arg(refused->index) + CardText::explain(refused->refusal)
                : "deal: " + FileError::tr("No game can begin with these roles.");
    return FileError(FileError::Kind::Illegal, detail);
}

} // namespace fowl
