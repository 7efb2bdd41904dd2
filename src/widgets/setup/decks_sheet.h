#pragma once

#include "model/roster.h"
#include "widgets/kit/translated.h"

#include <QFrame>

#include <map>
#include <memory>

namespace fowl {

namespace Ui {
class DecksSheet;
}
class ChoiceCard;
class GroupEditor;
class Sprite;

/// The themed decks, the surprise, and the decks that a group has saved, copies or pastes.
class DecksSheet final : public Translated<QFrame>
{
    Q_OBJECT

public:
    explicit DecksSheet(GroupEditor &groups, QWidget *parent = nullptr);
    ~DecksSheet() override;

private:
    void retranslate() override;
    void refresh();
    ChoiceCard *addCard(const Sprite &sprite, const QString &name, const DeckChoice &choice);
    void saveDeck();
    void deleteDeck();
    void copyDeck();
    void pasteDeck();
    void takeDeck(const Deck &deck);
    void tell(const QString &message, bool isProblem = false);

    std::unique_ptr<Ui::DecksSheet> m_ui;
    GroupEditor &m_groups;
    std::map<Theme, ChoiceCard *> m_themes;
    ChoiceCard *m_surprise;
    int m_savedDeck = -1; ///< The one that was last saved or picked.
};

} // namespace fowl
