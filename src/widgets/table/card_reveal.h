#pragma once

#include "play/screen.h"
#include "system/clock.h"
#include "widgets/context.h"

#include <QFrame>

#include <memory>

class QAbstractButton;

namespace fowl {

namespace Ui {
class CardReveal;
}

/// The first sight of one's role. The card turns over, and says what its owner does, how they win
/// and whom they know. It stays until its button is pressed.
class CardReveal final : public QFrame
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds turnTime{800};

    /// The screen must outlive it.
    CardReveal(const Context &context, const Screen &screen);
    ~CardReveal() override;

    QAbstractButton *button() const;
    void retranslate();

signals:
    /// The card has come to rest, and the words beside it have appeared.
    void turned();

private:
    void frame();

    std::unique_ptr<Ui::CardReveal> m_ui;
    const Screen &m_screen;
    Clock &m_clock;
    std::chrono::milliseconds m_start;
    Alarm m_nextFrame;
};

} // namespace fowl
