#pragma once

#include <QList>
#include <QString>

#include <utility>

namespace fowl {

/// A page of help: headings, each with its plain text.
using HelpSections = QList<std::pair<QString, QString>>;

} // namespace fowl
