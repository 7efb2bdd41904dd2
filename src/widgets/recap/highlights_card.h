#pragma once

#include "model/record.h"

#include <QImage>

namespace fowl {

/// The winner, who was who, the turning points and the awards, as a picture for a phone's screen.
/// Its text under the key "Description" says the same in words.
QImage highlightsCard(const Recap &recap);

} // namespace fowl
