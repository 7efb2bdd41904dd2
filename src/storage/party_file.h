#pragma once

#include "model/party.h"

#include <QJsonObject>

namespace fowl {

QJsonObject toJson(const Party &party);
/// The party need not be ready to play. Throws FileError.
Party partyFromJson(const QJsonObject &content);

/// Throws FileError.
Party readParty(const QString &path);
bool writeParty(const QString &path, const Party &party);

} // namespace fowl
