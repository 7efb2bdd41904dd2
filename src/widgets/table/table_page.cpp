#include "widgets/table/table_page.h"

#include "ui_table_page.h"
#include "widgets/table/board/night_bar.h"
#include "widgets/table/board/pins.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace fowl {

TablePage::TablePage(const Screen &screen, Scene scene)
    : ScreenPage(screen, scene), m_ui(std::make_unique<Ui::TablePage>()),
      m_night(static_cast<int>(eventsOfKind<AlibisGiven>(screen.table.log).size()))
{
    m_ui->setupUi(this);
    connect(m_ui->continueButton, &QPushButton::clicked, this, &TablePage::leave);
    if (m_night > 0) {
        m_nightBar = new NightBar(m_night);
        m_ui->skyLayout->addWidget(m_nightBar);
        connect(m_nightBar, &NightBar::nightChosen, this, [this](int chosen) {
            m_night = chosen;
            refresh();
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

void TablePage::refresh()
{
    m_standing = Pins::seatingOf(shown().party, table(), m_night);
    if (shown().gallery)
        m_standing.roles = shown().gallery->roles;
    redraw();
}

void TablePage::redraw()
{
    const Notice current = notice();
    setAccessibleName(current.headline);
    m_ui->headline->setText(current.headline);
    m_ui->headline->setVisible(!current.headline.isEmpty());
    if (const char *look = current.isShout ? "title" : "headline";
        m_ui->headline->property("look") != look)
        theme::setLook(*m_ui->headline, look);
    m_ui->detailLabel->setText(current.detail);
    m_ui->noticeArt->setSprite(current.art);
    m_ui->noticeArt->setVisible(!current.art.isNull());
    m_ui->continueButton->setText(current.button);
    m_ui->continueButton->setEnabled(!current.button.isEmpty() && !current.holdsBack &&
                                     !shown().isLocked());
    m_ui->continueButton->setVisible(!current.button.isEmpty());

    const Seating seats = seating();
    if (seats.darkness != pond().seating().darkness)
        update();
    pond().setSeating(seats);
    if (m_nightBar) {
        m_nightBar->setVisible(seats.map.has_value());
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

void TablePage::showEvent(QShowEvent *)
{
    tell(notice());
}

void TablePage::paintEvent(QPaintEvent *)
{
    if (const qreal darkness = pond().seating().darkness; darkness > 0)
        QPainter(this).fillRect(rect(), theme::faded(Seating::nightBlue, darkness));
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

void TablePage::confineNotice(int headlineHeight, int detailHeight)
{
    m_ui->headline->setFixedHeight(headlineHeight);
    theme::setLook(*m_ui->detailLabel, "lead");
    m_ui->detailLabel->setMaximumHeight(detailHeight);
}

} // namespace fowl
