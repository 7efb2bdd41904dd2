#include "widgets/table/board/timer_panel.h"

#include "play/discussion_timer.h"
#include "ui_timer_panel.h"

namespace fowl {

TimerPanel::TimerPanel(DiscussionTimer &timer, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::TimerPanel>()), m_timer(timer)
{
    m_ui->setupUi(this);
    connect(m_ui->pauseButton, &QPushButton::clicked, this,
            [this] { m_timer.setPaused(!m_timer.isPaused()); });
    connect(m_ui->extendButton, &QPushButton::clicked, &timer, &DiscussionTimer::extend);
    connect(m_ui->offButton, &QPushButton::clicked, &timer, &DiscussionTimer::turnOff);
    connect(m_ui->nextSpeakerButton, &QPushButton::clicked, &timer, &DiscussionTimer::passFloor);
    connect(&timer, &DiscussionTimer::changed, this, &TimerPanel::refresh);
    refresh();
}

TimerPanel::~TimerPanel() = default;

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
    m_ui->pauseButton->setText(m_timer.isPaused() ? tr("Resume") : tr("Pause"));
    m_ui->pauseButton->setEnabled(left > 0);
    m_ui->offButton->setEnabled(m_timer.isOn());
    m_ui->offButton->setVisible(!m_timer.timesASpeaker());
    m_ui->nextSpeakerButton->setVisible(m_timer.timesASpeaker());
    m_ui->nextSpeakerButton->setText(m_timer.speakers().size() > 1 ? tr("Next speaker")
                                                                   : tr("Done"));
}

} // namespace fowl
