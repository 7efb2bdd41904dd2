#pragma once

#include "model/seat.h"

#include <QDialog>

namespace fowl {

class GameController;

/// Asks which of the living players is meant.
class PlayerPicker final : public QDialog
{
    Q_OBJECT

public:
    PlayerPicker(const QString &question, const GameController &game, QWidget *parent);

signals:
    void picked(fowl::Seat seat);
};

} // namespace fowl
