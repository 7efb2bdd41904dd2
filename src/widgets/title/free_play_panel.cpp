#include "widgets/title/free_play_panel.h"

#include "library/enrolment.h"
#include "setup/solo_party.h"
#include "text/deck_text.h"
#include "text/role_text.h"
#include "ui_free_play_panel.h"
#include "widgets/kit/tab_order.h"
#include "widgets/kit/tile_grid.h"
#include "widgets/setup/roles_sheet.h"

#include <algorithm>

namespace fowl {

FreePlayPanel::FreePlayPanel(const Party &last, const Entropy &entropy)
    : m_ui(std::make_unique<Ui::FreePlayPanel>()), m_editor(last, deckChoiceOf(last), entropy)
{
    m_ui->setupUi(this);
    const auto offer = [this](auto choice) {
        m_choices.emplace_back(choice);
        m_ui->deckBox->addItem(DeckText::name(choice));
    };
    std::ranges::for_each(allDeckKinds, offer);
    std::ranges::for_each(allThemes, offer);
    m_ui->sizeBox->setRange(minPartySize, maxPartySize);
    m_ui->sizeBox->setValue(last.size());
    m_ui->levelBox->setCurrentIndex(
        static_cast<int>(last.players.back().bot.value_or(BotLevel::Sharp)));

    connect(m_ui->sizeBox, &QSpinBox::valueChanged, this, &FreePlayPanel::resizeTable);
    connect(m_ui->deckBox, &QComboBox::activated, this,
            [this](int index) { m_editor.chooseDeck(m_choices[index]); });
    connect(m_ui->rolesButton, &QPushButton::toggled, this, &FreePlayPanel::showCards);
    connect(&m_editor, &PartyEditor::changed, this, &FreePlayPanel::followDeck);
    followDeck();
}

FreePlayPanel::~FreePlayPanel()
{
    delete m_middle; // It may refer to the editor.
}

Party FreePlayPanel::party(const QString &name) const
{
    return soloParty(name, m_editor.deck(), static_cast<BotLevel>(m_ui->levelBox->currentIndex()));
}

std::optional<Role> FreePlayPanel::card() const
{
    return m_wanted && m_editor.deck().count(*m_wanted) > 0 ? m_wanted : std::nullopt;
}

void FreePlayPanel::resizeTable(int size)
{
    m_editor.addBots(size - m_editor.party().size());
    while (m_editor.party().size() > size)
        m_editor.removePlayer(m_editor.party().size() - 1);
}

void FreePlayPanel::followDeck()
{
    const auto chosen = std::ranges::find(m_choices, m_editor.deckChoice());
    m_ui->deckBox->setCurrentIndex(
        chosen == m_choices.end() ? -1 : static_cast<int>(chosen - m_choices.begin()));
    if (!m_ui->rolesButton->isChecked())
        showCards();
    emit changed();
}

void FreePlayPanel::showCards()
{
    delete m_middle;
    const bool isBuilding = m_ui->rolesButton->isChecked();
    if (isBuilding) {
        m_middle = new RolesSheet(m_editor);
    } else {
        auto *grid = new TileGrid;
        const auto add = [&](const Sprite &art, const QString &name, std::optional<Role> role) {
            Tile *tile = grid->add(art, Tile::Use::Choice, name);
            tile->setChecked(role == card());
            connect(tile, &Tile::toggled, this, [this, role](bool isChosen) {
                m_wanted = isChosen ? role : m_wanted;
                describeCard();
            });
            return tile;
        };
        add(Sprite("card-back"), "anyRole", std::nullopt)->setLabels(tr("Any card"));
        const Deck deck = m_editor.deck();
        for (const Role role : deck.kinds()) {
            add(Sprite::ofRole(role), QString("role%1").arg(codeOf(role)), role)
                ->setLabels(RoleText::name(role), QString("×%1").arg(deck.count(role)));
        }
        m_middle = grid;
    }
    m_ui->cardsLayout->addWidget(m_middle);
    m_ui->roleLabel->setVisible(!isBuilding);
    tabInLayoutOrder({m_ui->rolesButton, m_middle});
    describeCard();
}

void FreePlayPanel::describeCard()
{
    const Setting setting{m_editor.party().rules, m_editor.deck()};
    if (const std::optional<Role> role = card())
        m_ui->roleLabel->setText(RoleText::ability(*role, setting) + '\n' +
                                 RoleText::goal(*role, setting));
    else
        m_ui->roleLabel->setText(
            tr("Pick the card that you want, or leave it to chance. The bots are dealt the rest."));
}

} // namespace fowl
