#include "widgets/table/moderator_page.h"

#include "text/moderator_text.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_moderator_page.h"
#include "widgets/kit/tile.h"

#include <QButtonGroup>

#include <utility>

namespace fowl {

namespace {

/// A seat's cell on the rim of the form's grid of 8 by 4, clockwise from the top.
QPoint shoreCellOf(Seat seat, int seatCount)
{
    constexpr int right = 7;
    constexpr int bottom = 3;
    constexpr int cells = 2 * (right + bottom);
    static_assert(cells >= maxPartySize);
    const int cell = (4 + (2 * seat + 1) * cells / (2 * seatCount)) % cells;
    if (cell <= right)
        return {cell, 0};
    if (cell <= right + bottom)
        return {right, cell - right};
    if (cell <= 2 * right + bottom)
        return {2 * right + bottom - cell, bottom};
    return {0, cells - cell};
}

} // namespace

ModeratorPage::ModeratorPage(const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::ModeratorPage>()),
      m_choices(new QButtonGroup(this))
{
    m_ui->setupUi(this);
    const int seatCount = screen.table.seatCount();
    for (Seat seat = 0; seat < seatCount; ++seat)
        addBird(seat);
    m_ui->nobodyButton->setCheckable(true);
    m_ui->nobodyButton->setVisible(!call().targets.empty());
    m_choices->addButton(m_ui->nobodyButton, seatCount);
    if (takesGuess()) {
        for (const Role role : screen.table.deck.kinds())
            m_ui->optionBox->addItem({}, codeOf(role));
        m_ui->optionBox->setCurrentIndex(-1);
    }
    addStrikers();
    m_ui->optionBox->setVisible(takesGuess() || call().strikers.size() > 1);
    for (const Seat seat : call().withNews) {
        QPushButton *button = m_cardButtons[seat] = new QPushButton;
        button->setObjectName(QString("card%1").arg(seat));
        button->setIcon(Sprite::ofPlayer(screen.party.plumageOf(seat)).icon());
        button->setFixedHeight(52);
        m_ui->footLayout->insertWidget(1, button);
        connect(button, &QPushButton::clicked, this, [this, seat] { emit cardWanted(seat); });
    }

    connect(m_choices, &QButtonGroup::idToggled, this, &ModeratorPage::refresh);
    connect(m_ui->optionBox, &QComboBox::currentIndexChanged, this, &ModeratorPage::refresh);
    connect(m_ui->backButton, &QPushButton::clicked, this, &ModeratorPage::tookBack);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &ModeratorPage::leave);
    retranslate();
}

ModeratorPage::~ModeratorPage() = default;

QAbstractButton *ModeratorPage::mainButton() const
{
    return m_ui->nextButton;
}

void ModeratorPage::addBird(Seat seat)
{
    const bool isTarget = call().targets.contains(seat);
    auto *tile = new Tile(Sprite::ofRole(view().seats[seat].role),
                          isTarget ? Tile::Use::Choice : Tile::Use::Display);
    tile->setObjectName(QString("seat%1").arg(seat));
    tile->setEnabled(isTarget || shown().table.living.contains(seat));
    tile->setHighlighted(call().awake.contains(seat));
    if (isTarget)
        m_choices->addButton(tile, seat);
    auto *states = new FitLabel;
    states->setObjectName(QString("states%1").arg(seat));
    states->setProperty("look", "note");
    states->setAlignment(Qt::AlignCenter);
    states->setFixedHeight(36);
    m_tiles << tile;
    m_states << states;

    auto *nest = new QFrame;
    nest->setProperty("look", "well");
    auto *column = new QVBoxLayout(nest);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tile);
    column->addWidget(states);
    const QPoint cell = shoreCellOf(seat, shown().table.seatCount());
    m_ui->pondLayout->addWidget(nest, cell.y(), cell.x());
}

/// One whom no detective can catch comes first.
void ModeratorPage::addStrikers()
{
    for (const Seat seat : call().strikers) {
        const bool isSafe = view().has(seat, Status::LooksHarmless);
        m_ui->optionBox->insertItem(isSafe ? 0 : m_ui->optionBox->count(), QString(), seat);
        m_ui->optionBox->setCurrentIndex(0);
    }
}

void ModeratorPage::retranslate()
{
    m_ui->retranslateUi(this);
    const QStringList &names = shown().names;
    const ModeratorText text(names, shown().table, view());
    for (Seat seat = 0; seat < names.size(); ++seat) {
        m_tiles[seat]->setLabels(names[seat], RoleText::name(view().seats[seat].role));
        m_states[seat]->setText(text.states(seat));
    }
    m_ui->captionLabel->setText(call().isSilent ? tr("In silence") : tr("Read aloud"));
    m_ui->lineLabel->setText(text.opening());
    m_ui->noteLabel->setText(text.note());
    m_ui->progressLabel->setText(
        tr("This page was opened %n time(s) tonight", nullptr, view().openings));
    for (const auto &[seat, button] : m_cardButtons.asKeyValueRange()) {
        button->setText(m_cardButtons.size() > 1 ? QString() : tr("Show their card"));
        button->setAccessibleName(fill(tr("Show %1 their card"), {names[seat]}));
    }

    QComboBox &box = *m_ui->optionBox;
    box.setAccessibleName(takesGuess() ? tr("Which role?") : tr("Who strikes?"));
    box.setPlaceholderText(takesGuess() ? box.accessibleName() : QString());
    for (int index = 0; index < box.count(); ++index) {
        const int value = box.itemData(index).toInt();
        box.setItemText(index, takesGuess() ? RoleText::name(*roleWithCode(value))
                                            : fill(tr("%1 strikes"), {names[value]}));
    }
    setAccessibleName(m_ui->lineLabel->text());
    refresh();
}

void ModeratorPage::refresh()
{
    const bool isOpen = !shown().isLocked();
    for (QPushButton *button : std::as_const(m_cardButtons))
        button->setEnabled(isOpen);
    m_ui->backButton->setEnabled(isOpen && view().mayTakeBack);
    m_ui->nextButton->setEnabled(isOpen && pick());
    m_ui->nextButton->setText(command());
    // Eyes stay open for an answer.
    const bool leadsToAnswer = call().ability && stepOf(*call().ability) == Step::Clue &&
                               !call().targets.empty() && !m_ui->nobodyButton->isChecked();
    m_ui->closingLabel->setText(
        leadsToAnswer ? QString() : ModeratorText(shown().names, shown().table, view()).closing());
}

QString ModeratorPage::command() const
{
    if (call().kind == Call::Kind::Dawn)
        return tr("Wake the table");
    if (call().isChore())
        return tr("Open their chore");
    const std::optional<Pick> chosen = pick();
    if (!chosen && m_choices->checkedButton())
        return m_ui->optionBox->accessibleName();
    const bool isClue = call().ability && stepOf(*call().ability) == Step::Clue;
    return isClue && chosen && chosen->target ? tr("Show the answer") : tr("Next");
}

void ModeratorPage::leave()
{
    const Pick chosen = pick().value_or(Pick{});
    if (call().isChore())
        emit opened();
    else if (call().kind == Call::Kind::Flock && chosen.target)
        emit struck(m_ui->optionBox->currentData().toInt(), *chosen.target);
    else
        emit answered(chosen);
}

bool ModeratorPage::takesGuess() const
{
    return !call().targets.empty() && call().ability && stepOf(*call().ability) == Step::Guess;
}

std::optional<Pick> ModeratorPage::pick() const
{
    if (call().targets.empty() || m_ui->nobodyButton->isChecked())
        return Pick{};
    const Seat seat = m_choices->checkedId();
    const QVariant option = m_ui->optionBox->currentData();
    if (seat < 0 || (takesGuess() && option.isNull()))
        return std::nullopt;
    if (takesGuess())
        return Pick{seat, roleWithCode(option.toInt())};
    return call().kind == Call::Kind::Flock && option == seat ? std::nullopt
                                                              : std::optional(Pick{seat});
}

} // namespace fowl
