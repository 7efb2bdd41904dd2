#pragma once

#include "play/discussion_timer.h"
#include "widgets/kit/translated.h"

#include <QPushButton>

#include <memory>

namespace fowl {

namespace Ui {
class TimerPanel;
}

/// The discussion's clock, and the buttons that pause it, extend it, turn it off or end a turn.
class TimerPanel : public Translated<QWidget>
{
    Q_OBJECT

public:
    static constexpr int lastSeconds = 10;
    static bool isRunningOut(const DiscussionTimer &timer)
    {
        return timer.isOn() && timer.secondsLeft() <= lastSeconds;
    }

    explicit TimerPanel(QWidget *parent = nullptr);
    ~TimerPanel() override;

    /// Puts one more button beside the clock.
    void addButton(QPushButton *button);
    void setTimer(const DiscussionTimer &timer);

signals:
    void timerSet(const fowl::DiscussionTimer &timer);

private:
    void retranslate() override;
    void refresh();

    std::unique_ptr<Ui::TimerPanel> m_ui;
    DiscussionTimer m_timer;
};

} // namespace fowl
