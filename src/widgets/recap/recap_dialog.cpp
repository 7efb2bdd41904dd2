#include "widgets/recap/recap_dialog.h"

#include "controller/archive.h"
#include "text/phrase.h"
#include "ui_recap_dialog.h"
#include "widgets/kit/messages.h"

#include <QFileDialog>
#include <QPainter>
#include <QSaveFile>
#include <QScrollBar>
#include <QStandardPaths>

namespace fowl {

RecapDialog::RecapDialog(const Context &context, Recap recap, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::RecapDialog>()), m_recap(std::move(recap)),
      m_evening(context.archive.eveningOf(m_recap))
{
    m_ui->setupUi(this);
    m_ui->languageButton->attach(context.preferences);
    connect(m_ui->chapterList, &QListWidget::currentRowChanged, this, &RecapDialog::showChapter);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &RecapDialog::readOn);
    const QScrollBar *bar = m_ui->sheetScroll->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, &RecapDialog::refreshNext);
    connect(bar, &QScrollBar::rangeChanged, this, &RecapDialog::refreshNext);
    connect(m_ui->pictureButton, &QPushButton::clicked, this, &RecapDialog::choosePicturePath);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    retranslate();
}

RecapDialog::~RecapDialog() = default;

void RecapDialog::retranslate()
{
    m_ui->retranslateUi(this);
    const RecapText text(m_recap);
    m_chapters = text.chapters() << text.standings(m_evening);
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
    m_ui->sheet->setChapters({m_chapters[row]}, m_recap.revelation.roles);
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

void RecapDialog::choosePicturePath()
{
    const QDir pictures(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString name =
        QDateTime::fromSecsSinceEpoch(m_recap.startedAt).toString("'fowlplay-'yyyyMMdd-HHmm'.png'");
    auto *chooser = new QFileDialog(this, m_ui->pictureButton->text(),
                                    (pictures.exists() ? pictures : QDir::home()).filePath(name),
                                    tr("Pictures (*.png)"));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("png");
    connect(chooser, &QFileDialog::fileSelected, this, &RecapDialog::savePicture,
            Qt::QueuedConnection);
    popUp(chooser);
}

void RecapDialog::savePicture(const QString &path)
{
    constexpr int width = 1000;
    constexpr int tallest = 32'000; // QPainter's limit. A longer game is drawn smaller.
    RecapSheet sheet;
    sheet.setChapters(m_chapters, m_recap.revelation.roles);
    sheet.resize(width, sheet.minimumHeight());
    const qreal scale = std::min(1.0, qreal(tallest) / sheet.height());
    QImage picture(sheet.size() * scale, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    sheet.paint(painter);
    painter.end();

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "png") || !file.flush() ||
        !file.commit())
        warn(this,
             fill(tr("The picture could not be saved to %1"), {QDir::toNativeSeparators(path)}));
}

} // namespace fowl
