#include "widgets/title/case_dialog.h"

#include "setup/casebook.h"
#include "text/deciding_clue.h"
#include "ui_case_dialog.h"
#include "widgets/kit/messages.h"

namespace fowl {

CaseDialog::CaseDialog(const Case &rung, const Recap &recap, int bestStars, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CaseDialog>())
{
    m_ui->setupUi(this);
    const Revelation &game = recap.revelation;
    const int stars = rung.starsFor(game);
    const bool hasWon = stars >= Case::starsForWinning;
    m_ui->cardArt->setSprite(Sprite::ofRole(rung.card));
    m_ui->caseLabel->setText(rung.title());
    m_ui->verdictLabel->setText(hasWon ? tr("You won!") : tr("You lost this one."));
    m_ui->goalsLabel->setText(rung.goals(hasWon, rung.isFeatDone(game)));
    m_ui->starsLabel->setText(Case::drawStars(stars));
    m_ui->bestLabel->setText(tr("Your best: %1").arg(Case::drawStars(bestStars)));
    m_ui->clueLabel->setText(DecidingClue(recap).text());
    if (&rung == &Case::all().back())
        m_ui->nextButton->setText(tr("Casebook"));

    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->retryButton, &QPushButton::clicked, this, &CaseDialog::retryRequested);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &CaseDialog::nextRequested);
    setFocus();
}

CaseDialog::~CaseDialog() = default;

void CaseDialog::keyPressEvent(QKeyEvent *event)
{
    // No default button: the Enter that left the finale must not skip the clue.
    if (!pressFocusedButton(*this, *event))
        QDialog::keyPressEvent(event);
}

} // namespace fowl
