#include "widgets/table/board/timer_panel.h"

#include "ui_timer_panel.h"
#include "widgets/theme.h"

namespace fowl {

TimerPanel::TimerPanel(QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::TimerPanel>())
{
    m_ui->setupUi(this);
    const auto offer = [this](const QPushButton *button, void (*change)(DiscussionTimer &)) {
        connect(button, &QPushButton::clicked, this, [this, change] {
            DiscussionTimer timer = m_timer;
            change(timer);
            emit timerSet(timer);
        });
    };
    offer(m_ui->pauseButton, [](DiscussionTimer &timer) { timer.setPaused(!timer.isPaused()); });
    offer(m_ui->extendButton, [](DiscussionTimer &timer) { timer.extend(); });
    offer(m_ui->offButton, [](DiscussionTimer &timer) { timer = {}; });
    offer(m_ui->nextSpeakerButton, [](DiscussionTimer &timer) { timer.passFloor(); });
    refresh();
}

TimerPanel::~TimerPanel() = default;

void TimerPanel::addButton(QPushButton *button)
{
    theme::setLook(*button, "small");
    m_ui->lowerLayout->addWidget(button);
}

void TimerPanel::setTimer(const DiscussionTimer &timer)
{
    m_timer = timer;
    refresh();
}

void TimerPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void TimerPanel::refresh()
{
    const int left = m_timer.secondsLeft();
    m_ui->timeLabel->setText(m_timer.isOn()
                                 ? QString("%1:%2").arg(left / 60).arg(left % 60, 2, 10, QChar('0'))
                                 : "-:--");
    theme::setLook(*m_ui->timeLabel, isRunningOut(m_timer) ? "alarm" : "clock");
    m_ui->pauseButton->setText(m_timer.isPaused() ? tr("Resume") : tr("Pause"));
    m_ui->pauseButton->setEnabled(left > 0);
    m_ui->offButton->setEnabled(m_timer.isOn());
    m_ui->offButton->setVisible(!m_timer.timesASpeaker());
    m_ui->nextSpeakerButton->setVisible(m_timer.timesASpeaker());
    m_ui->nextSpeakerButton->setText(m_timer.speakers().size() > 1 ? tr("Next speaker")
                                                                   : tr("Done"));
}

} // namespace fowl
