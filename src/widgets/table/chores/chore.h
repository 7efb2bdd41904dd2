#pragma once

#include <QWidget>

#include <chrono>

namespace fowl {

/// A small game that ends a night turn. It is never told its player's role.
class Chore : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString instructions() const = 0;
    /// Earned so far, from 0 to maxChorePoints.
    virtual int points() const = 0;
    virtual void advance(std::chrono::milliseconds) {}
};

} // namespace fowl
