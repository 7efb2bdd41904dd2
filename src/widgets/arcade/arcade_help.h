#pragma once

#include "widgets/title/help_sections.h"

#include <QCoreApplication>

namespace fowl {

/// What "How to play" shows inside each arcade game.
class ArcadeHelp
{
    Q_DECLARE_TR_FUNCTIONS(fowl::ArcadeHelp)

public:
    static HelpSections wordRain();
    static HelpSections snake();

private:
    static HelpSections shared();
};

} // namespace fowl
