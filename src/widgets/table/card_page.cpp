#include "widgets/table/card_page.h"

#include "text/card_text.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_card_page.h"
#include "widgets/kit/tab_order.h"
#include "widgets/table/card_reveal.h"
#include "widgets/table/glow_leveller.h"
#include "widgets/table/signs_panel.h"
#include "widgets/theme.h"

#include <QKeyEvent>

#include <algorithm>

namespace fowl {

namespace {

/// Keeps a white goose from lighting a face more than a dark duck does.
constexpr qreal roleArtOpacity = 0.55;

} // namespace

CardPage::CardPage(const Context &context, const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::CardPage>()),
      m_view(screen.card->view), m_table(screen.table), m_party(screen.party), m_names(screen.names)
{
    m_ui->setupUi(this);
    m_ui->roleArt->setSprite(Sprite::ofRole(m_view.role), roleArtOpacity);
    m_ui->seatTiles->setVisible(asks());
    m_ui->roleTiles->setVisible(asksForRole());
    m_ui->answerPanel->setVisible(!asks() && !showsSigns());
    if (asks())
        addChoices();
    else if (showsSigns())
        addSigns();
    else
        m_ui->answerArt->setSprite(Sprite("card-back"));
    if (screen.card->isFirstSight)
        addReveal(context);
    m_leveller = new GlowLeveller(this);

    connect(m_ui->doneButton, &QPushButton::clicked, this,
            [this] { emit answered(pick().value_or(Pick{})); });
    tabInLayoutOrder(*this);
    retranslate();
}

CardPage::~CardPage() = default;

QAbstractButton *CardPage::mainButton() const
{
    return m_reveal ? m_reveal->button() : m_ui->doneButton;
}

void CardPage::interrupt(Interruption why)
{
    QScreen *display = screen();
    const bool hasPointer = rect().contains(mapFromGlobal(QCursor::pos(display)));
    const QPoint done = mainButton()->mapToGlobal(mainButton()->rect().center());
    emit covered();
    // The pointer would show the pick on the cover, so it goes where a finished turn leaves it.
    // A lone person's card stays open.
    if (why == Interruption::Escape && hasPointer && isHidden())
        QCursor::setPos(display, done);
}

void CardPage::keyPressEvent(QKeyEvent *event)
{
    // The first arrow key leads into the tiles, which then take the others.
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (m_reveal && event->key() == Qt::Key_Space && !event->isAutoRepeat())
        endReveal();
    else if (isArrow && hasFocus() && asks())
        focusNextChild();
    else
        Page::keyPressEvent(event);
}

void CardPage::addChoices()
{
    const Question &question = *m_view.question;
    for (Seat seat = 0; seat < m_table.seatCount(); ++seat) {
        Tile *tile = m_ui->seatTiles->add(
            Sprite::ofPlayer(m_party.plumageOf(seat), m_table.living.contains(seat)),
            Tile::Use::Choice, QString("seat%1").arg(seat));
        tile->setEnabled(question.kind == Question::Kind::AnyPick ||
                         question.targets.contains(seat));
    }
    m_ui->seatTiles->add(Sprite("nobody"), Tile::Use::Choice, "nobody");
    connect(m_ui->seatTiles, &TileGrid::choiceChanged, this, &CardPage::refresh);

    if (!asksForRole())
        return;
    // One row of portraits, or for a rich deck rows of five wide tiles, with room for a name.
    const std::vector<Role> kinds = m_table.deck.kinds();
    const bool fitsOneRow = kinds.size() <= 8;
    m_ui->roleTiles->setLargestTile(fitsOneRow ? QSize(130, 104) : QSize(170, 48));
    if (!fitsOneRow)
        m_ui->roleTiles->setFixedHeight(kinds.size() <= 15 ? 156 : 210);
    for (const Role role : kinds) {
        m_ui->roleTiles->add(Sprite::ofRole(role), Tile::Use::Choice,
                             QString("role%1").arg(codeOf(role)));
    }
    connect(m_ui->roleTiles, &TileGrid::choiceChanged, this, &CardPage::refresh);
}

void CardPage::addSigns()
{
    m_signs = new SignsPanel(m_party.plumageOf(m_view.seat), roleArtOpacity);
    m_ui->choiceLayout->insertWidget(m_ui->choiceLayout->indexOf(m_ui->answerPanel), m_signs, 1);
}

void CardPage::addReveal(const Context &context)
{
    m_reveal = new CardReveal(context, m_view.role, m_names[m_view.seat]);
    m_ui->pageLayout->addWidget(m_reveal);
    m_ui->rolePanel->hide();
    m_ui->choicePanel->hide();
    connect(m_reveal, &CardReveal::turned, this, &CardPage::weighAll);
    connect(m_reveal, &CardReveal::finished, this, &CardPage::endReveal);
}

void CardPage::endReveal()
{
    if (!m_reveal)
        return;
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    std::exchange(m_reveal, nullptr)->hide();
    m_ui->rolePanel->show();
    m_ui->choicePanel->show();
    m_ui->pageLayout->activate();
    weighAll();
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
    if (m_reveal)
        m_reveal->retranslate();
    refresh();
    weighAll();
}

void CardPage::weighAll()
{
    m_leveller->weigh(m_ui->roleArt);
    for (QWidget *bird : m_signs ? m_signs->birds() : QList<QWidget *>())
        m_leveller->weigh(bird);
    for (FitLabel *label : findChildren<FitLabel *>())
        m_leveller->weigh(label);
}

void CardPage::writeRole()
{
    const Role role = m_view.role;
    m_ui->ownerLabel->setText(m_names[m_view.seat]);
    m_ui->roleLabel->setText(RoleText::name(role));
    m_ui->sideLabel->setText(RoleText::side(sideOf(role)));
    m_ui->abilityLabel->setText(RoleText::ability(role) + ' ' + RoleText::goal(role));

    const CardText text(m_names);
    m_ui->notesTitle->setText(CardText::notesTitle(m_view));
    m_ui->notesLabel->setText(text.notes(m_view, m_table.round).join('\n'));
    const QStringList history = text.history(m_view);
    m_ui->historyLabel->setText(history.isEmpty() ? tr("No orders or clues so far.")
                                                  : history.join('\n'));
}

void CardPage::writeStep()
{
    const Question question = m_view.question.value_or(Question{.endsTurn = true});
    m_ui->promptLabel->setText(CardText::prompt(question));
    m_ui->hintLabel->setText(hint());
    if (m_signs)
        m_signs->write(SignText(m_names).page(m_view, m_table.round));
    if (!asks()) {
        m_ui->answerLabel->setText(question.kind == Question::Kind::Answer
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
    m_ui->doneButton->setEnabled(chosen && !shown().isLocked());
    m_ui->statusLabel->setText(status());
    theme::setLook(*m_ui->statusLabel, warning().isEmpty() ? "secret" : "warning");
    m_leveller->weigh(m_ui->statusLabel);
}

QString CardPage::hint() const
{
    if (!shown().isAlone || asks() || showsSigns())
        return CardText::hint(m_view, m_table.rules);
    const auto heldBack = m_view.question ? m_view.question->heldBack : std::nullopt;
    if (heldBack && heldBack->ability == Ability::Kill && hasTrait(m_view.role, Status::Predator))
        return tr("Tonight you kill the old heron, and a detective can catch you.");
    return heldBack ? tr("The first night is gentle, so your ability waits.") : QString();
}

QString CardPage::warning() const
{
    const std::optional<Pick> chosen = pick();
    if (!chosen || !chosen->target)
        return {};
    if (shown().card->objections.contains(*chosen->target))
        return fill(tr("%1 This pick counts as nobody."),
                    {CardText::explain(shown().card->objections[*chosen->target])});
    if (std::ranges::count(m_view.flock, *chosen->target, &Flockmate::seat) == 0)
        return {};
    return fill(sideOf(m_view.role) == Side::Ducks ? tr("Careful: %1 is of your flock.")
                                                   : tr("Careful: %1 is your partner."),
                {m_names[*chosen->target]});
}

QString CardPage::status() const
{
    const std::optional<Pick> chosen = pick();
    if (!chosen)
        return m_ui->seatTiles->chosen() ? tr("Now pick a role.") : tr("Make your pick.");
    if (QString caution = warning(); !caution.isEmpty())
        return caution;
    if (shown().isLocked() && !shown().isAlone)
        return tr("One moment: every turn takes the same time.");
    return asks() ? tr("You can change your pick until you confirm it.") : QString();
}

} // namespace fowl
