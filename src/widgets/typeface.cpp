#include "widgets/typeface.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontInfo>
#include <QLibraryInfo>

namespace fowl::typeface {

namespace {

/// The first that is installed of the fonts known to draw all 11,172 syllables. Some others, such
/// as NanumSquareRound, map most syllables to an empty glyph, so that Qt never falls back.
QString completeFamily()
{
    for (const char *family : {"NanumBarunGothic", "NanumGothic", "Malgun Gothic",
                               "Apple SD Gothic Neo", "Noto Sans CJK KR", "Noto Sans KR"}) {
        if (QFontDatabase::hasFamily(family))
            return family;
    }
    return {};
}

} // namespace

QStringList families()
{
    // A package that carries fonts says where in its qt.conf.
    const QDir fonts(QLibraryInfo::path(QLibraryInfo::DataPath) + "/fonts");
    for (const QFileInfo &file : fonts.entryInfoList({"Nanum*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());

    QString text = completeFamily();
    if (text.isEmpty()) // by its real name, since Qt would pass over an alias for the emoji
        text = QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).family();
    return {text, "Noto Color Emoji", "Segoe UI Emoji", "Apple Color Emoji"};
}

bool hasKorean()
{
    return !completeFamily().isEmpty() || !QFontDatabase::families(QFontDatabase::Korean).isEmpty();
}

} // namespace fowl::typeface
