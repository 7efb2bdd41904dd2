#include "widgets/recap/picture_file.h"

#include "text/phrase.h"
#include "widgets/kit/messages.h"
#include "widgets/recap/recap_dialog.h"

#include <QDateTime>
#include <QFileDialog>
#include <QSaveFile>
#include <QStandardPaths>

namespace fowl {

void askToSavePicture(QWidget *parent, const QImage &picture, std::int64_t startedAt,
                      const QString &nameEnding)
{
    const QDir pictures(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString name =
        QDateTime::fromSecsSinceEpoch(startedAt).toString("'fowlplay-'yyyyMMdd-HHmm") + nameEnding;
    auto *chooser =
        new QFileDialog(parent, RecapDialog::tr("Save as a picture"),
                        (pictures.exists() ? pictures : QDir::home()).filePath(name + ".png"),
                        RecapDialog::tr("Pictures (*.png)"));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("png");
    const auto save = [parent, picture](const QString &path) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "png") || !file.flush() ||
            !file.commit()) {
            warn(parent, fill(RecapDialog::tr("The picture could not be saved to %1"),
                              {QDir::toNativeSeparators(path)}));
        }
    };
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, save, Qt::QueuedConnection);
    popUp(chooser);
}

} // namespace fowl
