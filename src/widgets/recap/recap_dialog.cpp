#include "widgets/recap/recap_dialog.h"

#include "library/archive.h"
#include "ui_recap_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/highlights_dialog.h"
#include "widgets/recap/picture_file.h"

#include <QPainter>
#include <QScrollBar>

namespace fowl {

RecapDialog::RecapDialog(const Context &context, Recap recap, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::RecapDialog>()), m_recap(std::move(recap)),
      m_archive(context.archive)
{
    m_ui->setupUi(this);
    m_ui->languageButton->attach(context.preferences);
    connect(m_ui->chapterList, &QListWidget::currentRowChanged, this, &RecapDialog::showChapter);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &RecapDialog::readOn);
    const QScrollBar *bar = m_ui->sheetScroll->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, &RecapDialog::refreshNext);
    connect(bar, &QScrollBar::rangeChanged, this, &RecapDialog::refreshNext);
    connect(m_ui->pictureButton, &QPushButton::clicked, this, &RecapDialog::savePicture);
    connect(m_ui->highlightsButton, &QPushButton::clicked, this,
            [this] { popUp(new HighlightsDialog(m_recap, this)); });
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    retranslate();
}

RecapDialog::~RecapDialog() = default;

void RecapDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_chapters = RecapText(m_recap).chapters() << RecapChapter{RecapText::tr("Standings")};
    const int row = std::max(0, m_ui->chapterList->currentRow());
    m_ui->chapterList->clear();
    for (const RecapChapter &chapter : std::as_const(m_chapters))
        m_ui->chapterList->addItem(chapter.title);
    m_ui->chapterList->setCurrentRow(row);
}

void RecapDialog::showChapter()
{
    const int row = m_ui->chapterList->currentRow();
    if (row < 0)
        return;
    if (row == m_chapters.size() - 1)
        addUpStandings();
    m_ui->sheet->setChapters({m_chapters[row]}, m_recap);
    // At once, so that Next does not lose the focus by a moment of being disabled.
    m_ui->sheet->resize(m_ui->sheet->width(), m_ui->sheet->minimumHeight());
    m_ui->sheetScroll->verticalScrollBar()->setValue(0);
    refreshNext();
}

bool RecapDialog::hasMoreBelow() const
{
    const QScrollBar *bar = m_ui->sheetScroll->verticalScrollBar();
    return bar->value() < bar->maximum();
}

void RecapDialog::refreshNext()
{
    m_ui->nextButton->setEnabled(hasMoreBelow() ||
                                 m_ui->chapterList->currentRow() + 1 < m_chapters.size());
}

void RecapDialog::readOn()
{
    QScrollBar *bar = m_ui->sheetScroll->verticalScrollBar();
    if (hasMoreBelow()) // With an overlap, for the line that the edge cut through.
        bar->setValue(bar->value() + bar->pageStep() * 4 / 5);
    else
        m_ui->chapterList->setCurrentRow(m_ui->chapterList->currentRow() + 1);
}

void RecapDialog::addUpStandings()
{
    if (m_chapters.last().sections.isEmpty())
        m_chapters.last() = RecapText(m_recap).standings(m_archive.eveningOf(m_recap));
}

void RecapDialog::savePicture()
{
    constexpr int width = 1000;
    constexpr int tallest = 32'000; // QPainter's limit.
    addUpStandings();
    RecapSheet sheet;
    sheet.setChapters(m_chapters, m_recap);
    if (sheet.minimumHeight() > tallest) {
        warn(this, tr("This game is too long for one picture. Copy the highlights instead."));
        return;
    }
    sheet.resize(width, sheet.minimumHeight());
    QImage picture(sheet.size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    sheet.paint(painter, picture.rect());
    painter.end();
    askToSavePicture(this, picture, m_recap.startedAt);
}

} // namespace fowl
