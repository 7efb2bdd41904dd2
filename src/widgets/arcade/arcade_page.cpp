#include "widgets/arcade/arcade_page.h"

#include "controller/best_scores.h"
#include "ui_arcade_page.h"
#include "widgets/arcade/score_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/tab_order.h"

#include <QApplication>

namespace fowl {

ArcadePage::ArcadePage(const Context &context)
    : Page(Scene::Night), m_ui(std::make_unique<Ui::ArcadePage>()), m_context(context),
      m_nextFrame(context.clock)
{
    m_ui->setupUi(this);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, [this] { enter(State::Running); });
    connect(m_ui->leaveButton, &QPushButton::clicked, this, &ArcadePage::closed);
}

ArcadePage::~ArcadePage() = default;

QAbstractButton *ArcadePage::mainButton() const
{
    return isPaused() ? m_ui->resumeButton : nullptr;
}

void ArcadePage::interrupt(Interruption why)
{
    if (isRunning())
        enter(State::Paused);
    else if (isPaused() && why == Interruption::Escape)
        enter(State::Running);
}

void ArcadePage::install(QWidget *options, QWidget *field)
{
    m_field = field;
    m_ui->optionsLayout->addWidget(options);
    m_ui->fieldLayout->insertWidget(0, field);
    restart();
    // Tab enters the page at the field, so whatever came before that would be out of its reach.
    tabInLayoutOrder({field, m_ui->pausePanel, m_ui->sidePanel});
}

void ArcadePage::restart()
{
    begin();
    retranslate();
    enter(State::Running);
}

void ArcadePage::finish(const Ending &ending)
{
    enter(State::Finished);
    const std::optional<int> place = m_context.scores.record(modeKey(), ending.score.value_or(0));
    retranslate();
    auto *dialog = new ScoreDialog(ending.headline, ending.details, place, this);
    connect(dialog, &QDialog::accepted, this, &ArcadePage::playAgain);
    connect(dialog, &QDialog::rejected, this, &ArcadePage::closed);
    popUp(dialog);
    m_context.clock.callAfter(ScoreDialog::keysIgnoredFor, dialog,
                              [dialog] { dialog->acceptKeys(); });
}

void ArcadePage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->titleLabel->setText(title());
    m_ui->instructionsLabel->setText(instructions());
    QStringList lines;
    for (const Score &score : m_context.scores.table(modeKey()))
        lines << QString("%1  ·  %2").arg(score.points).arg(score.date.c_str());
    m_ui->scoresLabel->setText(lines.isEmpty() ? tr("None yet in this mode.") : lines.join('\n'));
}

void ArcadePage::enter(State state)
{
    m_state = state;
    // A paused field is hidden, or a pause would be time to think.
    m_field->setVisible(!isPaused());
    m_ui->pausePanel->setVisible(isPaused());
    setFocusProxy(isPaused() ? m_ui->resumeButton : m_field);
    setFocus();

    m_nextFrame.cancel();
    if (isRunning() && isRealTime()) {
        m_runningSince = m_lastFrame = m_context.clock.now();
        m_nextFrame.set(frameTime, [this] { frame(); });
    }
}

void ArcadePage::frame()
{
    // An open menu or list has the keyboard, though the window keeps the focus.
    if (QApplication::activePopupWidget()) {
        enter(State::Paused);
        return;
    }
    // After a stall, such as the laptop's sleep, the game goes on from where it was.
    constexpr std::chrono::milliseconds longestStep{250};
    const std::chrono::milliseconds now = m_context.clock.now();
    // On a fixed beat, so that a late frame does not delay all that follow.
    m_nextFrame.set(frameTime - (now - m_runningSince) % frameTime, [this] { frame(); });
    advance(std::min(now - std::exchange(m_lastFrame, now), longestStep));
}

} // namespace fowl
