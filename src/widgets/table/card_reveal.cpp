#include "widgets/table/card_reveal.h"

#include "library/preferences.h"
#include "text/phrase.h"
#include "text/turn_text.h"
#include "ui_card_reveal.h"

#include <QEasingCurve>

namespace fowl {

namespace {

constexpr std::chrono::milliseconds turnFrameTime{16};

} // namespace

CardReveal::CardReveal(const Context &context, const Screen &screen)
    : m_ui(std::make_unique<Ui::CardReveal>()), m_screen(screen), m_clock(context.clock),
      m_start(m_clock.now()), m_nextFrame(m_clock)
{
    m_ui->setupUi(this);
    const SeatView &view = screen.card->view;
    m_ui->turningCard->setFace(Sprite::ofRole(view.role), screen.names[view.seat]);
    QSizePolicy policy = m_ui->words->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_ui->words->setSizePolicy(policy);
    m_ui->words->hide();
    if (context.preferences.reducesMotion())
        m_start -= turnTime;
    frame();
}

CardReveal::~CardReveal() = default;

QAbstractButton *CardReveal::button() const
{
    return m_ui->gotItButton;
}

void CardReveal::retranslate()
{
    m_ui->retranslateUi(this);
    const SeatView &view = m_screen.card->view;
    const Setting setting = settingOf(m_screen.table);
    m_ui->revealRole->setText(fill(tr("Your card: %1"), {RoleText::name(view.role)}));
    m_ui->revealAbility->setText(RoleText::ability(view.role, setting));
    m_ui->revealGoal->setText(RoleText::goal(view.role, setting));

    const Circle circle = TurnText(view, m_screen.table, m_screen.names, m_screen.isAlone).circle();
    QList<BirdRow::Bird> birds;
    for (const Seat seat : circle.birds) {
        birds << BirdRow::Bird{Sprite::ofPlayer(m_screen.party.plumageOf(seat)),
                               circle.tag.isEmpty() ? QString() : m_screen.names[seat]};
    }
    m_ui->circleLabel->setText(view.isFlockVeiled && !circle.tag.isEmpty()
                                   ? fill(tr("%1 (one may be the mimic)"), {circle.title})
                                   : circle.title);
    m_ui->circleBirds->setBirds(birds);
}

void CardReveal::frame()
{
    const qreal progress = qreal((m_clock.now() - m_start).count()) / turnTime.count();
    m_ui->turningCard->setTurn(QEasingCurve(QEasingCurve::InQuad).valueForProgress(progress));
    if (progress < 1) {
        m_nextFrame.set(turnFrameTime, [this] { frame(); });
        return;
    }
    m_ui->words->show();
    emit turned();
}

} // namespace fowl
