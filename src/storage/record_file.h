#pragma once

#include "model/personal_record.h"

#include <QString>

namespace fowl {

/// Empty if the file cannot be used: it holds nothing that the finished games do not.
RecordIndex readRecords(const QString &path);
bool writeRecords(const QString &path, const RecordIndex &index);

} // namespace fowl
