#include "widgets/recap/highlights_dialog.h"

#include "ui_highlights_dialog.h"
#include "widgets/recap/highlights_card.h"
#include "widgets/recap/picture_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace fowl {

HighlightsDialog::HighlightsDialog(Recap recap, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::HighlightsDialog>()), m_recap(std::move(recap))
{
    m_ui->setupUi(this);
    connect(m_ui->saveCardButton, &QPushButton::clicked, this,
            [this] { askToSavePicture(this, m_card, m_recap.startedAt, "-highlights"); });
    connect(m_ui->doneButton, &QPushButton::clicked, this, &QDialog::accept);
    retranslate();
    QGuiApplication::clipboard()->setImage(m_card);
}

HighlightsDialog::~HighlightsDialog() = default;

void HighlightsDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_card = highlightsCard(m_recap);
    m_shown = {};
    m_ui->cardSpace->setAccessibleName(m_card.text("Description"));
    update();
}

void HighlightsDialog::paintEvent(QPaintEvent *event)
{
    QDialog::paintEvent(event);
    const QRect space = m_ui->cardSpace->geometry();
    QRect place({}, m_card.size().scaled(space.size(), Qt::KeepAspectRatio));
    place.moveCenter(space.center());
    if (const QSize pixels = place.size() * devicePixelRatioF(); m_shown.size() != pixels)
        m_shown = m_card.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.drawImage(place, m_shown);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.drawRect(place);
}

} // namespace fowl
