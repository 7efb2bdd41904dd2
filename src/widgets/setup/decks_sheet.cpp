#include "widgets/setup/decks_sheet.h"

#include "setup/group_editor.h"
#include "text/deck_text.h"
#include "text/phrase.h"
#include "ui_decks_sheet.h"
#include "widgets/kit/messages.h"
#include "widgets/setup/choice_card.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace fowl {

DecksSheet::DecksSheet(GroupEditor &groups, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::DecksSheet>()), m_groups(groups)
{
    m_ui->setupUi(this);
    for (const Theme theme : allThemes)
        m_themes[theme] = addCard(Sprite::ofRole(signatureOf(theme).front()),
                                  QString("theme%1").arg(static_cast<int>(theme)), theme);
    m_surprise = addCard(Sprite("card-back"), "surpriseDeck", SurpriseDeck());

    connect(m_ui->savedDeckBox, &QComboBox::activated, this, [this](int index) {
        m_savedDeck = index;
        takeDeck(m_groups.group().decks[index].deck);
    });
    connect(m_ui->deleteDeckButton, &QPushButton::clicked, this, &DecksSheet::deleteDeck);
    connect(m_ui->saveDeckButton, &QPushButton::clicked, this, &DecksSheet::saveDeck);
    connect(m_ui->deckNameEdit, &QLineEdit::returnPressed, m_ui->saveDeckButton,
            &QPushButton::click);
    connect(m_ui->copyDeckButton, &QPushButton::clicked, this, &DecksSheet::copyDeck);
    connect(m_ui->pasteDeckButton, &QPushButton::clicked, this, &DecksSheet::pasteDeck);
    connect(&groups, &GroupEditor::changed, this, &DecksSheet::refresh);
    retranslate();
}

DecksSheet::~DecksSheet() = default;

ChoiceCard *DecksSheet::addCard(const Sprite &sprite, const QString &name, const DeckChoice &choice)
{
    constexpr int columns = 2;
    auto *card = new ChoiceCard(sprite, name);
    connect(card, &ChoiceCard::clicked, this, [this, choice] {
        m_savedDeck = -1;
        m_groups.table().chooseDeck(choice);
    });
    const int index = m_ui->themeLayout->count();
    m_ui->themeLayout->addWidget(card, index / columns, index % columns);
    return card;
}

void DecksSheet::saveDeck()
{
    m_ui->deckNameEdit->finishComposing();
    const QString problem = m_groups.saveDeck(m_ui->deckNameEdit->text());
    if (!problem.isEmpty()) {
        tell(problem, true);
        return;
    }
    m_savedDeck = static_cast<int>(m_groups.group().decks.size()) - 1;
    m_ui->deckNameEdit->clear();
    refresh();
    tell(tr("Saved with this group."));
}

void DecksSheet::deleteDeck()
{
    const QString name = QString::fromStdString(m_groups.group().decks[m_savedDeck].name);
    askYesNo(this, fill(tr("Delete the deck “%1”?"), {name}),
             [this] { m_groups.deleteDeck(std::exchange(m_savedDeck, -1)); });
}

void DecksSheet::copyDeck()
{
    const QString text = DeckText::write(m_groups.table().deck());
    QGuiApplication::clipboard()->setText(text);
    tell(tr("Copied. A friend can paste it here, and the simulator takes it too."));
}

void DecksSheet::pasteDeck()
{
    const DeckText::Reading reading = DeckText::read(QGuiApplication::clipboard()->text());
    m_savedDeck = -1;
    if (!reading.problem.isEmpty())
        warn(this, reading.problem);
    else if (reading.deck.size() == 0)
        tell(fill(tr("Copy a deck first, such as %1"), {"duck=2,detective=1,goose=5"}), true);
    else
        takeDeck(reading.deck);
}

void DecksSheet::takeDeck(const Deck &deck)
{
    PartyEditor &table = m_groups.table();
    const int seatsNeeded = deck.size() - deck.count(Role::Goose);
    if (seatsNeeded > table.party().size()) {
        refresh();
        tell(tr("That deck needs at least %n player(s).", nullptr, seatsNeeded), true);
        return;
    }
    table.setDeck(deck);
    if (table.deck() == deck)
        tell(tr("That deck is on the table."));
    else
        tell(tr("That deck is for %n player(s), so its plain geese were adjusted.", nullptr,
                deck.size()));
}

void DecksSheet::tell(const QString &message, bool isProblem)
{
    m_ui->deckMessageLabel->setText(message);
    theme::setLook(*m_ui->deckMessageLabel, isProblem ? "warning" : "card");
}

void DecksSheet::retranslate()
{
    m_ui->retranslateUi(this);
    for (const auto &[theme, card] : m_themes)
        card->setWords(DeckText::name(theme), DeckText::line(theme));
    m_surprise->setWords(tr("Surprise us"),
                         tr("A fair deck is drawn, and nobody sees it before the briefing."));
    refresh();
}

void DecksSheet::refresh()
{
    const PartyEditor &table = m_groups.table();
    for (const auto &[theme, card] : m_themes)
        card->setChecked(table.deckChoice() == DeckChoice(theme));
    m_surprise->setChecked(table.deckChoice() == DeckChoice(SurpriseDeck()));

    const std::vector<SavedDeck> &decks = m_groups.group().decks;
    m_ui->savedDeckBox->clear();
    m_ui->savedDeckBox->setPlaceholderText(decks.empty() ? tr("None saved yet")
                                                         : tr("Pick a saved deck"));
    for (const SavedDeck &saved : decks) {
        m_ui->savedDeckBox->addItem(fill(tr("%1, for %n player(s)", nullptr, saved.deck.size()),
                                         {QString::fromStdString(saved.name)}));
    }
    m_ui->savedDeckBox->setCurrentIndex(m_savedDeck);
    m_ui->savedDeckBox->setEnabled(!decks.empty());
    m_ui->deleteDeckButton->setEnabled(m_savedDeck >= 0);
    const bool hasCardsToShow = !table.isSurprise() && table.deck().size() > 0;
    m_ui->saveDeckButton->setEnabled(hasCardsToShow);
    m_ui->copyDeckButton->setEnabled(hasCardsToShow);
    m_ui->deckMessageLabel->clear();
}

} // namespace fowl
