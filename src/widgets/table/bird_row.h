#pragma once

#include "widgets/kit/sprite.h"

#include <QList>
#include <QWidget>

namespace fowl {

/// Some players' birds on a pale plate, in one row or two, with their names if they have any.
class BirdRow final : public QWidget
{
    Q_OBJECT

public:
    struct Bird {
        Sprite sprite;
        QString name;
    };

    using QWidget::QWidget;

    void setBirds(const QList<Bird> &birds);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Bird> m_birds;
};

} // namespace fowl
