#pragma once

#include <QDialog>

namespace fowl {

struct Screen;

/// Tells the last person at a table of bots that they are out, and asks how they want to go on.
class OutDialog final : public QDialog
{
    Q_OBJECT

public:
    OutDialog(const Screen &screen, QWidget *parent);

signals:
    void rolesWanted();
    void endWanted();
};

} // namespace fowl
