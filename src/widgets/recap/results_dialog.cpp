#include "widgets/recap/results_dialog.h"

#include "play/game_controller.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_results_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/highlights_dialog.h"
#include "widgets/recap/recap_dialog.h"

namespace fowl {

ResultsDialog::ResultsDialog(const Context &context, Revelation revelation, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::ResultsDialog>()),
      m_revelation(std::move(revelation)), m_names(context.game.names())
{
    m_ui->setupUi(this);
    m_ui->languageButton->attach(context.preferences);
    const std::optional<Team> winner = m_revelation.winner;
    m_ui->winnerArt->setSprite(winner ? Sprite::ofRole(winner->emblem) : Sprite("nobody"));

    m_ui->roleCards->setLargestTile(m_names.size() <= 12 ? QSize(170, 190) : QSize(250, 90));
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        m_ui->roleCards
            ->add(Sprite::ofRole(m_revelation.roles[seat]), Tile::Use::Display,
                  QString("seat%1").arg(seat))
            ->setHighlighted(m_revelation.hasWon(seat));
    }

    const auto closeWith = [this](const QPushButton *button, auto signal) {
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        connect(button, &QPushButton::clicked, this, signal);
    };
    closeWith(m_ui->againButton, &ResultsDialog::playAgainRequested);
    closeWith(m_ui->setupButton, &ResultsDialog::setupRequested);
    closeWith(m_ui->quitButton, &ResultsDialog::quitRequested);
    connect(m_ui->recapButton, &QPushButton::clicked, this,
            [this, context] { popUp(new RecapDialog(context, *context.game.recap(), this)); });
    connect(m_ui->highlightsButton, &QPushButton::clicked, this,
            [this, context] { popUp(new HighlightsDialog(*context.game.recap(), this)); });
    setFocus();
    retranslate();
}

ResultsDialog::~ResultsDialog() = default;

void ResultsDialog::keyPressEvent(QKeyEvent *event)
{
    // No default button: the Enter that left the verdict must not start the next game.
    if (!pressFocusedButton(*this, *event))
        QDialog::keyPressEvent(event);
}

void ResultsDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->headline->setText(Narration(m_names).tell(m_revelation.log.back()));
    QStringList winners;
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        m_ui->roleCards->tiles()[seat]->setLabels(m_names[seat],
                                                  RoleText::name(m_revelation.roles[seat]));
        if (m_revelation.hasWon(seat))
            winners << m_names[seat];
    }
    if (winners.isEmpty())
        m_ui->winnersLabel->setText(tr("The pond lies still."));
    else if (winners.size() > 6)
        m_ui->winnersLabel->setText(tr("Well played, all %1 of you.").arg(winners.size()));
    else
        m_ui->winnersLabel->setText(fill(tr("Well played, %1."), {winners.join(", ")}));
}

} // namespace fowl
