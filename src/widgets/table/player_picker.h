#pragma once

#include "model/seat.h"

#include <QDialog>

namespace fowl {

struct Screen;

/// Asks which of the people at the table is meant, ghosts included.
class PlayerPicker final : public QDialog
{
    Q_OBJECT

public:
    PlayerPicker(const QString &question, const Screen &screen, QWidget *parent);

signals:
    void picked(fowl::Seat seat);
};

} // namespace fowl
