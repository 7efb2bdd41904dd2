#pragma once

#include "arcade/tournament.h"
#include "widgets/arcade/tournament/entrant.h"
#include "widgets/kit/translated.h"

#include <QFrame>
#include <QVariantMap>

#include <memory>

class QAbstractButton;

namespace fowl {

namespace Ui {
class TournamentPanel;
}

/// Runs a tournament, and stands where the field is between its turns: first to call each player
/// up, and at last with the podium.
class TournamentPanel final : public Translated<QFrame>
{
    Q_OBJECT

public:
    explicit TournamentPanel(QWidget *parent = nullptr);
    ~TournamentPanel() override;

    /// With those of the roster who take part.
    void begin(QList<Entrant> roster, std::uint64_t seed);
    void endTurn(std::optional<Tournament::Result> result);
    void cutShort();

    /// All that restore() needs to go on from the same turn.
    QVariantMap state() const;
    /// False if that is no tournament.
    bool restore(const QVariantMap &state);

    const QList<Entrant> &players() const { return m_players; }
    const Tournament &tournament() const { return m_tournament; }
    /// Whose turn it is.
    QString playerName() const;
    /// The best first.
    QList<StandingRow> rows() const;
    QAbstractButton *mainButton() const;
    /// What a player reads before the turn.
    void setRules(const QString &rules);

signals:
    void readied();
    void passed();
    void anotherRequested();
    void left();

private:
    void retranslate() override;
    static QString wordsFor(const Tournament::Result &result);

    std::unique_ptr<Ui::TournamentPanel> m_ui;
    QList<Entrant> m_players;
    Tournament m_tournament{0, 0};
};

} // namespace fowl
