// The yardstick for start-up and memory: a Qt window with one label.

#include <QApplication>
#include <QLabel>
#include <QScreen>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QLabel label("Hello");
    QRect place(0, 0, 320, 200);
    place.moveCenter(label.screen()->geometry().center());
    label.setGeometry(place);
    label.show();
    return QApplication::exec();
}
