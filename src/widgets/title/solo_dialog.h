#pragma once

#include "model/party.h"
#include "model/proposed_deck.h"

#include <QDialog>

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class SoloDialog;
}
class Preferences;

/// Before a game alone with bots. Everything is filled in, so Start is enough; but one may choose
/// one's own card, and the deck that it comes from.
class SoloDialog final : public QDialog
{
    Q_OBJECT

public:
    SoloDialog(Preferences &preferences, Random random, QWidget *parent);
    ~SoloDialog() override;

    Party party() const;
    /// None leaves it to the deal.
    std::optional<Role> role() const;

private:
    void accept() override;
    void keyPressEvent(QKeyEvent *event) override;
    void addDeck(const Deck &deck);
    void refresh();
    const Deck &chosenDeck() const;
    QString name() const;

    std::unique_ptr<Ui::SoloDialog> m_ui;
    Preferences &m_preferences;
    std::vector<Deck> m_decks; ///< By kind.
};

} // namespace fowl
