#pragma once

#include "play/screen.h"

#include <QWidget>

namespace fowl {

/// Takes a witness's sighting in one click. It has a box named seenN for each other bird of a
/// night, with a button for each place, named by its key, and one named fog.
class SightingGrid final : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// False if the witness can have seen nobody in that night.
    bool offer(const Screen &screen, Seat witness, int night);

signals:
    void sighted(const fowl::Statement &sighting);

private:
    QWidget *makeBox(const Screen &screen, Seat seen, int night, int iconSize);
};

} // namespace fowl
