#include "support/suite.h"
#include "text/role_text.h"
#include "widgets/kit/art_files.h"
#include "widgets/kit/backdrop.h"
#include "widgets/kit/sprite.h"

#include <QDirIterator>
#include <QImageReader>
#include <QRegularExpression>
#include <QWidget>

namespace fowl::test {

/// The art is shipped large enough for every screen, and painted from the right picture.
class ArtTest : public QObject
{
    Q_OBJECT

    static QSize shipped(const QString &name, QSize pixels)
    {
        return QImageReader(artFile(name, pixels)).size();
    }

    class SceneWidget : public QWidget
    {
    public:
        QImage shown(Scene scene, QSize size)
        {
            m_scene = scene;
            resize(size);
            return grab().toImage().convertToFormat(QImage::Format_RGB32);
        }

        Backdrop backdrop;

    protected:
        void paintEvent(QPaintEvent *) override { backdrop.paint(*this, m_scene); }

    private:
        Scene m_scene = Scene::Title;
    };

private slots:
    void everyDrawingShipsLargeEnoughFor4K()
    {
        const QDir drawings(FOWL_DRAWINGS);
        QDirIterator file(drawings.path(), {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(file.hasNext());
        while (file.hasNext()) {
            const QString name = drawings.relativeFilePath(file.next()).chopped(4);
            QFile drawing(file.filePath());
            QVERIFY(drawing.open(QIODevice::ReadOnly));
            const QRegularExpression viewBox("viewBox=.[-0-9.]+ [-0-9.]+ ([0-9]+)");
            const int width = viewBox.match(drawing.readAll()).captured(1).toInt();
            QVERIFY2(width > 0 && shipped(name, {9999, 9999}).width() >= 3 * width,
                     qPrintable(name));
        }
    }

    void everyRoleHasAPicture()
    {
        for (const Role role : allRoles)
            QVERIFY2(!artFile(RoleText::art(role), {64, 64}).isEmpty(), factsOf(role).key.data());
    }

    void anUnknownNameGivesNoPicture() { QVERIFY(artFile("roles/ostrich", {64, 64}).isEmpty()); }

    void aLargerPictureIsTakenOnlyWhenNeeded()
    {
        QCOMPARE(shipped("roles/duck", {128, 900}), QSize(128, 128));
        QCOMPARE(shipped("roles/duck", {129, 129}), QSize(192, 192));
        QCOMPARE(shipped("card-back", {400, 336}), QSize(240, 336));
        QCOMPARE(shipped("card-back", {400, 340}), QSize(480, 672));
    }

    void anIconHasWhateverSizeIsAskedFor()
    {
        for (const Sprite &sprite : {Sprite("icons/log"), Sprite::ofPlayer(Plumage{3, 3})}) {
            for (const int side : {22, 150}) {
                QCOMPARE(sprite.icon().pixmap(QSize(side, side), 1).toImage(),
                         sprite.pixmap({side, side}).toImage());
            }
        }
    }

    void theBackdropFollowsTheSceneAndTheSize()
    {
        const auto drawn = [](const QString &name, QSize size) {
            return QImage(artFile(name, size)).convertToFormat(QImage::Format_RGB32);
        };
        SceneWidget stage;
        for (const QSize size : {QSize(1280, 720), QSize(3840, 2160), QSize(1920, 1080)}) {
            QCOMPARE(stage.shown(Scene::Title, size), drawn("scenes/title", size));
            QCOMPARE(stage.shown(Scene::Dawn, size), drawn("scenes/dawn", size));
        }
    }

    void aFrameIsTheSameWhateverWasPrepared()
    {
        const QSize size(1400, 700);
        for (const QSize earlier : {size, QSize(1500, 800), QSize(1024, 576)}) {
            SceneWidget stage;
            stage.resize(earlier);
            stage.backdrop.prepare(stage, Scene::Night);
            QCOMPARE(stage.shown(Scene::Night, size), SceneWidget().shown(Scene::Night, size));
        }
    }
};

const bool hasArtTest = addSuite<ArtTest>("art_test");

} // namespace fowl::test

#include "art_test.moc"
