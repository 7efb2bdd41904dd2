// Turns a PNG into the bare pixels that the program ships. The build runs it.

#include "baked_art.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <cstdlib>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        qCritical("Usage: bake_art PNG OUTPUT");
        return EXIT_FAILURE;
    }
    const QImage image(arguments[1]);
    if (image.isNull()) {
        qCritical("Cannot read %s", qPrintable(arguments[1]));
        return EXIT_FAILURE;
    }
    QSaveFile output(arguments[2]);
    if (!output.open(QIODevice::WriteOnly) || output.write(fowl::baked::fromImage(image)) < 0 ||
        !output.commit()) {
        qCritical("Cannot write %s: %s", qPrintable(arguments[2]), qPrintable(output.errorString()));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
