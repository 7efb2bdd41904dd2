#include "widgets/setup/deck_panel.h"

#include "model/overloaded.h"
#include "setup/party_editor.h"
#include "text/deck_text.h"
#include "text/phrase.h"
#include "ui_deck_panel.h"
#include "widgets/setup/balance_panel.h"

namespace fowl {

DeckPanel::DeckPanel(Clock &clock, PartyEditor &editor, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::DeckPanel>()), m_editor(editor)
{
    m_ui->setupUi(this);
    m_ui->deckLayout->addWidget(new BalancePanel(clock, editor, this));
    m_kindButtons = {{DeckKind::First, m_ui->firstDeckButton},
                     {DeckKind::Mixed, m_ui->mixedDeckButton},
                     {DeckKind::Wild, m_ui->wildDeckButton}};
    for (const auto &entry : m_kindButtons) {
        connect(entry.second, &QPushButton::clicked, this,
                [&editor, kind = entry.first] { editor.chooseDeck(kind); });
    }
    connect(m_ui->moreDecksButton, &QPushButton::clicked, this, &DeckPanel::decksToggled);
    connect(m_ui->moreRolesButton, &QPushButton::clicked, this, &DeckPanel::rolesToggled);
    connect(&editor, &PartyEditor::changed, this, &DeckPanel::retranslate);
    retranslate();
}

DeckPanel::~DeckPanel() = default;

void DeckPanel::markOpen(bool decks, bool roles)
{
    m_ui->moreDecksButton->setChecked(decks);
    m_ui->moreRolesButton->setChecked(roles);
}

void DeckPanel::retranslate()
{
    m_ui->retranslateUi(this);
    for (const auto &[kind, button] : m_kindButtons) {
        button->setText(DeckText::name(kind));
        button->setChecked(m_editor.deckChoice() == DeckChoice(kind));
    }
    m_ui->deckLine->setText(describeChoice());
    const bool isFaceDown = m_editor.isSurprise() || m_editor.party().size() == 0;
    m_ui->deckPreview->setDeck(isFaceDown ? std::nullopt : std::optional(m_editor.deck()));
}

QString DeckPanel::describeChoice() const
{
    return std::visit(
        Overloaded{
            [](DeckKind kind) { return DeckText::line(kind); },
            [this](Theme theme) -> QString {
                if (m_editor.party().size() < smallestThemedTable) {
                    return fill(tr("%1 needs %2 players. Until then, you get the wild deck."),
                                {DeckText::name(theme), QString::number(smallestThemedTable)});
                }
                return DeckText::name(theme) + ": " + DeckText::line(theme);
            },
            [](SurpriseDeck) { return tr("A surprise: a fair deck is drawn for you."); },
            [](OwnDeck) { return tr("A deck of your own. Plain geese fill the other seats."); }},
        m_editor.deckChoice());
}

} // namespace fowl
