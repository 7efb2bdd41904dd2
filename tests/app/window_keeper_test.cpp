#include "library/preferences.h"
#include "support/suite.h"
#include "widgets/window_keeper.h"

#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QWidget>

namespace fowl::test {

/// The window opens, and stays, where all of it can be seen.
class WindowKeeperTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstLaunchFillsALaptopAndMostOfAMonitor()
    {
        for (const QSize laptop : {QSize(1280, 640), QSize(1093, 544), QSize(1536, 784)}) {
            const WindowShape shape = WindowKeeper::shapeIn(laptop, {});
            QCOMPARE(shape.size, laptop);
            QVERIFY(shape.isMaximised);
        }
        const WindowShape shape = WindowKeeper::shapeIn({3840, 2120}, {});
        QCOMPARE(shape.size, QSize(3203, 1802));
        QVERIFY(!shape.isMaximised);
    }

    void aRememberedSizeHoldsAsFarAsItFits()
    {
        const auto opened = [](QSize size) {
            return WindowKeeper::shapeIn({1920, 1000}, {.size = size}).size;
        };
        QCOMPARE(opened({1100, 700}), QSize(1100, 700));
        QCOMPARE(opened({3000, 1700}), QSize(1920, 1000));
        QCOMPARE(opened({10, 10}), QSize(1024, 576));
    }

    void aWindowFromAnUnpluggedScreenComesBack()
    {
        const QRect laptop(0, 32, 1280, 640);
        QCOMPARE(WindowKeeper::keptIn(laptop, {1500, 100, 3000, 1700}), laptop);
        QCOMPARE(WindowKeeper::keptIn(laptop, {-1900, 900, 1024, 576}), QRect(0, 96, 1024, 576));
        QCOMPARE(WindowKeeper::keptIn(laptop, {50, 60, 1024, 576}), QRect(50, 60, 1024, 576));
    }

    void theWindowFollowsAChangeOfTheWorkArea()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        Preferences preferences(settings);
        preferences.setWindowShape({.size = {1100, 600}});
        QWidget window;
        new WindowKeeper(&window, preferences);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const QRect workArea = window.screen()->availableGeometry();
        window.setGeometry(300, 300, 5000, 3000);
        emit window.screen()->availableGeometryChanged(workArea);
        QTRY_VERIFY(workArea.contains(window.frameGeometry()));
    }

    void theSmallestWindowLeavesRoomForPanelsThatAreNotReported()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        Preferences preferences(settings);
        QWidget window;
        new WindowKeeper(&window, preferences);
        const QSize spare = window.screen()->availableSize() - window.minimumSize();
        QVERIFY(spare.width() >= 100 && spare.height() >= 100);
    }

    void theShapeOutlastsALaunch()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        Preferences preferences(settings);
        preferences.setWindowShape({.size = {1100, 600}});
        const auto launch = [&preferences] {
            auto window = std::make_unique<QWidget>();
            new WindowKeeper(window.get(), preferences);
            window->show();
            return window;
        };
        auto window = launch();
        const QSize chosen = window->size() + QSize(0, 10);
        window->resize(chosen);
        window->close();

        window = launch();
        QCOMPARE(window->size(), chosen);
        QVERIFY(!window->isFullScreen());
        window->showFullScreen();
        window->close();

        window = launch();
        QVERIFY(window->isFullScreen());
        QCOMPARE(window->normalGeometry().size(), chosen);
    }
};

const bool hasWindowKeeperTest = addSuite<WindowKeeperTest>("window_keeper_test");

} // namespace fowl::test

#include "window_keeper_test.moc"
