#include "widgets/briefing/practice_turn.h"

#include "model/proposed_deck.h"
#include "text/lesson_text.h"
#include "widgets/kit/fit_label.h"
#include "widgets/table/card_page.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>

namespace fowl {

PracticeTurn::PracticeTurn(const Context &context, const Party &party)
    : m_context(context), m_screen(firstScreen(party)), m_banner(new FitLabel),
      m_leaveButton(new QPushButton)
{
    auto *strip = new QFrame;
    strip->setProperty("look", "ribbon");
    strip->setFixedHeight(44);
    m_banner->setObjectName("practiceLabel");
    m_banner->setProperty("look", "captionOnPlate");
    m_leaveButton->setObjectName("leaveButton");
    m_leaveButton->setProperty("look", "small");
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(20, 2, 16, 2);
    row->addWidget(m_banner, 1);
    row->addWidget(m_leaveButton);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(strip);
    connect(m_leaveButton, &QPushButton::clicked, this, [this] { emit finished(std::nullopt); });
    retranslate();
}

QAbstractButton *PracticeTurn::mainButton() const
{
    return m_card->mainButton();
}

Screen PracticeTurn::firstScreen(const Party &party)
{
    const Setting real = LessonText(party).setting();
    Screen screen{.kind = Screen::Kind::Card};
    PublicView &table = screen.table;
    table.deck = {{Role::Duck, 1}, {Role::Goose, 3}};
    table.rules = party.rules;
    table.rules.length = real.isShortCase() ? CaseLength::Short : CaseLength::Full;
    table.round = 1;
    table.stage = Stage::Night;
    table.isGentle = party.rules.gentleFirstNight;
    for (Seat seat = 0; seat < table.seatCount(); ++seat) {
        table.living.insert(seat);
        screen.party.players.push_back({.plumage = LessonText::castPlumage(seat)});
    }

    SeatView view{.role = Role::Duck};
    view.question = {.stage = Stage::Night,
                     .kind = Question::Kind::StrictPick,
                     .seat = 0,
                     .ability = table.isGentle ? Ability::Suspect : Ability::Kill,
                     .targets = table.living.without(0),
                     .beginsTurn = true,
                     .mayPass = false};
    if (real.hasTracks()) {
        table.rules.weather = party.rules.weather.value_or(proposedWeather(party.size()));
        table.rules.weather->places = Weather::fewestPlaces; // Those of the lessons' pictures.
        view.nights = {{1, Place::Jetty, 1, table.isGentle ? std::optional(0) : std::nullopt}};
        view.question->ability = table.isGentle ? Ability::Spot : Ability::Kill;
    } else if (party.rules.night == NightKind::RoleOrder) {
        view.question->ability.reset(); // The moderator enters every pick.
    }
    screen.card = Card{.view = view, .isFirstSight = true};
    return screen;
}

void PracticeTurn::retranslate()
{
    m_banner->setText(tr("Practice with a made-up card, for all to watch. The tiles move about "
                         "in every turn, so read before you click."));
    m_leaveButton->setText(tr("End the practice"));
    m_screen.names = LessonText::castNames();
    showCard();
}

void PracticeTurn::showCard()
{
    if (m_card) {
        m_card->hide();
        m_card->deleteLater();
    }
    m_card = new CardPage(m_context, m_screen);
    connect(m_card, &CardPage::answered, this, &PracticeTurn::takeAnswer);
    static_cast<QBoxLayout *>(layout())->addWidget(m_card, 1);
    setFocusProxy(m_card);
    setFocus();
}

void PracticeTurn::takeAnswer(const Pick &pick)
{
    SeatView &view = m_screen.card->view;
    Question &question = *view.question;
    if (view.nights.empty() || question.step == Step::Alibi) {
        emit finished(pick.place ? std::optional(pick.place != Place::Jetty) : std::nullopt);
        return;
    }
    const Place seen = pick.target == 2 ? Place::Jetty : Place::Reeds; // Dot is at the duck's.
    const bool isLook = question.ability == Ability::Spot;
    const Result result =
        isLook ? Result{.effect = Effect::Seen, .place = seen} : Result{Effect::Sealed};
    view.deeds.push_back({1, 0, *question.ability, pick, result});
    question.ability = Ability::Alibi;
    question.step = Step::Alibi;
    m_screen.card->isFirstSight = false;
    showCard();
}

} // namespace fowl
