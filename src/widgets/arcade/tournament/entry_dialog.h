#pragma once

#include "widgets/arcade/tournament/entrant.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class EntryDialog;
}
class TileGrid;

/// Asks who takes part in a tournament. Names can be ticked, or typed.
class EntryDialog final : public QDialog
{
    Q_OBJECT

public:
    static constexpr int fewestPlayers = 2;

    EntryDialog(QList<Entrant> roster, QWidget *parent);
    ~EntryDialog() override;

    /// The people of a party, without its bots.
    static QList<Entrant> rosterOf(const Party &party);
    /// Ticked or not.
    const QList<Entrant> &roster() const { return m_roster; }

    /// Takes in a name that is still in the box, and stays open if there are too few players.
    void accept() override;

private:
    void keyPressEvent(QKeyEvent *event) override;

    /// False if the name is refused, or is a list that must be looked over first.
    bool addTyped();
    QStringList tickedNames() const;
    /// Ticks the person of this name, who may be new.
    void enter(const QString &name);
    void showRoster();

    std::unique_ptr<Ui::EntryDialog> m_ui;
    QList<Entrant> m_roster;
    TileGrid *m_grid = nullptr;
};

} // namespace fowl
