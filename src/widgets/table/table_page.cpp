#include "widgets/table/table_page.h"

#include "model/short_case.h"
#include "text/phrase.h"
#include "ui_table_page.h"
#include "widgets/table/board/night_bar.h"
#include "widgets/table/board/pins.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace fowl {

TablePage::TablePage(const Screen &screen, Scene scene)
    : ScreenPage(screen, scene), m_ui(std::make_unique<Ui::TablePage>()),
      m_nights(static_cast<int>(eventsOfKind<AlibisGiven>(screen.table.log).size()))
{
    m_ui->setupUi(this);
    connect(m_ui->continueButton, &QPushButton::clicked, this, &TablePage::leave);
    connect(&pond(), &PondView::seatClicked, this, [this](Seat seat) { clickBird(seat, night()); });
    if (m_nights > 0) {
        m_nightBar = new NightBar(1, m_nights);
        m_ui->skyLayout->addWidget(m_nightBar);
        connect(m_nightBar, &NightBar::nightChosen, this, [this](int chosen) {
            changeFocus([chosen](Focus &focus) { focus.night = chosen; });
        });
    }
}

TablePage::~TablePage() = default;

QAbstractButton *TablePage::mainButton() const
{
    return m_ui->continueButton;
}

PondView &TablePage::pond() const
{
    return *m_ui->pond;
}

int TablePage::night() const
{
    return shown().focus.night > 0 && !showsBothNights() ? shown().focus.night : m_nights;
}

void TablePage::refresh()
{
    m_standing = standingIn(night());
    if (showsBothNights())
        m_firstStanding = standingIn(1);
    if (m_nightBar)
        m_nightBar->showNight(night());
    redraw();
}

Seating TablePage::standingIn(int number) const
{
    Seating seats = Pins::seatingOf(shown().party, table(), number);
    if (shown().gallery)
        seats.roles = shown().gallery->roles;
    if (shown().own)
        Pins::addOwnKnowledge(seats, *shown().own);
    return seats;
}

void TablePage::redraw()
{
    const Notice current = notice();
    setAccessibleName(current.headline);
    m_ui->headline->setText(current.headline);
    m_ui->headline->setVisible(!current.headline.isEmpty());
    theme::setLook(*m_ui->headline, current.isShout ? "title" : "headline");
    m_ui->detailLabel->setText(current.detail);
    m_ui->noticeArt->setSprite(current.art);
    m_ui->noticeArt->setVisible(!current.art.isNull());
    m_ui->continueButton->setText(current.button);
    m_ui->continueButton->setEnabled(!current.button.isEmpty() && !current.holdsBack &&
                                     !shown().isLocked());
    m_ui->continueButton->setVisible(!current.button.isEmpty());

    const Seating seats = seating();
    if (seats.darkness != pond().seating().darkness)
        update(scenery());
    pond().setSeating(seats);
    if (showsBothNights()) {
        m_firstStanding.clickable = seats.clickable;
        m_firstStanding.spotlit = seats.spotlit;
        m_firstPond->setSeating(m_firstStanding);
    }
    if (m_nightBar) {
        m_nightBar->setVisible(seats.map && shown().kind != Screen::Kind::Ending);
        m_nightBar->setEnabled(!isPlaying());
    }
    refreshExtras();
    if (isVisible())
        tell(current);
}

std::vector<Event> TablePage::eventsSince(bool (*isFirst)(const Event &)) const
{
    const std::vector<Event> &log = table().log;
    const auto first = std::ranges::find_if(log.rbegin(), log.rend(), isFirst);
    return {first == log.rend() ? log.end() : std::prev(first.base()), log.end()};
}

QString TablePage::paragraphOf(const QStringList &sentences)
{
    return sentences.join(sentences.size() > 5 ? ' ' : '\n');
}

QString TablePage::onward(const QString &usual) const
{
    return table().isDecided ? tr("See who has won") : usual;
}

void TablePage::changeFocus(const std::function<void(Focus &)> &change)
{
    Focus focus = shown().focus;
    change(focus);
    emit focusSet(focus);
}

void TablePage::explainClick()
{
    const Notice current = notice();
    QString hint = current.holdsBack ? current.detail
                                     : fill(tr("Press “%1” when you are ready."), {current.button});
    if (current.button.isEmpty() || (shown().isLocked() && !current.holdsBack))
        hint = tr("One moment…");
    QToolTip::showText(QCursor::pos(), "<p>" + hint.toHtmlEscaped() + "</p>", this);
}

/// A disabled button keeps its clicks to itself.
bool TablePage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonRelease && isEnabled() &&
        !static_cast<QWidget *>(watched)->isEnabled())
        explainClick();
    return false;
}

void TablePage::showEvent(QShowEvent *)
{
    for (QAbstractButton *button : findChildren<QAbstractButton *>())
        button->installEventFilter(this);
    tell(notice());
}

void TablePage::mouseReleaseEvent(QMouseEvent *)
{
    explainClick();
}

void TablePage::paintEvent(QPaintEvent *)
{
    if (pond().seating().darkness == 0)
        return;
    QPainter painter(this);
    for (const QRect &part : scenery())
        painter.fillRect(part, pond().seating().shade());
}

QRegion TablePage::scenery() const
{
    const QMargins corners = QMargins() + Scale::of(*this).px(8);
    return QRegion(rect()) - pond().geometry() - m_ui->panel->geometry().marginsRemoved(corners);
}

void TablePage::tell(const Notice &current)
{
    if (!current.isSpoken)
        return;
    for (const QString &line :
         (current.headline + '\n' + current.detail).split('\n', Qt::SkipEmptyParts)) {
        if (!m_told.contains(line)) {
            m_told << line;
            emit told(line);
        }
    }
}

void TablePage::addExtra(QWidget *widget, int stretch)
{
    m_ui->extraLayout->addWidget(widget, stretch);
    if (stretch > 0)
        m_ui->panelLayout->setStretchFactor(m_ui->extraLayout, 10);
}

void TablePage::addBeforeButton(QWidget *widget)
{
    m_ui->buttonLayout->insertWidget(0, widget);
}

void TablePage::showBothNights()
{
    constexpr int mostBirdsOnHalfAPond = 8;
    if (m_nights != 2 || !isShortCase(table().rules, table().deck) ||
        table().seatCount() > mostBirdsOnHalfAPond)
        return;
    m_firstPond = new PondView;
    m_firstPond->setObjectName("firstPond");
    m_ui->pondLayout->insertWidget(0, m_firstPond);
    connect(m_firstPond, &PondView::seatClicked, this, [this](Seat seat) { clickBird(seat, 1); });
    delete m_nightBar;
    for (const int number : {1, 2}) {
        m_nightBar = new NightBar(number, number);
        m_ui->skyLayout->addWidget(m_nightBar, 1);
    }
}

void TablePage::confineNotice(int headlineHeight, int detailHeight)
{
    m_ui->headline->setFixedHeight(headlineHeight);
    theme::setLook(*m_ui->detailLabel, "lead");
    m_ui->detailLabel->setMaximumHeight(detailHeight);
}

} // namespace fowl
