#pragma once

#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class TimerPanel;
}
class DiscussionTimer;

/// The discussion's clock, and the buttons that pause it, extend it, turn it off or end a turn.
class TimerPanel : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit TimerPanel(DiscussionTimer &timer, QWidget *parent = nullptr);
    ~TimerPanel() override;

private:
    void retranslate() override;
    void refresh();

    std::unique_ptr<Ui::TimerPanel> m_ui;
    DiscussionTimer &m_timer;
};

} // namespace fowl
