#include "widgets/table/card_page.h"

#include "controller/game_controller.h"
#include "text/card_text.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_card_page.h"
#include "widgets/kit/tab_order.h"
#include "widgets/table/glow_leveller.h"
#include "widgets/theme.h"

#include <QKeyEvent>

namespace fowl {

namespace {

/// Keeps a white goose from lighting a face more than a dark duck does.
constexpr qreal roleArtOpacity = 0.55;

} // namespace

CardPage::CardPage(const Context &context, SeatView view)
    : Page(Scene::Night), m_ui(std::make_unique<Ui::CardPage>()), m_game(context.game),
      m_view(std::move(view)), m_table(m_game.table()), m_names(m_game.names())
{
    m_ui->setupUi(this);
    m_leveller = new GlowLeveller(this);
    m_ui->roleArt->setSprite(Sprite::ofRole(m_view.role), roleArtOpacity);
    m_ui->seatTiles->setVisible(asks());
    m_ui->roleTiles->setVisible(asksForRole());
    m_ui->answerPanel->setVisible(!asks());
    if (asks())
        addChoices();
    else
        m_ui->answerArt->setSprite(Sprite("card-back"));

    connect(&m_game, &GameController::unlocked, this, &CardPage::refresh);
    connect(m_ui->doneButton, &QPushButton::clicked, this,
            [this] { m_game.confirm(pick().value_or(Pick{})); });
    tabInLayoutOrder(*this);
    retranslate();
}

CardPage::~CardPage() = default;

QAbstractButton *CardPage::mainButton() const
{
    return m_ui->doneButton;
}

void CardPage::interrupt(Interruption why)
{
    QScreen *display = screen();
    const bool hasPointer = rect().contains(mapFromGlobal(QCursor::pos(display)));
    const QPoint done = mainButton()->mapToGlobal(mainButton()->rect().center());
    m_game.coverCard();
    // The pointer would show the pick on the cover, so it goes where a finished turn leaves it.
    // A lone person's card stays open.
    if (why == Interruption::Escape && hasPointer && isHidden())
        QCursor::setPos(display, done);
}

void CardPage::keyPressEvent(QKeyEvent *event)
{
    // The first arrow key leads into the tiles, which then take the others.
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && hasFocus() && asks())
        focusNextChild();
    else
        Page::keyPressEvent(event);
}

void CardPage::addChoices()
{
    const Question &question = *m_view.question;
    for (Seat seat = 0; seat < m_table.seatCount(); ++seat) {
        Tile *tile = m_ui->seatTiles->add(Sprite::ofPlayer(seat, m_table.living.contains(seat)),
                                          Tile::Use::Choice, QString("seat%1").arg(seat));
        tile->setEnabled(question.acceptsAnyPick || question.targets.contains(seat));
    }
    m_ui->seatTiles->add(Sprite("nobody"), Tile::Use::Choice, "nobody");
    connect(m_ui->seatTiles, &TileGrid::choiceChanged, this, &CardPage::refresh);

    if (!asksForRole())
        return;
    // One row of portraits, or for a rich deck three of wide tiles, which leave room for a name.
    const std::vector<Role> kinds = m_table.deck.kinds();
    const bool fitsOneRow = kinds.size() <= 8;
    m_ui->roleTiles->setLargestTile(fitsOneRow ? QSize(130, 104) : QSize(170, 48));
    if (!fitsOneRow)
        m_ui->roleTiles->setFixedHeight(156);
    for (const Role role : kinds) {
        m_ui->roleTiles->add(Sprite::ofRole(role), Tile::Use::Choice,
                             QString("role%1").arg(codeOf(role)));
    }
    connect(m_ui->roleTiles, &TileGrid::choiceChanged, this, &CardPage::refresh);
}

std::optional<Pick> CardPage::pick() const
{
    const std::optional<int> seat = m_ui->seatTiles->chosen();
    if (!asks() || seat == m_table.seatCount())
        return Pick{};
    const std::optional<int> kind = m_ui->roleTiles->chosen();
    if (!seat || (asksForRole() && !kind))
        return std::nullopt;
    return Pick{seat, kind ? std::optional(m_table.deck.kinds()[*kind]) : std::nullopt};
}

void CardPage::retranslate()
{
    m_ui->retranslateUi(this);
    writeRole();
    writeStep();
    m_leveller->weigh(m_ui->roleArt);
    for (FitLabel *label : findChildren<FitLabel *>())
        m_leveller->weigh(label);
    refresh();
}

void CardPage::writeRole()
{
    const Role role = m_view.role;
    m_ui->ownerLabel->setText(m_names[m_view.seat]);
    m_ui->roleLabel->setText(RoleText::name(role));
    m_ui->sideLabel->setText(RoleText::side(sideOf(role)));
    m_ui->abilityLabel->setText(RoleText::ability(role) + ' ' + RoleText::goal(role));

    const CardText text(m_names);
    const bool hasFlock = !m_view.flock.empty();
    m_ui->notesTitle->setText(hasFlock ? tr("Your flock") : tr("A tip"));
    m_ui->notesLabel->setText(hasFlock ? text.flock(m_view, m_table.round).join('\n')
                                       : RoleText::tip(role));
    const QStringList history = text.history(m_view);
    m_ui->historyLabel->setText(history.isEmpty() ? tr("No orders or clues so far.")
                                                  : history.join('\n'));
}

void CardPage::writeStep()
{
    const Question question = m_view.question.value_or(Question{.endsTurn = true});
    m_ui->promptLabel->setText(CardText::prompt(question));
    m_ui->hintLabel->setText(CardText::hint(m_view, m_table.rules));
    if (!asks()) {
        m_ui->answerLabel->setText(question.showsAnswer
                                       ? CardText(m_names).answer(m_view.deeds.back())
                                       : RoleText::goal(m_view.role));
        m_ui->doneButton->setText(question.endsTurn ? tr("Done") : tr("Next"));
        return;
    }

    const bool hasMore = !question.endsTurn || stepOf(*question.ability) == Step::Clue;
    m_ui->doneButton->setText(hasMore ? tr("Next") : tr("Done"));
    const QList<Tile *> &seats = m_ui->seatTiles->tiles();
    for (Seat seat = 0; seat < m_table.seatCount(); ++seat)
        seats[seat]->setLabels(m_names[seat]);
    seats.last()->setLabels(question.ability == Ability::Vote ? tr("Skip") : tr("Nobody"));
    const std::vector<Role> kinds = m_table.deck.kinds();
    for (int kind = 0; kind < m_ui->roleTiles->tiles().size(); ++kind)
        m_ui->roleTiles->tiles()[kind]->setLabels(RoleText::name(kinds[kind]));
}

void CardPage::refresh()
{
    const std::optional<Pick> chosen = pick();
    const bool isForbidden = asks() && chosen && m_game.objection(*chosen);
    m_ui->doneButton->setEnabled(chosen && !m_game.isLocked());
    m_ui->statusLabel->setText(status());
    theme::setLook(*m_ui->statusLabel, isForbidden ? "warning" : "secret");
    m_leveller->weigh(m_ui->statusLabel);
}

QString CardPage::status() const
{
    const std::optional<Pick> chosen = pick();
    if (!chosen)
        return m_ui->seatTiles->chosen() ? tr("Now pick a role.") : tr("Make your pick.");
    if (const auto objection = asks() ? m_game.objection(*chosen) : std::nullopt)
        return fill(tr("%1 This pick counts as nobody."), {CardText::explain(*objection)});
    if (m_game.isLocked())
        return tr("One moment: every turn takes the same time.");
    return asks() ? tr("You can change your pick until you confirm it.") : QString();
}

} // namespace fowl
