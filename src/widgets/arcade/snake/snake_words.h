#pragma once

#include "arcade/snake/ponds.h"

#include <QCoreApplication>

namespace fowl::snake {

/// The names of the snakes, their keys and the ponds.
class SnakeWords
{
    Q_DECLARE_TR_FUNCTIONS(fowl::snake::SnakeWords)

public:
    static QString colour(int player);
    static QString keys(int player);
    static QString name(Pond pond);
};

} // namespace fowl::snake
