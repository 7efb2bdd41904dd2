#include "widgets/setup/player_row.h"

#include "controller/party_editor.h"
#include "text/names.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_player_row.h"
#include "widgets/kit/wheel_guard.h"

namespace fowl {

PlayerRow::PlayerRow(PartyEditor &editor, Seat seat, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::PlayerRow>()), m_editor(editor), m_seat(seat)
{
    m_ui->setupUi(this);
    new WheelGuard(m_ui->roleBox);
    setObjectName(QString("player%1").arg(seat));
    m_ui->portrait->setSprite(Sprite::ofPlayer(seat));
    for (const Role role : allRoles)
        m_ui->roleBox->addItem(RoleText::name(role));

    connect(m_ui->nameEdit, &QLineEdit::editingFinished, this, &PlayerRow::commitName);
    connect(m_ui->roleBox, &QComboBox::activated, this,
            [this](int code) { m_editor.assignRole(m_seat, allRoles[code]); });
    const auto onClick = [this](const QAbstractButton *button, auto edit) {
        connect(button, &QAbstractButton::clicked, this, [this, edit] {
            emit seatsAboutToChange();
            edit();
        });
    };
    onClick(m_ui->upButton, [this] { m_editor.swapPlayers(m_seat, m_seat - 1); });
    onClick(m_ui->downButton, [this] { m_editor.swapPlayers(m_seat, m_seat + 1); });
    onClick(m_ui->removeButton, [this] { m_editor.removePlayer(m_seat); });
    connect(m_ui->botButton, &QToolButton::clicked, this, &PlayerRow::changeWhoPlays);
    connect(&editor, &PartyEditor::changed, this, &PlayerRow::refresh);
    refresh();
}

PlayerRow::~PlayerRow() = default;

bool PlayerRow::commitName()
{
    m_ui->nameEdit->finishComposing();
    if (!m_ui->nameEdit->isModified() || m_seat >= m_editor.party().size())
        return true;
    const QString problem = m_editor.renamePlayer(m_seat, m_ui->nameEdit->text());
    m_ui->nameEdit->setModified(!problem.isEmpty());
    refresh();
    emit nameChecked(problem);
    return problem.isEmpty();
}

void PlayerRow::endEditing()
{
    commitName();
    m_ui->nameEdit->setModified(false);
}

/// From a person to a sharp bot, to a casual one, and back.
void PlayerRow::changeWhoPlays()
{
    const std::optional<BotLevel> level = m_editor.party().players[m_seat].bot;
    if (level == BotLevel::Casual)
        m_editor.setBot(m_seat, std::nullopt);
    else
        m_editor.setBot(m_seat, level ? BotLevel::Casual : BotLevel::Sharp);
}

void PlayerRow::retranslate()
{
    for (const Role role : allRoles)
        m_ui->roleBox->setItemText(codeOf(role), RoleText::name(role));
    refresh();
}

void PlayerRow::refresh()
{
    const Party &party = m_editor.party();
    if (m_seat >= party.size())
        return;
    const QStringList name{Names::of(party)[m_seat]};
    // A syllable that is being composed does not count as a modification, and must stay in place.
    if (!m_ui->nameEdit->isModified() && m_ui->nameEdit->text() != name.first()) {
        m_ui->nameEdit->setText(name.first());
        m_ui->nameEdit->setCursorPosition(0);
    }
    m_ui->roleBox->setVisible(party.dealtByHand);
    m_ui->roleBox->setCurrentIndex(codeOf(party.players[m_seat].role));
    const std::optional<BotLevel> level = party.players[m_seat].bot;
    const QString bot = level == BotLevel::Sharp ? tr("Sharp") : tr("Casual");
    m_ui->botButton->setIcon(Sprite(level ? "icons/bot" : "icons/person").icon());
    m_ui->botButton->setText(level ? bot : QString());
    m_ui->botButton->setToolButtonStyle(level ? Qt::ToolButtonTextBesideIcon
                                              : Qt::ToolButtonIconOnly);
    m_ui->botButton->setToolTip(tr("A person, a sharp bot or a casual bot"));
    m_ui->botButton->setAccessibleName(
        fill(tr("Who plays %1: %2"), {name.first(), level ? bot : tr("a person")}));
    m_ui->upButton->setEnabled(m_seat > 0);
    m_ui->downButton->setEnabled(m_seat + 1 < party.size());

    m_ui->nameEdit->setAccessibleName(tr("Name of player %1").arg(m_seat + 1));
    m_ui->roleBox->setAccessibleName(fill(tr("Role of %1"), name));
    m_ui->upButton->setAccessibleName(fill(tr("Move %1 up"), name));
    m_ui->downButton->setAccessibleName(fill(tr("Move %1 down"), name));
    m_ui->removeButton->setAccessibleName(fill(tr("Remove %1"), name));
}

} // namespace fowl
