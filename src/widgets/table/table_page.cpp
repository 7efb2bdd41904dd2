#include "widgets/table/table_page.h"

#include "ui_table_page.h"
#include "widgets/kit/scale.h"

#include <algorithm>
#include <array>
#include <utility>

namespace fowl {

namespace {

/// In the order of TablePage::Panel.
constexpr std::array panelSizes{QSize(600, 284), QSize(520, 240), QSize(560, 106), QSize(400, 150)};
constexpr int roomForArrows = 120;

} // namespace

TablePage::TablePage(const Screen &screen, Scene scene)
    : ScreenPage(screen, scene), m_ui(std::make_unique<Ui::TablePage>())
{
    m_ui->setupUi(this);
    m_ui->pond->setObstacle(m_ui->panel);
    connect(m_ui->continueButton, &QPushButton::clicked, this, &TablePage::leave);
}

TablePage::~TablePage() = default;

QAbstractButton *TablePage::mainButton() const
{
    return m_ui->continueButton;
}

PondView::Seating TablePage::seating() const
{
    Seating seats = Seating::of(shown().party, table());
    if (shown().gallery)
        seats.roles = shown().gallery->roles;
    return seats;
}

PondView &TablePage::pond() const
{
    return *m_ui->pond;
}

void TablePage::leave()
{
    emit answered();
}

void TablePage::refresh()
{
    const Notice current = notice();
    setAccessibleName(current.headline);
    m_ui->headline->setText(current.headline);
    m_ui->detailLabel->setText(current.detail);
    m_ui->headline->setVisible(!current.headline.isEmpty());
    m_ui->detailLabel->setVisible(!current.detail.isEmpty());
    m_ui->noticeArt->setSprite(current.art);
    m_ui->noticeArt->setVisible(!current.art.isNull());
    m_ui->continueButton->setText(current.button);
    m_ui->continueButton->setEnabled(!current.button.isEmpty() && !current.holdsBack &&
                                     !shown().isLocked());
    m_ui->continueButton->setVisible(!current.button.isEmpty());
    shapePanel(current.panel);
    m_ui->pond->setSeating(seating());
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

void TablePage::showEvent(QShowEvent *)
{
    tell(notice());
}

void TablePage::shapePanel(Panel panel)
{
    if (std::exchange(m_panel, panel) == panel)
        return;
    const Scale scale = Scale::of(*m_ui->panel);
    m_ui->panel->setFixedSize(scale.px(panelSizes.at(static_cast<std::size_t>(panel))));
    m_ui->headline->setFixedHeight(scale.px(panel == Panel::Shout ? 126 : 82));
    m_ui->noticeArt->setFixedWidth(scale.px(panel == Panel::Small ? 76 : 112));
    theme::setLook(*m_ui->headline, panel == Panel::Shout ? "title" : "headline");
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
}

void TablePage::addBesideButton(QWidget *widget, Qt::Edge side)
{
    m_ui->continueButton->setMinimumWidth(Scale::of(*m_ui->continueButton).px(200));
    m_ui->buttonLayout->insertWidget(side == Qt::LeftEdge ? 0 : -1, widget);
    m_ui->buttonLayout->setStretchFactor(m_ui->continueButton, 1);
}

void TablePage::enlargePanel(QSize largest)
{
    const PondView &pond = *m_ui->pond;
    const Scale scale = Scale::of(pond);
    const QPoint centre =
        pond.rect().marginsRemoved(pond.layout()->contentsMargins()).center() / scale.factor();
    const auto isClear = [&, seats = pond.seatBoxes()](QSize size) {
        QRect place({}, size);
        place.moveCenter(centre);
        return std::ranges::none_of(seats,
                                    [&](const QRect &seat) { return seat.intersects(place); });
    };
    QSize size = panelSizes.front();
    while (size.height() < largest.height() && isClear(size + QSize(4, 4)))
        ++size.rheight();
    while (size.width() < largest.width() && isClear(size + QSize(roomForArrows, 0)))
        ++size.rwidth();
    m_ui->panel->setFixedSize(scale.px(size));
    m_ui->panelLayout->setStretchFactor(m_ui->detailLayout, 0);
    m_ui->panelLayout->setStretchFactor(m_ui->extraLayout, 1);
}

} // namespace fowl
