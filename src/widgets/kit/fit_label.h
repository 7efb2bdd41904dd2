#pragma once

#include "widgets/kit/fitted_text.h"

#include <QLabel>

namespace fowl {

/// A label for plain text that shrinks the text to its own size, and never asks for a size to suit
/// the text. So nothing is clipped, and no layout moves with what a card says.
class FitLabel : public QLabel
{
    Q_OBJECT

public:
    explicit FitLabel(QWidget *parent = nullptr);

    FittedText fitted() const;

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace fowl
