#include "widgets/recap/results_dialog.h"

#include "library/archive.h"
#include "model/short_case.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_results_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/highlights_dialog.h"
#include "widgets/recap/recap_dialog.h"

namespace fowl {

ResultsDialog::ResultsDialog(const Context &context, const Recap &recap, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::ResultsDialog>()),
      m_revelation(recap.revelation), m_names(Names::of(recap.party))
{
    if (recap.party.caseKey.empty() &&
        isShortCase(recap.party.rules, Deck::of(m_revelation.deal))) {
        const std::vector<Recap> evening = context.archive.eveningOf(recap);
        const std::span<const Recap> match = matchOf(evening);
        m_standings = standingsOf(match);
        m_case = static_cast<int>(match.size());
    }

    if (recap.party.isAlone())
        m_lonePerson = recap.party.people().first();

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
            [this, context, recap] { popUp(new RecapDialog(context, recap, this)); });
    connect(m_ui->highlightsButton, &QPushButton::clicked, this,
            [this, recap] { popUp(new HighlightsDialog(recap, this)); });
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
    QString news = m_case > 0 ? newsOfTheMatch() : congratulations();
    if (m_lonePerson) {
        const QString fate = m_revelation.hasWon(*m_lonePerson) ? tr("You win!") : tr("You lose.");
        news = m_case > 0 ? fate + ' ' + news : fate;
    }
    m_ui->winnersLabel->setText(news);
    if (m_case > 0)
        m_ui->againButton->setText(m_case < casesInAMatch ? tr("Next case") : tr("A new match"));
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        m_ui->roleCards->tiles()[seat]->setLabels(m_names[seat],
                                                  RoleText::name(m_revelation.roles[seat]));
    }
}

QString ResultsDialog::congratulations() const
{
    SeatSet winners;
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        if (m_revelation.hasWon(seat))
            winners.insert(seat);
    }
    if (winners.empty())
        return tr("The pond lies still.");
    if (winners.size() > 6)
        return tr("Well played, all %1 of you.").arg(winners.size());
    return fill(tr("Well played, %1."), {Narration(m_names).nameList(winners)});
}

QString ResultsDialog::newsOfTheMatch() const
{
    QStringList totals;
    QStringList leaders;
    for (const Standing &row : m_standings) {
        const QString name = Names::isolated(QString::fromStdString(row.name));
        totals << name + ' ' + QString::number(row.points);
        if (row.points == m_standings.front().points)
            leaders << name;
    }
    const QString score = fill(tr("Points after case %1 of %2: %3"),
                               {QString::number(m_case), QString::number(casesInAMatch),
                                totals.mid(0, largestSmallTable).join(" · ")});
    if (m_case < casesInAMatch)
        return score + '\n' + tr("A goose's win adds 1 point, and any other win 2.");
    return fill(tr("The match goes to %1!"), {leaders.mid(0, largestSmallTable).join(", ")}) +
           '\n' + score;
}

} // namespace fowl
