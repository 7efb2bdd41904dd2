#include "widgets/arcade/tournament/tournament_panel.h"

#include "text/names.h"
#include "text/phrase.h"
#include "ui_tournament_panel.h"

#include <algorithm>

namespace fowl {

TournamentPanel::TournamentPanel(QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::TournamentPanel>())
{
    m_ui->setupUi(this);
    connect(m_ui->readyButton, &QPushButton::clicked, this, &TournamentPanel::readied);
    connect(m_ui->passButton, &QPushButton::clicked, this, &TournamentPanel::passed);
    connect(m_ui->againButton, &QPushButton::clicked, this, &TournamentPanel::anotherRequested);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &TournamentPanel::left);
}

TournamentPanel::~TournamentPanel() = default;

void TournamentPanel::begin(QList<Entrant> roster, std::uint64_t seed)
{
    roster.removeIf([](const Entrant &entrant) { return !entrant.takesPart; });
    m_players = std::move(roster);
    m_tournament = Tournament(static_cast<int>(m_players.size()), seed);
    retranslate();
}

void TournamentPanel::endTurn(std::optional<Tournament::Result> result)
{
    m_tournament.endTurn(result);
    retranslate();
}

void TournamentPanel::cutShort()
{
    m_tournament.cutShort();
    retranslate();
}

QVariantMap TournamentPanel::state() const
{
    QVariantList entries(m_players.size());
    for (const auto &[player, place, result] : m_tournament.standings()) {
        const Entrant &entrant = m_players[player];
        QVariantMap entry{{"name", entrant.name},
                          {"colour", entrant.plumage.colour},
                          {"hat", entrant.plumage.hat}};
        if (result)
            entry.insert({{"points", result->points}, {"time", qint64(result->time.count())}});
        entries[player] = entry;
    }
    return {{"seed", qulonglong(m_tournament.seed())},
            {"turn", m_tournament.player()},
            {"players", entries}};
}

bool TournamentPanel::restore(const QVariantMap &state)
{
    const QVariantList entries = state["players"].toList();
    m_players.clear();
    m_tournament = Tournament(static_cast<int>(entries.size()), state["seed"].toULongLong());
    for (const QVariant &value : entries) {
        const QVariantMap entry = value.toMap();
        const auto choice = [&entry](const char *key) {
            return std::clamp(entry[key].toInt(), 0, Plumage::choices - 1);
        };
        m_players << Entrant{entry["name"].toString(), {choice("colour"), choice("hat")}};
        const Tournament::Result result{entry["points"].toInt(),
                                        std::chrono::milliseconds(entry["time"].toLongLong())};
        if (m_tournament.player() < state["turn"].toInt())
            m_tournament.endTurn(entry.contains("points") ? std::optional(result) : std::nullopt);
    }
    retranslate();
    return !m_players.isEmpty();
}

QString TournamentPanel::playerName() const
{
    return m_players[m_tournament.player()].name;
}

QList<StandingRow> TournamentPanel::rows() const
{
    QList<StandingRow> table;
    for (const auto &[player, place, result] : m_tournament.standings()) {
        table << StandingRow{m_players[player], place, result ? wordsFor(*result) : QString(),
                             player == m_tournament.player()};
    }
    return table;
}

QAbstractButton *TournamentPanel::mainButton() const
{
    return m_tournament.isOver() ? m_ui->againButton : m_ui->readyButton;
}

void TournamentPanel::setRules(const QString &rules)
{
    m_ui->rulesLabel->setText(rules);
}

void TournamentPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->readyPanel->setVisible(!m_tournament.isOver());
    m_ui->podiumPanel->setVisible(m_tournament.isOver());
    const QList<StandingRow> table = rows();
    QStringList leaders;
    for (const StandingRow &row : table) {
        if (row.place == 1)
            leaders << Names::isolated(row.entrant.name);
    }

    if (m_tournament.isOver()) {
        m_ui->podiumView->setRows(table);
        const QString verdict = leaders.size() == 1 ? tr("%1 wins!") : tr("A tie: %1");
        m_ui->winnerLabel->setText(leaders.isEmpty() ? tr("Nobody played")
                                                     : fill(verdict, {Names::brief(leaders)}));
        return;
    }
    const int player = m_tournament.player();
    m_ui->turnLabel->setText(tr("Turn %1 of %2").arg(player + 1).arg(m_players.size()));
    m_ui->playerArt->setSprite(Sprite::ofPlayer(m_players[player].plumage));
    m_ui->playerLabel->setText(playerName());
    m_ui->readyButton->setAccessibleDescription(playerName());
    m_ui->targetLabel->setText(leaders.isEmpty() ? tr("Set the score to beat.")
                                                 : fill(tr("To beat: %1, by %2"),
                                                        {table.first().result, leaders.first()}));
}

QString TournamentPanel::wordsFor(const Tournament::Result &result)
{
    const double seconds = std::chrono::duration<double>(result.time).count();
    return seconds > 0 ? tr("%1 in %2 s").arg(result.points).arg(seconds, 0, 'f', 1)
                       : QString::number(result.points);
}

} // namespace fowl
