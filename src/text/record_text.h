#pragma once

#include "model/personal_record.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// A person's record in words.
class RecordText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::RecordText)

public:
    /// All games, the awards, and then each side with its roles, from the most played.
    static QStringList lines(const PersonalRecord &record);

private:
    static QString results(PersonalRecord::Results results);
};

} // namespace fowl
