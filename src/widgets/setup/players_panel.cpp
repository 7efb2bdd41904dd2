#include "widgets/setup/players_panel.h"

#include "library/preferences.h"
#include "lists/name_list.h"
#include "setup/group_editor.h"
#include "text/names.h"
#include "ui_players_panel.h"
#include "widgets/kit/sprite.h"
#include "widgets/kit/tab_order.h"
#include "widgets/lists/list_dialog.h"
#include "widgets/setup/player_row.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

#include <utility>

namespace fowl {

PlayersPanel::PlayersPanel(GroupEditor &groups, Preferences &preferences, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::PlayersPanel>()), m_groups(groups),
      m_editor(groups.table()), m_scrolledFor(m_editor.party().size())
{
    m_ui->setupUi(this);
    m_ui->groupButton->setIcon(Sprite("icons/person").icon());
    m_ui->addBotButton->setIcon(Sprite("icons/bot").icon());
    m_ui->newNameEdit->setText(preferences.typedName());
    connect(m_ui->newNameEdit, &ComposingLineEdit::visibleTextChanged, this,
            [this, &preferences] { preferences.setTypedName(m_ui->newNameEdit->visibleText()); });
    connect(m_ui->groupButton, &QPushButton::clicked, this, [this] { emit groupRequested({}); });
    connect(m_ui->addButton, &QPushButton::clicked, this, &PlayersPanel::addTypedPlayers);
    connect(m_ui->newNameEdit, &QLineEdit::returnPressed, this, &PlayersPanel::addTypedPlayers);
    connect(m_ui->pasteButton, &QPushButton::clicked, this, &PlayersPanel::pasteList);
    connect(m_ui->openListButton, &QPushButton::clicked, this, &PlayersPanel::openList);
    connect(m_ui->addBotButton, &QPushButton::clicked, this, [this] { m_editor.addBots(1); });
    connect(m_ui->fillButton, &QPushButton::clicked, this,
            [this] { m_editor.addBots(m_editor.comfortableSize() - m_editor.party().size()); });
    connect(m_ui->showDealButton, &QPushButton::clicked, this, [this] { showDeal(!m_showsDeal); });
    connect(&m_editor, &PartyEditor::dealingChosen, this, &PlayersPanel::showDeal);
    connect(&groups, &GroupEditor::groupOpened, this, [this] { showDeal(false); });
    connect(&groups, &GroupEditor::changed, this, &PlayersPanel::refresh);

    // A list that has grown shows its new last row.
    QScrollBar *bar = m_ui->playersScroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        if (m_editor.party().size() > std::exchange(m_scrolledFor, m_editor.party().size()))
            bar->setValue(maximum);
    });
    scrollWithFocus(*this);
    refresh();
}

PlayersPanel::~PlayersPanel()
{
    // A row takes its name when it loses the focus, and tells this panel.
    qDeleteAll(m_rows);
    m_ui->newNameEdit->disconnect(this);
}

void PlayersPanel::focusNewName()
{
    m_ui->newNameEdit->setFocus();
}

bool PlayersPanel::commitNames()
{
    return std::ranges::all_of(m_rows, &PlayerRow::commitName) &&
           (m_ui->newNameEdit->visibleText().trimmed().isEmpty() || addTypedPlayers());
}

bool PlayersPanel::addTypedPlayers()
{
    m_ui->newNameEdit->finishComposing();
    m_ui->newNameEdit->setFocus();
    const QString typed = m_ui->newNameEdit->text();
    if (looksLikeNameList(typed)) {
        ListDialog::offerNames(this, typed, Names::asTyped(m_editor.party()), freeSeats(),
                               [this](const QStringList &names) {
                                   m_ui->newNameEdit->clear();
                                   addNames(names);
                               });
        return false;
    }
    const QString problem = m_editor.addPlayer(typed);
    m_ui->nameErrorLabel->setText(problem);
    m_ui->newNameEdit->setText(problem.isEmpty() ? QString() : typed.trimmed());
    return problem.isEmpty();
}

void PlayersPanel::pasteList()
{
    const QString list = QGuiApplication::clipboard()->text();
    if (list.trimmed().isEmpty()) {
        m_ui->nameErrorLabel->setText(tr("Copy a list of names first."));
    } else if (commitNames()) {
        ListDialog::offerNames(this, list, Names::asTyped(m_editor.party()), freeSeats(),
                               [this](const QStringList &names) { addNames(names); });
    }
}

void PlayersPanel::openList()
{
    if (commitNames()) {
        ListDialog::openNames(this, Names::asTyped(m_editor.party()), freeSeats(),
                              [this](const QStringList &names) { addNames(names); });
    }
}

void PlayersPanel::addNames(const QStringList &names)
{
    m_ui->nameErrorLabel->clear();
    for (const QString &name : names)
        m_editor.addPlayer(name);
}

int PlayersPanel::freeSeats() const
{
    return maxPartySize - m_editor.party().size();
}

void PlayersPanel::showDeal(bool isShown)
{
    m_showsDeal = isShown;
    refresh();
}

void PlayersPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->nameErrorLabel->clear();
    refresh();
}

void PlayersPanel::refresh()
{
    const Party &party = m_editor.party();
    fitRows();
    for (PlayerRow *row : m_rows)
        row->refresh(party.dealtByHand && m_showsDeal);
    const int missing = m_editor.comfortableSize() - party.size();
    m_ui->emptyLabel->setVisible(party.size() == 0);
    m_ui->addBotButton->setEnabled(freeSeats() > 0);
    m_ui->fillButton->setVisible(party.size() > 0 && missing > 1);
    m_ui->fillButton->setText(tr("A small table? Add %n bot(s)", nullptr, missing));
    m_ui->showDealButton->setVisible(party.dealtByHand);
    m_ui->showDealButton->setText(m_showsDeal ? tr("Hide the deal")
                                              : tr("Show the deal, for the moderator only"));
}

void PlayersPanel::fitRows()
{
    while (m_rows.size() > m_editor.party().size()) {
        PlayerRow *row = m_rows.takeLast();
        row->hide();
        row->deleteLater();
    }
    while (m_rows.size() < m_editor.party().size()) {
        auto *row = new PlayerRow(m_groups, static_cast<Seat>(m_rows.size()), m_ui->playersList);
        connect(row, &PlayerRow::nameChecked, m_ui->nameErrorLabel, &QLabel::setText);
        connect(row, &PlayerRow::birdClicked, this, &PlayersPanel::groupRequested);
        connect(row, &PlayerRow::seatsAboutToChange, this,
                [this] { std::ranges::for_each(m_rows, &PlayerRow::endEditing); });
        m_ui->playerRows->addWidget(row);
        // The dialog orders the rows that it opens with, all at once.
        if (window()->isVisible())
            tabInLayoutOrder(
                {m_rows.isEmpty() ? m_ui->openListButton : m_rows.last()->lastControl(), row});
        m_rows << row;
    }
}

} // namespace fowl
