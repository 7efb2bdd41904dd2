#include "widgets/setup/player_row.h"

#include "setup/group_editor.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_player_row.h"
#include "widgets/kit/sprite.h"
#include "widgets/kit/wheel_guard.h"

#include <QComboBox>

#include <utility>

namespace fowl {

PlayerRow::PlayerRow(GroupEditor &groups, Seat seat, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::PlayerRow>()), m_groups(groups),
      m_editor(groups.table()), m_seat(seat)
{
    m_ui->setupUi(this);
    setObjectName(QString("player%1").arg(seat));
    m_ui->botButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_ui->upButton->setIcon(Sprite("icons/up").icon());
    m_ui->downButton->setIcon(Sprite("icons/down").icon());
    m_ui->removeButton->setIcon(Sprite("icons/remove").icon());

    connect(m_ui->nameEdit, &QLineEdit::editingFinished, this, &PlayerRow::commitName);
    connect(m_ui->nameEdit, &QLineEdit::textEdited, this, &PlayerRow::storeTypedName);
    const auto onClick = [this](const QAbstractButton *button, auto edit) {
        connect(button, &QAbstractButton::clicked, this, [this, edit] {
            emit seatsAboutToChange();
            edit();
        });
    };
    onClick(m_ui->portrait, [this] { emit birdClicked(m_editor.party().players[m_seat].person); });
    onClick(m_ui->upButton, [this] { m_editor.swapPlayers(m_seat, m_seat - 1); });
    onClick(m_ui->downButton, [this] { m_editor.swapPlayers(m_seat, m_seat + 1); });
    onClick(m_ui->removeButton, [this] { m_editor.removePlayer(m_seat); });
    connect(m_ui->botButton, &QToolButton::clicked, this, &PlayerRow::changeWhoPlays);
    connect(&groups, &GroupEditor::groupOpened, this, [this] {
        m_ui->nameEdit->setModified(false);
        showName();
    });
}

PlayerRow::~PlayerRow() = default;

QWidget *PlayerRow::lastControl() const
{
    return m_ui->removeButton;
}

bool PlayerRow::commitName()
{
    m_ui->nameEdit->finishComposing();
    if (!m_ui->nameEdit->isModified() || m_seat >= m_editor.party().size())
        return true;
    const QString problem = m_groups.renamePlayer(m_seat, m_ui->nameEdit->text());
    m_ui->nameEdit->setModified(!problem.isEmpty());
    showName();
    emit nameChecked(problem);
    return problem.isEmpty();
}

void PlayerRow::storeTypedName()
{
    m_ui->nameEdit->setModified(true);
    if (!m_groups.renamePlayer(m_seat, m_ui->nameEdit->text()).isEmpty())
        m_groups.renamePlayer(m_seat, m_settledName);
}

void PlayerRow::endEditing()
{
    commitName();
    m_ui->nameEdit->setModified(false);
    showName();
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
    if (m_roleBox) {
        for (const Role role : allRoles)
            m_roleBox->setItemText(codeOf(role), RoleText::name(role));
    }
}

void PlayerRow::showName()
{
    if (m_seat >= m_editor.party().size() || m_ui->nameEdit->isModified())
        return;
    m_settledName = QString::fromStdString(m_editor.party().players[m_seat].name);
    // A syllable that is being composed does not count as a modification, and must stay in place.
    if (m_ui->nameEdit->text() != m_settledName) {
        m_ui->nameEdit->setText(m_settledName);
        m_ui->nameEdit->setCursorPosition(0);
    }
}

void PlayerRow::showRole()
{
    if (!m_roleBox) {
        m_roleBox = new QComboBox(this);
        m_roleBox->setObjectName("roleBox");
        m_roleBox->setFixedWidth(200);
        new WheelGuard(m_roleBox);
        for (const Role role : allRoles)
            m_roleBox->addItem(RoleText::name(role));
        connect(m_roleBox, &QComboBox::activated, this,
                [this](int code) { m_editor.assignRole(m_seat, allRoles[code]); });
        m_ui->rowLayout->insertWidget(m_ui->rowLayout->indexOf(m_ui->botButton), m_roleBox);
        setTabOrder(m_ui->nameEdit, m_roleBox);
    }
    m_roleBox->setCurrentIndex(codeOf(m_editor.party().players[m_seat].role));
    m_roleBox->setAccessibleName(fill(tr("Role of %1"), {m_ui->nameEdit->text()}));
}

void PlayerRow::refresh(bool showsRole)
{
    const Party &party = m_editor.party();
    const Player &player = party.players[m_seat];
    const QStringList name{QString::fromStdString(player.name)};
    showName();
    if (showsRole)
        showRole();
    else
        delete std::exchange(m_roleBox, nullptr);
    // The role takes their place, which leaves room for the longest name.
    for (QWidget *button : {m_ui->botButton, m_ui->upButton, m_ui->downButton, m_ui->removeButton})
        button->setHidden(showsRole);

    // A bot has no bird of its own to choose.
    const bool isSomebody = !player.person.empty();
    m_ui->portrait->setPlumage(party.plumageOf(m_seat));
    m_ui->portrait->setEnabled(isSomebody);
    m_ui->portrait->setAttribute(Qt::WA_TransparentForMouseEvents, !isSomebody);

    const QString bot = player.bot == BotLevel::Sharp ? tr("Sharp") : tr("Casual");
    m_ui->botButton->setIcon(Sprite(player.bot ? "icons/bot" : "icons/person").icon());
    m_ui->botButton->setText(player.bot ? bot : tr("Person"));
    m_ui->botButton->setToolTip(tr("A person, a sharp bot or a casual bot"));
    m_ui->botButton->setAccessibleName(
        fill(tr("Who plays %1: %2"), {name.first(), player.bot ? bot : tr("a person")}));
    m_ui->upButton->setEnabled(m_seat > 0);
    m_ui->downButton->setEnabled(m_seat + 1 < party.size());

    m_ui->portrait->setAccessibleName(fill(tr("The bird and record of %1"), name));
    m_ui->nameEdit->setAccessibleName(tr("Name of player %1").arg(m_seat + 1));
    m_ui->upButton->setAccessibleName(fill(tr("Move %1 up"), name));
    m_ui->downButton->setAccessibleName(fill(tr("Move %1 down"), name));
    m_ui->removeButton->setAccessibleName(fill(tr("Remove %1"), name));
}

} // namespace fowl
