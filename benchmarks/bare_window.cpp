// The yardstick for start-up and memory: a Qt window with one label.

#include "measure.h"

#include <QApplication>
#include <QLabel>
#include <QScreen>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QLabel label("Hello");
    QRect place(0, 0, 320, 200);
    place.moveCenter(fowl::benchmark::watchedPoint(label.screen()->size()));
    label.setGeometry(place);
    label.show();
    return QApplication::exec();
}
