#pragma once

#include "model/party.h"

#include <QAbstractButton>

namespace fowl {

/// A player's bird that can be clicked.
class BirdButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit BirdButton(QWidget *parent = nullptr);

    void setPlumage(Plumage plumage);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Plumage m_plumage;
};

} // namespace fowl
