#pragma once

#include "model/party.h"
#include "storage/json_values.h"

#include <QJsonObject>

namespace fowl {

QJsonObject toJson(const Party &party);
/// The party need not be ready to play. Throws FileError.
Party partyFromJson(const json::Field &content);

/// The last party, as releases 1.0 and 2.0 stored it. Throws FileError.
Party readParty(const QString &path);

} // namespace fowl
