#pragma once

#include "setup/party_editor.h"

#include <QWidget>

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class FreePlayPanel;
}

/// A table of bots of any size, deck and level, and the card that the player wants from that deck.
class FreePlayPanel final : public QWidget
{
    Q_OBJECT

public:
    /// It begins with a table like that one.
    FreePlayPanel(const Party &last, const Entropy &entropy);
    ~FreePlayPanel() override;

    Advice advice() const { return m_editor.advice(); }
    Party party(const QString &name) const;
    /// None leaves it to the deal.
    std::optional<Role> card() const;

signals:
    void changed();

private:
    void resizeTable(int size);
    void followDeck();
    /// The cards to choose from, or in their place all the roles to build a deck of.
    void showCards();
    void describeCard();

    std::unique_ptr<Ui::FreePlayPanel> m_ui;
    PartyEditor m_editor;
    std::vector<DeckChoice> m_choices; ///< The entries of the form's box.
    QWidget *m_middle = nullptr;
    std::optional<Role> m_wanted;
};

} // namespace fowl
