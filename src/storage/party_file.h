#pragma once

#include "model/party.h"
#include "storage/json_values.h"

#include <QJsonObject>

namespace fowl {

QJsonObject toJson(const Party &party);
/// The party need not be ready to play. Throws FileError.
Party partyFromJson(const json::Field &content);

/// Throws FileError.
Party readParty(const QString &path);
bool writeParty(const QString &path, const Party &party);

} // namespace fowl
