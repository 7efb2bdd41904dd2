#include "widgets/setup/deck_row.h"

#include "setup/party_editor.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_deck_row.h"

namespace fowl {

DeckRow::DeckRow(PartyEditor &editor, Role role, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::DeckRow>()), m_editor(editor), m_role(role)
{
    m_ui->setupUi(this);
    m_ui->fewerButton->setIcon(Sprite("icons/minus").icon());
    m_ui->moreButton->setIcon(Sprite("icons/plus").icon());
    setObjectName(QString("deck%1").arg(codeOf(role)));
    const auto changeBy = [this](int step) {
        return [this, cards = step * factsOf(m_role).comesIn] {
            m_editor.setCardCount(m_role, m_editor.deck().count(m_role) + cards);
        };
    };
    connect(m_ui->fewerButton, &QToolButton::clicked, this, changeBy(-1));
    connect(m_ui->moreButton, &QToolButton::clicked, this, changeBy(1));
    connect(&editor, &PartyEditor::changed, this, &DeckRow::refresh);
    retranslate();
}

DeckRow::~DeckRow() = default;

void DeckRow::retranslate()
{
    const QString name = RoleText::name(m_role);
    m_ui->nameLabel->setText(name);
    const Setting setting{.rules = m_editor.party().rules};
    m_ui->glanceLabel->setText(RoleText::glance(m_role, setting));
    setToolTip(RoleText::ability(m_role, setting));
    m_ui->fewerButton->setAccessibleName(fill(tr("One %1 fewer"), {name}));
    m_ui->moreButton->setAccessibleName(fill(tr("One %1 more"), {name}));
    refresh();
}

void DeckRow::refresh()
{
    const int count = m_editor.isSurprise() ? 0 : m_editor.deck().count(m_role);
    const bool isEditable = !m_editor.party().dealtByHand;
    m_ui->art->setSprite(Sprite::ofRole(m_role), count > 0 ? 1 : 0.55);
    m_ui->countLabel->setText(m_editor.isSurprise() ? "?" : QString::number(count));
    m_ui->fewerButton->setVisible(isEditable);
    m_ui->moreButton->setVisible(isEditable);
    m_ui->fewerButton->setEnabled(count > 0);
    m_ui->moreButton->setEnabled(count < std::min(factsOf(m_role).cap, maxPartySize));
}

} // namespace fowl
