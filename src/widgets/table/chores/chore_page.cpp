#include "widgets/table/chores/chore_page.h"

#include "play/pace.h"
#include "text/card_text.h"
#include "ui_chore_page.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/table/chores/puzzle_chore.h"
#include "widgets/table/chores/rain_chore.h"

namespace fowl {

namespace {

/// The two take turns by round, so everyone in a lap gets the same kind.
Chore *choreOfRound(const Context &context, int round)
{
    if (round % 2 == 1)
        return new RainChore(context);
    return new PuzzleChore(context);
}

} // namespace

ChorePage::ChorePage(const Context &context, const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::ChorePage>()), m_context(context),
      m_spentPoints(screen.card->chorePoints), m_chore(choreOfRound(context, screen.table.round)),
      m_nextFrame(context.clock)
{
    m_ui->setupUi(this);
    m_chore->setFixedSize(RainGame::fieldWidth, RainGame::fieldHeight);
    m_ui->fieldLayout->addWidget(m_chore, 0, Qt::AlignCenter);
    // Out of sight until it begins, so that nobody can study it for free.
    QSizePolicy policy = m_chore->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_chore->setSizePolicy(policy);
    m_chore->hide();
    if (m_spentPoints)
        m_elapsed = pace::chore;

    connect(m_ui->doneButton, &QPushButton::clicked, this, [this] {
        if (isWaiting())
            begin();
        else
            emit answered();
    });
    retranslate();
}

ChorePage::~ChorePage() = default;

QAbstractButton *ChorePage::mainButton() const
{
    return m_ui->doneButton;
}

void ChorePage::interrupt(Interruption)
{
    if (m_start)
        emit choreScored(points());
    emit covered();
}

void ChorePage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->promptLabel->setText(CardText::prompt(Ability::Chore));
    const QString task = m_spentPoints ? tr("A chore has one try. What you had earned stands.")
                                       : m_chore->instructions();
    QStringList hints{task, CardText::hint(shown().card->view, {})};
    if (isWaiting()) {
        hints << tr("The time starts when you press Ready.");
        m_ui->doneButton->setText(tr("Ready"));
    } else if (!shown().card->view.question->endsTurn) {
        m_ui->doneButton->setText(tr("Next"));
    }
    m_ui->hintLabel->setText(hints.join("\n\n"));
    refresh();
}

void ChorePage::begin()
{
    emit choreScored(0);
    m_start = m_context.clock.now();
    m_chore->show();
    setFocusProxy(m_chore);
    setFocus();
    m_nextFrame.set(ArcadePage::frameTime, [this] { frame(); });
    retranslate();
}

void ChorePage::frame()
{
    const auto now =
        std::min<std::chrono::milliseconds>(m_context.clock.now() - *m_start, pace::chore);
    m_chore->advance(now - std::exchange(m_elapsed, now));
    emit choreScored(points());
    if (isOver()) {
        setFocusProxy(nullptr);
        setFocus();
        m_chore->setEnabled(false);
    } else {
        m_nextFrame.set(ArcadePage::frameTime, [this] { frame(); });
    }
    refresh();
}

bool ChorePage::isOver() const
{
    return m_elapsed >= pace::chore;
}

int ChorePage::points() const
{
    return m_spentPoints.value_or(m_chore->points());
}

void ChorePage::refresh()
{
    const auto left = std::chrono::ceil<std::chrono::seconds>(pace::chore - m_elapsed);
    m_ui->timeLabel->setText(isOver() ? tr("Time!") : QString::number(left.count()));
    m_ui->pointsLabel->setText(tr("Your points: %1 of %2").arg(points()).arg(maxChorePoints));
    m_ui->doneButton->setEnabled((isWaiting() || isOver()) && !shown().isLocked());
}

} // namespace fowl
