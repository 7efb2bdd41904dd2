#include "widgets/table/chores/chore_page.h"

#include "controller/game_controller.h"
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
      m_chore(choreOfRound(context)), m_nextFrame(context.clock), m_start(context.clock.now())
{
    m_ui->setupUi(this);
    m_chore->setFixedSize(RainGame::fieldWidth, RainGame::fieldHeight);
    m_ui->fieldLayout->addWidget(m_chore, 0, Qt::AlignCenter);
    setFocusProxy(m_chore);

    connect(&context.game, &GameController::unlocked, this, &ChorePage::refresh);
    connect(m_ui->doneButton, &QPushButton::clicked, this,
            [this] { m_context.game.confirm({.points = m_chore->points()}); });
    m_nextFrame.set(ArcadePage::frameTime, [this] { frame(); });
    retranslate();
}

ChorePage::~ChorePage() = default;

QAbstractButton *ChorePage::mainButton() const
{
    return m_ui->doneButton;
}

void ChorePage::interrupt(Interruption)
{
    m_context.game.coverCard();
}

void ChorePage::retranslate()
{
    m_ui->retranslateUi(this);
    const Question question{.ability = Ability::Chore};
    m_ui->promptLabel->setText(CardText::prompt(question));
    m_ui->hintLabel->setText(m_chore->instructions() + "\n\n" +
                             CardText::hint({.question = question}, {}));
    refresh();
}

void ChorePage::frame()
{
    const auto now = std::min<std::chrono::milliseconds>(m_context.clock.now() - m_start,
                                                         GameController::choreTime);
    m_chore->advance(now - std::exchange(m_elapsed, now));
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

void ChorePage::refresh()
{
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(GameController::choreTime - m_elapsed);
    m_ui->timeLabel->setText(isOver() ? tr("Time!") : QString::number(left.count()));
    m_ui->pointsLabel->setText(
        tr("Your points: %1 of %2").arg(m_chore->points()).arg(maxChorePoints));
    m_ui->doneButton->setEnabled(isOver() && !m_context.game.isLocked());
}

} // namespace fowl
