#include "widgets/title/solo_dialog.h"

#include "library/preferences.h"
#include "setup/solo_party.h"
#include "text/deck_text.h"
#include "text/names.h"
#include "text/role_text.h"
#include "ui_solo_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/kit/tab_order.h"
#include "widgets/kit/tile_grid.h"

#include <QButtonGroup>

namespace fowl {

SoloDialog::SoloDialog(Preferences &preferences, Random random, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SoloDialog>()), m_preferences(preferences)
{
    m_ui->setupUi(this);
    const QList<QPushButton *> buttons{m_ui->firstDeckButton, m_ui->mixedDeckButton,
                                       m_ui->wildDeckButton};
    // Without a group of their own, these would exclude every card in the dialog too.
    auto *decks = new QButtonGroup(this);
    for (const DeckKind kind : allDeckKinds) {
        const int index = static_cast<int>(kind);
        addDeck(soloDeck(kind, random));
        buttons[index]->setText(DeckText::name(kind));
        buttons[index]->setAutoDefault(false);
        decks->addButton(buttons[index], index);
    }
    connect(decks, &QButtonGroup::idClicked, m_ui->deckStack, &QStackedWidget::setCurrentIndex);
    m_ui->firstDeckButton->setChecked(true);
    const QString name = preferences.soloName();
    //: What the bots call a lone player who has given no name.
    m_ui->nameEdit->setText(name.isEmpty() ? tr("Robin") : name);

    connect(m_ui->deckStack, &QStackedWidget::currentChanged, this, &SoloDialog::refresh);
    connect(m_ui->nameEdit, &ComposingLineEdit::visibleTextChanged, this, &SoloDialog::refresh);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->startButton, &QPushButton::clicked, this, &SoloDialog::accept);
    tabInLayoutOrder(*this);
    m_ui->startButton->setFocus();
    refresh();
}

SoloDialog::~SoloDialog() = default;

Party SoloDialog::party() const
{
    return soloParty(name(), chosenDeck());
}

std::optional<Role> SoloDialog::role() const
{
    const int chosen =
        qobject_cast<TileGrid *>(m_ui->deckStack->currentWidget())->chosen().value_or(0);
    return chosen > 0 ? std::optional(chosenDeck().kinds()[chosen - 1]) : std::nullopt;
}

void SoloDialog::accept()
{
    m_preferences.setSoloName(name());
    QDialog::accept();
}

void SoloDialog::keyPressEvent(QKeyEvent *event)
{
    if (!pressFocusedButton(*this, *event, m_ui->startButton))
        QDialog::keyPressEvent(event);
}

void SoloDialog::addDeck(const Deck &deck)
{
    m_decks.push_back(deck);
    auto *grid = new TileGrid;
    Tile *any = grid->add(Sprite("card-back"), Tile::Use::Choice, "anyRole");
    any->setLabels(tr("Any card"));
    any->setChecked(true);
    for (const Role role : deck.kinds()) {
        grid->add(Sprite::ofRole(role), Tile::Use::Choice, QString("role%1").arg(codeOf(role)))
            ->setLabels(RoleText::name(role), QString("×%1").arg(deck.count(role)));
    }
    connect(grid, &TileGrid::choiceChanged, this, &SoloDialog::refresh);
    m_ui->deckStack->addWidget(grid);
}

void SoloDialog::refresh()
{
    const std::optional<NameProblem> problem = Names::check(name(), {});
    m_ui->startButton->setEnabled(!problem);
    const Party table = party();
    const Setting setting{table.rules, table.deck};
    if (problem)
        m_ui->roleLabel->setText(Names::explain(*problem));
    else if (const std::optional<Role> card = role())
        m_ui->roleLabel->setText(RoleText::ability(*card, setting) + '\n' +
                                 RoleText::goal(*card, setting));
    else
        m_ui->roleLabel->setText(tr("Bots take the other seats. Their cards are dealt at random, "
                                    "and you do not see them."));
}

const Deck &SoloDialog::chosenDeck() const
{
    return m_decks.at(m_ui->deckStack->currentIndex());
}

QString SoloDialog::name() const
{
    return Names::tidy(m_ui->nameEdit->visibleText());
}

} // namespace fowl
