#include "widgets/kit/art_files.h"

#include <QDir>
#include <QImageReader>

/// Nothing else would make the linker take the art from a static library. Qt's macro cannot stand
/// in a namespace.
static void linkArt()
{
    Q_INIT_RESOURCE(art);
}
Q_CONSTRUCTOR_FUNCTION(linkArt)

namespace fowl {

QString artFile(const QString &name, QSize pixels, Qt::AspectRatioMode mode)
{
    const QDir folder(":/art/" + name);
    QString file;
    for (const QString &entry : folder.entryList(QDir::Files, QDir::Name)) {
        file = folder.filePath(entry);
        const QSize shipped = QImageReader(file, "png").size();
        const QSize shown = shipped.scaled(pixels, mode);
        if (shown.boundedTo(shipped) == shown)
            break;
    }
    return file;
}

} // namespace fowl
