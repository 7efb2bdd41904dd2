#include "widgets/table/card_page.h"

#include "play/pace.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/turn_text.h"
#include "ui_card_page.h"
#include "widgets/kit/tab_order.h"
#include "widgets/table/card_reveal.h"
#include "widgets/table/glow_leveller.h"
#include "widgets/table/tile_marks.h"
#include "widgets/theme.h"

#include <QKeyEvent>

#include <algorithm>

namespace fowl {

namespace {

/// What can be clicked must not depend on the role. Without tracks, every seat can.
bool mayAnyRolePick(const PublicView &table, Seat owner, Seat seat)
{
    const auto picksBodies = [](Role role) {
        return std::ranges::any_of(factsOf(role).abilities,
                                   [](Ability own) { return factsOf(own).aim == Aim::Bodies; });
    };
    return table.rules.night != NightKind::Tracks ||
           (table.living.contains(seat) ? seat != owner
                                        : std::ranges::any_of(table.deck.kinds(), picksBodies));
}

} // namespace

CardPage::CardPage(const Context &context, const Screen &screen)
    : ScreenPage(screen, Scene::Night), m_ui(std::make_unique<Ui::CardPage>()),
      m_offer(offerOf(screen)), m_clock(context.clock), m_nextSecond(m_clock)
{
    m_ui->setupUi(this);
    m_ui->roleArt->setSprite(Sprite::ofRole(view().role));
    for (QWidget *label : {m_ui->doneLabel, m_ui->waitLabel})
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    if (m_offer == Offer::Places) {
        addPlaces();
    } else if (m_offer != Offer::Nothing) {
        addBirds();
        if (m_offer == Offer::BirdsAndRoles)
            addRoles();
        if (view().question->mayPass)
            addNobody();
    }
    for (TileGrid *grid : {m_ui->seatTiles, m_ui->roleTiles, m_ui->placeTiles}) {
        grid->setVisible(!grid->tiles().isEmpty());
        grid->beginByLot(context.entropy());
        connect(grid, &TileGrid::choiceChanged, this, &CardPage::refresh);
    }
    m_marks = new TileMarks(m_ui->seatTiles);
    m_ui->answerPanel->setVisible(m_ui->seatTiles->isHidden());
    m_ui->promptLabel->setVisible(m_offer != Offer::Nothing);
    m_ui->divider->setVisible(m_offer == Offer::Places);
    m_ui->placeArt->setVisible(m_offer == Offer::Places);
    if (screen.card->isFirstSight)
        addReveal(context);
    m_leveller = new GlowLeveller(this);

    connect(m_ui->doneButton, &QPushButton::clicked, this,
            [this] { emit answered(pick().value_or(Pick{})); });
    tabInLayoutOrder(*this);
    retranslate();
}

CardPage::~CardPage() = default;

CardPage::Offer CardPage::offerOf(const Screen &screen)
{
    const std::optional<Question> &question = screen.card->view.question;
    if (!question || !question->ability)
        return Offer::Nothing;
    if (question->step == Step::Alibi)
        return Offer::Places;
    // Where one bird may guess a role, all do, or onlookers could count the clicks.
    const Step step = screen.isAlone ? stepOf(*question->ability) : question->step;
    return step == Step::Guess ? Offer::BirdsAndRoles : Offer::Birds;
}

QAbstractButton *CardPage::mainButton() const
{
    return m_reveal ? m_reveal->button() : m_ui->doneButton;
}

void CardPage::keyPressEvent(QKeyEvent *event)
{
    // The first arrow key leads into the tiles, which then take the others.
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (m_reveal && event->key() == Qt::Key_Space && !event->isAutoRepeat())
        endReveal();
    else if (isArrow && hasFocus() && m_offer != Offer::Nothing)
        focusNextChild();
    else
        Page::keyPressEvent(event);
}

void CardPage::addBirds()
{
    const Question &question = *view().question;
    const PublicView &table = shown().table;
    for (Seat seat = 0; seat < table.seatCount(); ++seat) {
        Tile *tile = m_ui->seatTiles->add(
            Sprite::ofPlayer(shown().party.plumageOf(seat), table.living.contains(seat)),
            Tile::Use::Choice, QString("seat%1").arg(seat));
        tile->setEnabled(question.kind == Question::Kind::AnyPick
                             ? mayAnyRolePick(table, view().seat, seat)
                             : question.targets.contains(seat));
    }
}

void CardPage::addRoles()
{
    // One row of portraits, or for a rich deck rows of wide tiles, with room for a name.
    const std::vector<Role> kinds = shown().table.deck.kinds();
    const bool fitsOneRow = kinds.size() < 8;
    m_ui->hintLabel->setFixedHeight(50);
    m_ui->roleTiles->setLargestTile(fitsOneRow ? QSize(130, 104) : QSize(170, 48));
    if (!fitsOneRow)
        m_ui->roleTiles->setFixedHeight(kinds.size() < 10 ? 104 : kinds.size() < 15 ? 150 : 196);
    for (const Role role : kinds) {
        m_ui->roleTiles->add(Sprite::ofRole(role), Tile::Use::Choice,
                             QString("role%1").arg(codeOf(role)));
    }
    // So the last click of a guess is always among the roles.
    connect(m_ui->seatTiles, &TileGrid::choiceChanged, this, [this] {
        if (m_ui->seatTiles->chosen())
            m_ui->roleTiles->clearChoice();
    });
}

void CardPage::addNobody()
{
    // Among the birds, a pointer left on it would tell that no guess was made. With tracks, the
    // alibi moves the pointer on.
    const bool isAmongRoles =
        m_offer == Offer::BirdsAndRoles && !settingOf(shown().table).hasTracks();
    TileGrid *grid = isAmongRoles ? m_ui->roleTiles : m_ui->seatTiles;
    m_nobody = grid->add(Sprite("nobody"), Tile::Use::Choice, "nobody");
    if (isAmongRoles)
        connect(m_nobody, &Tile::clicked, m_ui->seatTiles, &TileGrid::clearChoice);
}

void CardPage::addPlaces()
{
    m_ui->placeArt->setSprite(Sprite(PlaceText::art(view().nights.back().place)));
    m_ui->placeTiles->setLargestTile({190, 160});
    for (const Place place : shown().table.rules.weather->openPlaces()) {
        m_ui->placeTiles->add(Sprite(PlaceText::art(place)), Tile::Use::Choice,
                              QString("place%1").arg(static_cast<int>(place)));
    }
}

void CardPage::addReveal(const Context &context)
{
    m_reveal = new CardReveal(context, shown());
    m_ui->pageLayout->addWidget(m_reveal);
    m_ui->rolePanel->hide();
    m_ui->choicePanel->hide();
    connect(m_reveal, &CardReveal::turned, this, &CardPage::weighAll);
    connect(m_reveal->button(), &QAbstractButton::clicked, this, &CardPage::endReveal);
}

void CardPage::endReveal()
{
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
    if (m_offer == Offer::Nothing || (m_nobody && m_nobody->isChecked()))
        return Pick{};
    if (const std::optional<int> place = m_ui->placeTiles->chosen())
        return Pick{.place = allPlaces[*place]};
    const std::optional<int> seat = m_ui->seatTiles->chosen();
    const std::optional<int> kind = m_ui->roleTiles->chosen();
    const bool needsRole = m_offer == Offer::BirdsAndRoles;
    if (!seat || (needsRole && !kind))
        return std::nullopt;
    return Pick{seat, needsRole ? std::optional(shown().table.deck.kinds()[*kind]) : std::nullopt};
}

std::optional<Refusal> CardPage::objectionTo(const Pick &pick) const
{
    const QMap<Seat, Refusal> &objections = shown().card->objections;
    if (!pick.target || !objections.contains(*pick.target))
        return std::nullopt;
    return objections[*pick.target];
}

void CardPage::retranslate()
{
    const Screen &screen = shown();
    const TurnText text(view(), screen.table, screen.names, screen.isAlone);
    m_ui->ownerLabel->setText(screen.names[view().seat]);
    m_ui->roleLabel->setText(RoleText::name(view().role));
    m_ui->sideLabel->setText(RoleText::side(sideOf(view().role)));
    m_ui->notes->setNotes(text.notes());
    m_ui->promptLabel->setText(text.prompt());
    m_ui->hintLabel->setText(text.hint());
    if (!m_ui->answerPanel->isHidden())
        m_ui->answerPanel->setAnswers(text.answers(), screen.party, screen.table.living);
    labelTiles(text);
    if (m_reveal)
        m_reveal->retranslate();
    refresh();
    weighAll();
}

void CardPage::labelTiles(const TurnText &text)
{
    const std::vector<Role> kinds = shown().table.deck.kinds();
    const auto label = [this](const TileGrid *grid, const auto &labelOne) {
        for (int index = 0; index < grid->tiles().size(); ++index) {
            Tile &tile = *grid->tiles()[index];
            if (&tile != m_nobody)
                labelOne(tile, index);
            else
                tile.setLabels(view().question->step == Step::Ballot ? tr("Skip") : tr("Nobody"));
        }
    };
    const Circle circle = text.circle();
    label(m_ui->seatTiles, [&](Tile &tile, Seat seat) {
        tile.setLabels(shown().names[seat]);
        if (circle.birds.contains(seat) && !circle.tag.isEmpty()) {
            m_marks->mark(&tile, circle.tag);
            tile.setAccessibleName(tile.title() + ", " + circle.tag);
        }
    });
    label(m_ui->roleTiles,
          [&](Tile &tile, int kind) { tile.setLabels(RoleText::name(kinds[kind])); });
    label(m_ui->placeTiles, [&](Tile &tile, int index) {
        const bool isTrue = allPlaces[index] == view().nights.back().place;
        tile.setLabels(PlaceText::name(allPlaces[index]), isTrue ? tr("The truth") : tr("A lie"));
    });
}

void CardPage::weighAll()
{
    // What lies on a plate or on the button is weighed with that.
    const auto isOnPanel = [](const QWidget *part) {
        const QWidget *ground = part->parentWidget();
        return !GlowLeveller::isPlate(*ground) && !qobject_cast<const QPushButton *>(ground);
    };
    for (QFrame *part : findChildren<QFrame *>()) {
        if (GlowLeveller::isPlate(*part) || (qobject_cast<QLabel *>(part) && isOnPanel(part)))
            m_leveller->weigh(part);
    }
    m_leveller->weigh(m_ui->placeArt);
    m_leveller->weigh(m_marks, theme::tile);
}

void CardPage::refresh()
{
    const bool isReady = pick() && !shown().isLocked();
    m_ui->doneButton->setEnabled(isReady);
    m_ui->doneButton->setAccessibleName(command());
    m_ui->doneLabel->setText(command());
    m_ui->statusLabel->setText(status());
    theme::setLook(*m_ui->statusLabel, warning().isEmpty() ? "secret" : "warning");
    countDown();
    m_leveller->weigh(m_ui->doneLabel, isReady ? theme::gold : theme::tile);
    m_leveller->weigh(m_ui->statusLabel);
}

void CardPage::countDown()
{
    using std::chrono::seconds;
    const std::optional<Lock> &lock = shown().lock;
    // Beside "Pick a player", a number would read as a deadline.
    const bool isLong = pick() && lock && lock->end - lock->start > pace::settling;
    m_ui->waitLabel->setVisible(isLong);
    m_ui->doneLayout->activate();
    if (!isLong)
        return;
    const std::chrono::milliseconds left = lock->end - m_clock.now();
    const seconds whole = std::max(std::chrono::ceil<seconds>(left), seconds(1));
    m_ui->waitLabel->setText(tr("Wait %1").arg(whole.count()));
    if (whole > seconds(1))
        m_nextSecond.set(left - whole + seconds(1), [this] { countDown(); });
}

QString CardPage::command() const
{
    if (m_offer == Offer::Nothing)
        return !view().question || view().question->endsTurn ? tr("Done") : tr("Next");
    const std::optional<Pick> chosen = pick();
    if (!chosen && m_offer == Offer::Places)
        return tr("Pick a place");
    if (!chosen)
        return m_ui->seatTiles->chosen() ? tr("Pick a role") : tr("Pick a player");
    return CardText(shown().names)
        .command({.ability = *view().question->ability,
                  .pick = objectionTo(*chosen) ? Pick{} : *chosen});
}

QString CardPage::warning() const
{
    const std::optional<Pick> chosen = pick();
    if (!chosen || !chosen->target)
        return {};
    if (const std::optional<Refusal> objection = objectionTo(*chosen))
        return fill(tr("%1 This pick counts as nobody."), {CardText::explain(*objection)});
    const Ability ability = *view().question->ability;
    const bool doesHarm = factsOf(ability).manner == Manner::Harsh || ability == Ability::Vote;
    if (!doesHarm || std::ranges::count(view().flock, *chosen->target, &Flockmate::seat) == 0)
        return {};
    return fill(sideOf(view().role) == Side::Ducks ? tr("Careful: %1 is a fellow duck.")
                                                   : tr("Careful: %1 is your partner."),
                {shown().names[*chosen->target]});
}

QString CardPage::status() const
{
    if (QString caution = warning(); !caution.isEmpty() || !pick())
        return caution;
    if (shown().isLocked() && !shown().isAlone)
        return tr("Every turn takes the same time, so that no role stands out.");
    if (m_offer == Offer::Places)
        return tr("If you forget, the menu has a second look at your card.");
    return m_offer == Offer::Nothing ? QString()
                                     : tr("You can change your pick until you confirm it.");
}

} // namespace fowl
