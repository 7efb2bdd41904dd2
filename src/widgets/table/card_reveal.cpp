#include "widgets/table/card_reveal.h"

#include "library/preferences.h"
#include "play/pace.h"
#include "ui_card_reveal.h"

#include <QEasingCurve>

namespace fowl {

namespace {

constexpr std::chrono::milliseconds turnFrameTime{16};

} // namespace

CardReveal::CardReveal(const Context &context, Role role, const Setting &setting,
                       const QString &owner)
    : m_ui(std::make_unique<Ui::CardReveal>()), m_clock(context.clock), m_role(role),
      m_setting(setting), m_start(m_clock.now()), m_nextFrame(m_clock), m_end(m_clock)
{
    m_ui->setupUi(this);
    m_ui->turningCard->setFace(Sprite::ofRole(role), owner);
    connect(m_ui->gotItButton, &QPushButton::clicked, this, &CardReveal::finish);
    m_end.set(pace::firstReading, [this] { finish(); });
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
    if (m_nextFrame.isSet())
        return;
    m_ui->revealRole->setText(RoleText::name(m_role));
    m_ui->revealSide->setText(RoleText::side(sideOf(m_role)));
    m_ui->revealGoal->setText(RoleText::goal(m_role, m_setting));
}

void CardReveal::mousePressEvent(QMouseEvent *)
{
    finish();
}

void CardReveal::frame()
{
    const qreal progress = qreal((m_clock.now() - m_start).count()) / turnTime.count();
    m_ui->turningCard->setTurn(QEasingCurve(QEasingCurve::InQuad).valueForProgress(progress));
    if (progress < 1) {
        m_nextFrame.set(turnFrameTime, [this] { frame(); });
        return;
    }
    m_nextFrame.cancel();
    retranslate();
    emit turned();
}

void CardReveal::finish()
{
    m_nextFrame.cancel();
    m_end.cancel();
    emit finished();
}

} // namespace fowl
