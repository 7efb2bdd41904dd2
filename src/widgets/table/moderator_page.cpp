#include "widgets/table/moderator_page.h"

#include "text/moderator_text.h"
#include "text/role_text.h"
#include "ui_moderator_page.h"
#include "widgets/kit/tile.h"

#include <QButtonGroup>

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
    const int seatCount = view().table.seatCount();
    for (Seat seat = 0; seat < seatCount; ++seat)
        addBird(seat);
    m_ui->nobodyButton->setCheckable(true);
    m_ui->nobodyButton->setProperty("look", "segment");
    m_choices->addButton(m_ui->nobodyButton, seatCount);
    for (const Role role : view().table.deck.kinds())
        m_ui->guessBox->addItem({}, codeOf(role));
    m_ui->guessBox->setCurrentIndex(-1);
    m_ui->guessBox->setVisible(takesGuess());
    m_ui->nobodyButton->setVisible(takesPick());
    m_ui->handButton->setVisible(view().call.bird.has_value());

    connect(m_choices, &QButtonGroup::idToggled, this, &ModeratorPage::refresh);
    connect(m_ui->guessBox, &QComboBox::currentIndexChanged, this, &ModeratorPage::refresh);
    connect(m_ui->handButton, &QPushButton::clicked, this, &ScreenPage::opened);
    connect(m_ui->nextButton, &QPushButton::clicked, this,
            [this] { emit answered(pick().value_or(Pick{})); });
    retranslate();
}

ModeratorPage::~ModeratorPage() = default;

QAbstractButton *ModeratorPage::mainButton() const
{
    // What only its player can do or may read leaves no other way on.
    return view().call.needsCard ? m_ui->handButton : m_ui->nextButton;
}

void ModeratorPage::interrupt(Interruption)
{
    emit covered();
}

void ModeratorPage::addBird(Seat seat)
{
    const bool isTarget = takesPick() && view().question().targets.contains(seat);
    auto *tile = new Tile(Sprite::ofRole(view().seats[seat].role),
                          isTarget ? Tile::Use::Choice : Tile::Use::Display);
    tile->setObjectName(QString("seat%1").arg(seat));
    tile->setEnabled(isTarget || view().table.living.contains(seat));
    tile->setHighlighted(view().call.bird == seat);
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
    const QPoint cell = shoreCellOf(seat, view().table.seatCount());
    m_ui->pondLayout->addWidget(nest, cell.y(), cell.x());
}

void ModeratorPage::retranslate()
{
    m_ui->retranslateUi(this);
    const QStringList &names = shown().names;
    const ModeratorText text(names, view());
    for (Seat seat = 0; seat < names.size(); ++seat) {
        m_tiles[seat]->setLabels(names[seat], RoleText::name(view().seats[seat].role));
        m_states[seat]->setText(text.states(seat));
    }
    const Call &call = view().call;
    m_ui->captionLabel->setText(call.isSilent ? tr("In silence") : tr("Read aloud"));
    m_ui->lineLabel->setText(text.line());
    m_ui->noteLabel->setText(text.note());
    m_ui->progressLabel->setText(
        tr("This page was opened %n time(s) tonight", nullptr, view().openings));
    m_ui->nextButton->setText(call.kind == Call::Kind::Dawn ? tr("Wake the table") : tr("Next"));
    m_ui->guessBox->setPlaceholderText(tr("Which role?"));
    m_ui->guessBox->setAccessibleName(m_ui->guessBox->placeholderText());
    const std::vector<Role> kinds = view().table.deck.kinds();
    for (int index = 0; index < std::ssize(kinds); ++index)
        m_ui->guessBox->setItemText(index, RoleText::name(kinds[index]));
    setAccessibleName(m_ui->lineLabel->text());
    refresh();
}

void ModeratorPage::refresh()
{
    m_ui->handButton->setEnabled(!shown().isLocked());
    m_ui->nextButton->setEnabled(pick() && !view().call.needsCard && !shown().isLocked());
}

bool ModeratorPage::takesPick() const
{
    return view().call.bird && !view().call.needsCard && view().question().ability;
}

bool ModeratorPage::takesGuess() const
{
    return takesPick() && stepOf(*view().question().ability) == Step::Guess;
}

std::optional<Pick> ModeratorPage::pick() const
{
    if (!takesPick() || m_ui->nobodyButton->isChecked())
        return Pick{};
    const Seat seat = m_choices->checkedId();
    if (seat < 0 || (takesGuess() && m_ui->guessBox->currentIndex() < 0))
        return std::nullopt;
    return Pick{seat,
                takesGuess() ? roleWithCode(m_ui->guessBox->currentData().toInt()) : std::nullopt};
}

} // namespace fowl
