#pragma once

#include "widgets/context.h"
#include "widgets/title/help_sections.h"

#include <QCoreApplication>
#include <QList>

namespace fowl {

class ArcadePage;

/// One of the games that the home page offers beside the main one.
struct ArcadeGame {
    Q_DECLARE_TR_FUNCTIONS(fowl::ArcadeGame)

public:
    /// In the current language.
    static QList<ArcadeGame> all();

    QString key; ///< What --game takes.
    QString name;
    ArcadePage *(*makePage)(const Context &context);
    HelpSections (*help)();
};

} // namespace fowl
