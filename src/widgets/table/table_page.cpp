#include "widgets/table/table_page.h"

#include "controller/game_controller.h"
#include "ui_table_page.h"
#include "widgets/kit/scale.h"

#include <algorithm>

namespace fowl {

TablePage::TablePage(const Context &context, PublicView table, Scene scene)
    : Page(scene), m_ui(std::make_unique<Ui::TablePage>()), m_game(context.game),
      m_table(std::move(table)), m_party(m_game.party()), m_names(m_game.names())
{
    m_ui->setupUi(this);
    m_ui->pond->setObstacle(m_ui->panel);
    connect(&m_game, &GameController::unlocked, this, &TablePage::refresh);
    connect(m_ui->continueButton, &QPushButton::clicked, this, &TablePage::leave);
}

TablePage::~TablePage() = default;

QAbstractButton *TablePage::mainButton() const
{
    return m_ui->continueButton;
}

PondView::Seating TablePage::seating() const
{
    return Seating::of(m_party, m_table);
}

PondView &TablePage::pond() const
{
    return *m_ui->pond;
}

void TablePage::leave()
{
    m_game.proceed();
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
    m_ui->continueButton->setEnabled(!current.holdsBack && !m_game.isLocked());
    m_ui->pond->setSeating(seating());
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

void TablePage::enlargePanel()
{
    constexpr int lowest = 284;
    constexpr int highest = 400;
    constexpr int clearance = 4;
    const PondView &pond = *m_ui->pond;
    const Scale scale = Scale::of(pond);
    const QPoint centre =
        pond.rect().marginsRemoved(pond.layout()->contentsMargins()).center() / scale.factor();
    const int width = scale.units(m_ui->panel->maximumSize()).width();
    const auto meetsASeat = [&, seats = pond.seatBoxes()](int height) {
        QRect place(0, 0, width + clearance, height + clearance);
        place.moveCenter(centre);
        return std::ranges::any_of(seats,
                                   [&](const QRect &seat) { return seat.intersects(place); });
    };
    int height = highest;
    while (height > lowest && meetsASeat(height))
        --height;
    m_ui->panel->setFixedHeight(scale.px(height));
    m_ui->panelLayout->setStretchFactor(m_ui->detailLayout, 0);
    m_ui->panelLayout->setStretchFactor(m_ui->extraLayout, 1);
}

} // namespace fowl
