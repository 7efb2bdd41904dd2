#pragma once

#include <QDialog>

namespace fowl {

class GameController;

/// Tells the last person at a table of bots that they are out, and asks how they want to go on.
/// The bots wait for the answer.
class OutDialog final : public QDialog
{
    Q_OBJECT

public:
    OutDialog(GameController &game, QWidget *parent);
};

} // namespace fowl
