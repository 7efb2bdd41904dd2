#include "support/suite.h"
#include "widgets/kit/backdrop.h"
#include "widgets/kit/baked_art.h"
#include "widgets/kit/sprite.h"

#include <QDirIterator>
#include <QWidget>

namespace fowl::test {

/// The art in the program is what rsvg-convert drew.
class ArtTest : public QObject
{
    Q_OBJECT

    static QImage drawn(const QString &name, QImage::Format format)
    {
        // Not by the file's name, whose @2x would set a pixel ratio.
        QFile file(FOWL_DRAWN_ART "/" + name + ".png");
        return file.open(QIODevice::ReadOnly)
                   ? QImage::fromData(file.readAll()).convertToFormat(format)
                   : QImage();
    }

    class SceneWidget : public QWidget
    {
    public:
        Scene scene = Scene::Title;

    protected:
        void paintEvent(QPaintEvent *) override { m_backdrop.paint(*this, scene); }

    private:
        Backdrop m_backdrop;
    };

private slots:
    void everyDrawingShipsInTwoSizes()
    {
        const QDir drawings(FOWL_DRAWINGS);
        QDirIterator file(drawings.path(), {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(file.hasNext());
        while (file.hasNext()) {
            const QString name = drawings.relativeFilePath(file.next()).chopped(4);
            for (const QString &picture : {name, QString(name + "@2x")}) {
                const QImage shipped = loadBakedArt(picture);
                QVERIFY2(!shipped.isNull(), qPrintable(picture));
                QVERIFY2(shipped == drawn(picture, shipped.format()), qPrintable(picture));
            }
        }
    }

    void anUnknownNameGivesNoPicture() { QVERIFY(loadBakedArt("roles/ostrich").isNull()); }

    void theLargerPictureIsTakenOnlyWhenNeeded()
    {
        const Sprite duck = Sprite::ofRole(Role::Duck);
        QCOMPARE(duck.load({128, 128}).size(), QSize(128, 128));
        QCOMPARE(duck.load({128, 129}).size(), QSize(512, 512));
    }

    void aSceneStaysWholeWhenAnotherUserLetsGoOfIt()
    {
        const QImage kept = loadBakedArt("scenes/night");
        QVERIFY(!loadBakedArt("scenes/night").isNull());
        QCOMPARE(kept, drawn("scenes/night", QImage::Format_RGB32));
    }

    void theBackdropFollowsTheSceneAndTheSize()
    {
        SceneWidget stage;
        const auto shown = [&stage](Scene scene, QSize size) {
            stage.scene = scene;
            stage.resize(size);
            return stage.grab().toImage().convertToFormat(QImage::Format_RGB32);
        };
        const QSize plain = Backdrop::plainSize;
        QCOMPARE(shown(Scene::Title, plain), drawn("scenes/title", QImage::Format_RGB32));
        QCOMPARE(shown(Scene::Title, plain * 2), drawn("scenes/title@2x", QImage::Format_RGB32));
        QCOMPARE(shown(Scene::Dawn, plain * 2), drawn("scenes/dawn@2x", QImage::Format_RGB32));
        QCOMPARE(shown(Scene::Dawn, plain), drawn("scenes/dawn", QImage::Format_RGB32));
    }
};

const bool hasArtTest = addSuite<ArtTest>("art_test");

} // namespace fowl::test

#include "art_test.moc"
