#include "widgets/table/chores/chore_page.h"

#include "play/game_controller.h"
#include "text/card_text.h"
#include "ui_chore_page.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/table/chores/puzzle_chore.h"
#include "widgets/table/chores/rain_chore.h"

namespace fowl {

namespace {

/// The two take turns by round, so everyone in a lap gets the same kind.
Chore *choreOfRound(const Context &context)
{
    if (context.game.table().round % 2 == 1)
        return new RainChore(context);
    return new PuzzleChore(context);
}

} // namespace

ChorePage::ChorePage(const Context &context)
    : Page(Scene::Night), m_ui(std::make_unique<Ui::ChorePage>()), m_context(context),
      m_spentPoints(context.game.spentChore()), m_chore(choreOfRound(context)),
      m_settling(context.clock), m_nextFrame(context.clock)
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
        m_elapsed = GameController::choreTime;
    m_settling.set(GameController::settleTime, [this] { refresh(); });

    connect(&context.game, &GameController::unlocked, this, &ChorePage::refresh);
    connect(m_ui->doneButton, &QPushButton::clicked, this, [this] {
        if (isWaiting())
            begin();
        else
            m_context.game.confirm({.points = points()});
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
        m_context.game.keepChorePoints(points());
    m_context.game.coverCard();
}

void ChorePage::retranslate()
{
    m_ui->retranslateUi(this);
    const Question question{.ability = Ability::Chore};
    m_ui->promptLabel->setText(CardText::prompt(question));
    const QString task = m_spentPoints ? tr("A chore has one try. What you had earned stands.")
                                       : m_chore->instructions();
    QStringList hints{task, CardText::hint({.question = question}, {})};
    if (isWaiting()) {
        hints << tr("The time starts when you press Ready.");
        m_ui->doneButton->setText(tr("Ready"));
    } else if (m_context.game.table().rules.night == NightKind::Signs) {
        m_ui->doneButton->setText(tr("Next"));
    }
    m_ui->hintLabel->setText(hints.join("\n\n"));
    refresh();
}

void ChorePage::begin()
{
    m_context.game.beginChore();
    m_start = m_context.clock.now();
    m_chore->show();
    setFocusProxy(m_chore);
    setFocus();
    m_nextFrame.set(ArcadePage::frameTime, [this] { frame(); });
    retranslate();
}

void ChorePage::frame()
{
    const auto now = std::min<std::chrono::milliseconds>(m_context.clock.now() - *m_start,
                                                         GameController::choreTime);
    m_chore->advance(now - std::exchange(m_elapsed, now));
    m_context.game.keepChorePoints(points());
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
    return m_elapsed >= GameController::choreTime;
}

int ChorePage::points() const
{
    return m_spentPoints.value_or(m_chore->points());
}

void ChorePage::refresh()
{
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(GameController::choreTime - m_elapsed);
    m_ui->timeLabel->setText(isOver() ? tr("Time!") : QString::number(left.count()));
    m_ui->pointsLabel->setText(tr("Your points: %1 of %2").arg(points()).arg(maxChorePoints));
    m_ui->doneButton->setEnabled(isWaiting() ? !m_settling.isSet()
                                             : isOver() && !m_context.game.isLocked());
}

} // namespace fowl
