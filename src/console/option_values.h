#pragma once

#include "model/style.h"

#include <QCoreApplication>

namespace fowl {

/// Reads what subcommands take. Each throws ConsoleError if the text is no such value.
class OptionValues
{
    Q_DECLARE_TR_FUNCTIONS(fowl::OptionValues)

public:
    static qint64 number(const QString &option, const QString &text, qint64 lowest, qint64 highest);
    static Style style(const QString &text);
};

} // namespace fowl
