#pragma once

#include "widgets/kit/scale.h"
#include "widgets/pond/pond_layout.h"
#include "widgets/pond/seating.h"

namespace fowl {

/// Paints a line beside its speaker, where it hides least of the pond.
void paintSpeechBubble(QPainter &painter, Scale scale, const PondLayout &layout,
                       const Seating::Speech &speech);

} // namespace fowl
