#include "widgets/setup/setup_dialog.h"

#include "ui_setup_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/tab_order.h"
#include "widgets/setup/balance_panel.h"
#include "widgets/setup/deck_row.h"
#include "widgets/setup/player_row.h"
#include "widgets/setup/rules_panel.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QScrollBar>

namespace fowl {

SetupDialog::SetupDialog(const Context &context, const Party &party, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::SetupDialog>()), m_editor(party)
{
    m_ui->setupUi(this);
    m_ui->languageButton->attach(context.preferences);
    for (const Role role : allRoles)
        m_ui->deckRows->addWidget(new DeckRow(m_editor, role));
    m_ui->rulesListLayout->addWidget(new RulesPanel(m_editor));
    m_ui->balanceLayout->addWidget(new BalancePanel(context.clock, m_editor));

    connect(m_ui->addButton, &QPushButton::clicked, this, &SetupDialog::addTypedPlayers);
    connect(m_ui->newNameEdit, &QLineEdit::returnPressed, this, &SetupDialog::addTypedPlayers);
    connect(m_ui->pasteButton, &QPushButton::clicked, this, &SetupDialog::pasteList);
    connect(m_ui->addBotButton, &QPushButton::clicked, this, [this] { m_editor.addBots(1); });
    connect(m_ui->fillButton, &QPushButton::clicked, this,
            [this] { m_editor.addBots(PartyEditor::comfortableSize - m_editor.party().size()); });
    connect(m_ui->moreRolesButton, &QPushButton::clicked, this, [this] {
        m_showsAllRoles = true;
        refresh();
    });
    connect(m_ui->proposeButton, &QPushButton::clicked, &m_editor, &PartyEditor::proposeDeck);
    connect(m_ui->startButton, &QPushButton::clicked, this, &SetupDialog::accept);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &SetupDialog::reject);
    connect(&m_editor, &PartyEditor::changed, this, &SetupDialog::refresh);

    // A list that has grown shows its new last row.
    QScrollBar *bar = m_ui->playersScroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        if (focusWidget() == m_ui->newNameEdit || focusWidget() == m_ui->addBotButton)
            bar->setValue(maximum);
    });
    tabInLayoutOrder(*this);
    scrollWithFocus(*this);
    m_ui->newNameEdit->setFocus();
    retranslate();
}

SetupDialog::~SetupDialog()
{
    // The rows refer to the editor, and commit their name when they lose the focus.
    qDeleteAll(m_rows);
}

bool SetupDialog::addTypedPlayers()
{
    m_ui->newNameEdit->finishComposing();
    m_ui->newNameEdit->setFocus();
    const PartyEditor::Leftovers left = m_editor.addPlayers(m_ui->newNameEdit->text());
    m_ui->nameErrorLabel->setText(left.reason);
    m_ui->newNameEdit->setText(left.names.join(", "));
    return left.reason.isEmpty();
}

void SetupDialog::pasteList()
{
    const QString list = QGuiApplication::clipboard()->text();
    if (list.trimmed().isEmpty()) {
        m_ui->nameErrorLabel->setText(tr("Copy a list of names first."));
    } else if (m_ui->newNameEdit->visibleText().trimmed().isEmpty() || addTypedPlayers()) {
        m_ui->newNameEdit->setText(list);
        addTypedPlayers();
    }
}

void SetupDialog::accept()
{
    // Names that were typed but not yet entered belong to the game too.
    if (!std::ranges::all_of(m_rows, &PlayerRow::commitName))
        return;
    if (!m_ui->newNameEdit->visibleText().trimmed().isEmpty() && !addTypedPlayers())
        return;
    if (m_editor.advice().level != Advice::Level::CannotStart)
        QDialog::accept();
}

void SetupDialog::keyPressEvent(QKeyEvent *event)
{
    // Enter after a name must not reach a default button, which here would be Cancel.
    if (!pressFocusedButton(*this, *event))
        QDialog::keyPressEvent(event);
}

void SetupDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->nameErrorLabel->clear();
    refresh();
}

void SetupDialog::refresh()
{
    fitPlayerRows();
    const int missing = PartyEditor::comfortableSize - party().size();
    m_ui->addBotButton->setEnabled(party().size() < maxPartySize);
    m_ui->fillButton->setVisible(party().size() > 0 && missing > 1);
    m_ui->fillButton->setText(tr("A small table? Add %n bot(s)", nullptr, missing));
    // A newcomer sees the classic roles alone.
    m_showsAllRoles |= !std::ranges::all_of(m_editor.deck().kinds(), isClassic);
    m_ui->moreRolesButton->setVisible(!m_showsAllRoles);
    for (const Role role : allRoles)
        m_ui->deckRows->itemAt(codeOf(role))
            ->widget()
            ->setVisible(m_showsAllRoles || isClassic(role));
    // Roles given by hand need room beside the names, and the deck then needs no buttons.
    m_ui->columnLayout->setStretch(0, party().dealtByHand ? 17 : 13);
    m_ui->columnLayout->setStretch(1, party().dealtByHand ? 7 : 11);
    m_ui->proposeButton->setEnabled(!party().dealtByHand);

    const Advice advice = m_editor.advice();
    m_ui->adviceLabel->setText(advice.text);
    theme::setLook(*m_ui->adviceLabel, advice.level == Advice::Level::Ready ? "body" : "warning");
    m_ui->startButton->setEnabled(advice.level != Advice::Level::CannotStart);
}

void SetupDialog::fitPlayerRows()
{
    while (m_rows.size() > party().size()) {
        PlayerRow *row = m_rows.takeLast();
        row->hide();
        row->deleteLater();
    }
    while (m_rows.size() < party().size()) {
        auto *row = new PlayerRow(m_editor, static_cast<Seat>(m_rows.size()));
        connect(row, &PlayerRow::nameChecked, m_ui->nameErrorLabel, &QLabel::setText);
        connect(row, &PlayerRow::seatsAboutToChange, this,
                [this] { std::ranges::for_each(m_rows, &PlayerRow::endEditing); });
        m_ui->playerRows->addWidget(row);
        m_rows << row;
        tabInLayoutOrder(*this);
    }
}

} // namespace fowl
