#include "widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QPixmapCache>
#include <QStyle>
#include <QWidget>

#include <algorithm>

namespace fowl::theme {

QColor faded(QColor colour, qreal opacity)
{
    colour.setAlpha(qRound(colour.alpha() * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

void apply()
{
    QApplication::setStyle("Fusion");
    // In KB: a full table's sprites at this scale, and less than Qt would keep.
    QPixmapCache::setCacheLimit(qRound(3072 * qApp->devicePixelRatio() * qApp->devicePixelRatio()));

    QPalette palette(tile, night);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, cream);
    palette.setColor(QPalette::Base, well);
    palette.setColor(QPalette::PlaceholderText, mist);
    palette.setColor(QPalette::Highlight, tileLit);
    palette.setColor(QPalette::HighlightedText, cream);
    QApplication::setPalette(palette);

    // A package that carries fonts says where in its qt.conf.
    const QDir fonts(QLibraryInfo::path(QLibraryInfo::DataPath) + "/fonts");
    for (const QFileInfo &file : fonts.entryInfoList({"Nanum*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());

    QFont font;
    font.setFamilies({"NanumSquareRound", "NanumGothic", "Malgun Gothic", "Apple SD Gothic Neo"});
    font.setPixelSize(16);
    font.setHintingPreference(QFont::PreferNoHinting); // Hinting Hangul is slow.
    QApplication::setFont(font);

    QFile sheet(":/style.qss");
    if (sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

void setLook(QWidget &widget, const char *look)
{
    if (widget.property("look") == look)
        return;
    widget.setProperty("look", look);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace fowl::theme
