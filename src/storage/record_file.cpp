#include "storage/record_file.h"

#include "storage/json_mapping.h"

namespace fowl {

namespace {

constexpr JsonFormat recordFormat{"fowlplay-records", 1};
/// Far from what an int holds, so that no sum overflows.
constexpr json::Range recordCount{0, 10'000'000};

PersonalRecord personalRecordFromJson(const json::Field &content)
{
    PersonalRecord record;
    const json::Field roles = content["roles"];
    for (const QString &key : roles.keys()) {
        record.byRole[json::RoleKey::named(key, roles)] = {recordCount.read(roles[key]["games"]),
                                                           recordCount.read(roles[key]["wins"])};
    }
    for (const json::Field &award : content["awards"].items()) {
        const auto kind = static_cast<AwardKind>(award["kind"].integer(0, UINT8_MAX));
        record.awards[kind] = recordCount.read(award["times"]);
    }
    return record;
}

QJsonObject personalRecordToJson(const PersonalRecord &record)
{
    QJsonObject roles;
    for (const auto &[role, results] : record.byRole)
        roles[RoleText::key(role)] = QJsonObject{{"games", results.games}, {"wins", results.wins}};
    QJsonArray awards;
    for (const auto &[kind, times] : record.awards)
        awards << QJsonObject{{"kind", static_cast<int>(kind)}, {"times", times}};
    return {{"roles", roles}, {"awards", awards}};
}

} // namespace

RecordIndex readRecords(const QString &path)
try {
    const json::Field content(recordFormat.read(path));
    RecordIndex index;
    for (const json::Field &name : content["games"].items())
        index.games.insert(name.text().toStdString());
    for (const json::Field &entry : content["people"].items())
        index.records[json::Text::read(entry["person"])] = personalRecordFromJson(entry);
    return index;
} catch (const FileError &) {
    return {};
}

bool writeRecords(const QString &path, const RecordIndex &index)
{
    QJsonArray games;
    for (const std::string &name : index.games)
        games << QString::fromStdString(name);
    QJsonArray people;
    for (const auto &[person, record] : index.records) {
        QJsonObject entry = personalRecordToJson(record);
        entry["person"] = json::Text::write(person);
        people << entry;
    }
    return recordFormat.write(path, {{"games", games}, {"people", people}});
}

} // namespace fowl
