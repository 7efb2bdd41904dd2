#include "widgets/arcade/arcade_page.h"

#include "library/best_scores.h"
#include "library/preferences.h"
#include "library/roster_store.h"
#include "text/names.h"
#include "ui_arcade_page.h"
#include "widgets/arcade/score_dialog.h"
#include "widgets/arcade/tournament/entry_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/overlay.h"
#include "widgets/kit/tab_order.h"

#include <QApplication>
#include <QComboBox>

#include <algorithm>

namespace fowl {

ArcadePage::ArcadePage(const Context &context)
    : Page(Scene::Night), m_ui(std::make_unique<Ui::ArcadePage>()), m_context(context),
      m_nextFrame(context.clock)
{
    m_ui->setupUi(this);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, [this] { enter(State::Running); });
    connect(m_ui->leaveButton, &QPushButton::clicked, this, [this] {
        m_isTournament = false; // The button is not offered while turns are left.
        storeTournament();
        emit closed();
    });
    connect(m_ui->modesButton, &QPushButton::clicked, this, &ArcadePage::chooseMode);
    connect(m_ui->endButton, &QPushButton::clicked, this, &ArcadePage::askToEndTournament);
    connect(m_ui->modePanel, &ModePanel::modeChosen, this, &ArcadePage::setMode);
    connect(m_ui->modePanel, &ModePanel::startRequested, this, &ArcadePage::restart);
    connect(m_ui->modePanel, &ModePanel::tournamentRequested, this, &ArcadePage::askForEntrants);

    TournamentPanel *turns = m_ui->tournamentPanel;
    connect(turns, &TournamentPanel::readied, this, &ArcadePage::restart);
    connect(turns, &TournamentPanel::anotherRequested, this, &ArcadePage::askForEntrants);
    connect(turns, &TournamentPanel::left, this, &ArcadePage::chooseMode);
    connect(turns, &TournamentPanel::passed, this, [this, turns] {
        turns->endTurn(std::nullopt);
        showNextTurn();
    });
}

ArcadePage::~ArcadePage() = default;

QAbstractButton *ArcadePage::mainButton() const
{
    if (m_state == State::Choosing)
        return m_ui->modePanel->startButton();
    if (m_state == State::BetweenTurns)
        return m_ui->tournamentPanel->mainButton();
    return isPaused() ? m_ui->resumeButton : nullptr;
}

void ArcadePage::interrupt(Interruption why)
{
    if (isRunning())
        enter(State::Paused);
    else if (isPaused() && why == Interruption::Escape)
        enter(State::Running);
}

void ArcadePage::install(QWidget *options, QWidget *modeControl, QWidget *field)
{
    m_field = field;
    m_optionsPanel = options;
    m_modeControl = modeControl;
    m_ui->optionsLayout->addWidget(options);
    m_ui->fieldLayout->insertWidget(0, field);
    prepare();
    // Tab enters the page at the field, so whatever came before that would be out of its reach.
    tabInLayoutOrder(
        {field, m_ui->pausePanel, m_ui->modePanel, m_ui->tournamentPanel, m_ui->sidePanel});
    enter(State::Choosing);
    takeUpTournament();
}

void ArcadePage::launch()
{
    if (m_isTournament)
        return;
    setMode(modeAtLaunch());
    restart();
}

void ArcadePage::restart()
{
    prepare();
    enter(State::Running);
    m_played = {};
}

void ArcadePage::followOptions()
{
    if (m_state != State::Choosing) {
        restart();
        return;
    }
    prepare();
    setFocusProxy(m_ui->modePanel->chosenTile());
}

void ArcadePage::finish(const Ending &ending)
{
    enter(State::Finished);
    TournamentPanel *turns = m_ui->tournamentPanel;
    const int points = ending.score.value_or(0);
    const std::optional<int> place = m_context.scores.record(
        modeKey(), points, m_isTournament ? turns->playerName() : QString());
    auto *dialog = new ScoreDialog(ending.headline, ending.details, place, this);
    dialog->showKeys(ending.keys);
    if (m_isTournament) {
        // Where no clock runs, many reach full marks, so the quicker is ahead.
        using Tenths = std::chrono::duration<std::int64_t, std::deci>;
        const Tenths time = isRealTime() ? Tenths() : std::chrono::ceil<Tenths>(m_played);
        turns->endTurn(Tournament::Result{points, time});
        storeTournament();
        dialog->askOnlyToGoOn();
        connect(dialog, &QDialog::finished, this, &ArcadePage::showNextTurn);
    } else {
        askWhetherToPlayAgain(dialog, ending, place.has_value());
    }
    retranslate();
    Overlay::openOver(dialog, m_ui->sidePanel);
    m_context.clock.callAfter(ScoreDialog::keysIgnoredFor, dialog,
                              [dialog] { dialog->acceptKeys(); });
}

void ArcadePage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->titleLabel->setText(title());
    m_ui->instructionsLabel->setText(instructions());
    m_ui->modePanel->setModes(modes(), mode());
    m_ui->tournamentPanel->setRules(instructions().simplified());
    m_ui->standingsView->setRows(m_ui->tournamentPanel->rows());

    QStringList lines;
    for (const Score &score : m_context.scores.table(modeKey())) {
        QStringList parts{QString::number(score.points),
                          Names::isolated(QString::fromStdString(score.name)),
                          QString::fromStdString(score.date)};
        parts.removeAll(QString());
        lines << parts.join(" · ");
    }
    m_ui->scoresLabel->setText(lines.isEmpty() ? tr("None yet in this mode.") : lines.join('\n'));
}

void ArcadePage::prepare()
{
    begin(m_isTournament ? m_ui->tournamentPanel->tournament().seed() : m_context.entropy());
    retranslate();
}

void ArcadePage::chooseMode()
{
    m_isTournament = false;
    storeTournament();
    prepare();
    enter(State::Choosing);
}

void ArcadePage::askWhetherToPlayAgain(ScoreDialog *dialog, const Ending &ending, bool isPlaced)
{
    if (isPlaced)
        dialog->askForName(m_lastSigner);
    if (!ending.offer.isEmpty())
        dialog->offer(ending.offer);
    const auto follow = [this, dialog, isPlaced, points = ending.score.value_or(0)](int answer) {
        if (isPlaced)
            m_lastSigner = dialog->name();
        if (!dialog->name().isEmpty())
            m_context.scores.sign(modeKey(), points, dialog->name());
        if (answer == ScoreDialog::offerTaken)
            takeOffer();
        else if (answer == QDialog::Accepted)
            restart();
        else
            emit closed();
    };
    connect(dialog, &QDialog::finished, this, follow);
}

void ArcadePage::askForEntrants()
{
    if (m_roster.isEmpty())
        m_roster = EntryDialog::rosterOf(m_context.rosters.roster().group().party);
    auto *dialog = new EntryDialog(m_roster, this);
    connect(dialog, &QDialog::finished, this, [this, dialog](int answer) {
        m_roster = dialog->roster(); // Cancel keeps the names too.
        if (answer == QDialog::Accepted) {
            m_isTournament = true;
            m_ui->tournamentPanel->begin(m_roster, m_context.entropy());
            showNextTurn();
        }
    });
    popUp(dialog);
}

void ArcadePage::askToEndTournament()
{
    askYesNo(this, tr("End the tournament? Those who have not finished a turn get no place."),
             [this] {
                 m_ui->tournamentPanel->cutShort();
                 showNextTurn();
             });
}

void ArcadePage::showNextTurn()
{
    storeTournament();
    prepare();
    enter(State::BetweenTurns);
}

// The options go with it, since every player must get the same round.
void ArcadePage::storeTournament()
{
    QVariantMap state;
    if (m_isTournament) {
        state = m_ui->tournamentPanel->state();
        for (const auto *button : m_optionsPanel->findChildren<QAbstractButton *>())
            state[button->objectName()] = button->isChecked();
        for (const auto *box : m_optionsPanel->findChildren<QComboBox *>())
            state[box->objectName()] = box->currentIndex();
    }
    m_context.preferences.setTournament(modeKey().section('/', 0, 0), state);
}

void ArcadePage::takeUpTournament()
{
    const QVariantMap state = m_context.preferences.tournament(modeKey().section('/', 0, 0));
    if (!m_ui->tournamentPanel->restore(state))
        return;
    for (auto *button : m_optionsPanel->findChildren<QAbstractButton *>())
        button->setChecked(state[button->objectName()].toBool());
    for (auto *box : m_optionsPanel->findChildren<QComboBox *>())
        box->setCurrentIndex(std::clamp(state[box->objectName()].toInt(), 0, box->count() - 1));
    m_isTournament = true;
    m_roster = m_ui->tournamentPanel->players();
    showNextTurn();
}

void ArcadePage::enter(State state)
{
    const std::chrono::milliseconds now = m_context.clock.now();
    if (isRunning())
        m_played += now - m_runningSince;
    m_state = state;
    m_runningSince = m_lastFrame = now;

    // A paused field is hidden, or a pause would be time to think.
    m_field->setVisible(isRunning() || state == State::Finished);
    m_ui->pausePanel->setVisible(isPaused());
    m_ui->modePanel->setVisible(state == State::Choosing);
    m_ui->tournamentPanel->setVisible(state == State::BetweenTurns);

    const bool hasTurnsLeft = m_isTournament && !m_ui->tournamentPanel->tournament().isOver();
    m_modeControl->setVisible(state != State::Choosing);
    m_ui->choicesPanel->setVisible(!m_isTournament);
    m_ui->modesButton->setVisible(!m_isTournament);
    m_ui->standingsView->setVisible(m_isTournament);
    m_ui->endButton->setVisible(hasTurnsLeft);
    m_ui->leaveButton->setVisible(!hasTurnsLeft);

    QWidget *first = state == State::Choosing ? m_ui->modePanel->chosenTile() : mainButton();
    setFocusProxy(first ? first : m_field);
    setFocus();

    m_nextFrame.cancel();
    if (isRunning() && isRealTime())
        m_nextFrame.set(frameTime, [this] { frame(); });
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
