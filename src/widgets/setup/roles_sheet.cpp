#include "widgets/setup/roles_sheet.h"

#include "setup/party_editor.h"
#include "text/role_text.h"
#include "ui_roles_sheet.h"
#include "widgets/kit/tab_order.h"
#include "widgets/setup/deck_row.h"

#include <QGridLayout>

namespace fowl {

RolesSheet::RolesSheet(PartyEditor &editor, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::RolesSheet>()), m_editor(editor)
{
    m_ui->setupUi(this);
    constexpr int columns = 2;
    for (const Side side : {Side::Ducks, Side::Geese, Side::Itself}) {
        auto *heading = new QLabel;
        heading->setProperty("look", "accent");
        m_ui->deckListLayout->addWidget(heading);
        m_headings[side] = heading;

        // The plain bird of a side comes first.
        std::vector<Role> roles(allRoles.begin(), allRoles.end());
        std::erase_if(roles, [side](Role role) { return sideOf(role) != side; });
        std::ranges::stable_sort(roles, {}, [](Role role) { return teamOf(role).emblem != role; });
        auto *grid = new QGridLayout;
        grid->setHorizontalSpacing(20);
        grid->setVerticalSpacing(4);
        grid->setContentsMargins(0, 0, 6, 10);
        for (int index = 0; index < std::ssize(roles); ++index)
            grid->addWidget(new DeckRow(editor, roles[index]), index / columns, index % columns);
        m_ui->deckListLayout->addLayout(grid);
    }
    connect(m_ui->proposeButton, &QPushButton::clicked, &editor, &PartyEditor::proposeDeck);
    connect(&editor, &PartyEditor::changed, this, &RolesSheet::retranslate);
    scrollWithFocus(*this);
    retranslate();
}

RolesSheet::~RolesSheet() = default;

void RolesSheet::retranslate()
{
    m_ui->retranslateUi(this);
    const Deck deck = m_editor.isSurprise() ? Deck() : m_editor.deck();
    for (const auto &[side, heading] : m_headings) {
        const int cards = deck.count(side);
        heading->setText(RoleText::side(side) + (cards > 0 ? QString(" · %1").arg(cards) : ""));
    }
    if (m_editor.party().dealtByHand)
        m_ui->rolesNote->setText(tr("You deal by hand: give out roles beside the names."));
    else if (m_editor.isSurprise())
        m_ui->rolesNote->setText(tr("Adding a role gives up the surprise."));
    else
        m_ui->rolesNote->setText(tr("Plain geese make up the difference."));
}

} // namespace fowl
