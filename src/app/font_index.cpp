#include "font_index.h"

#include <QLibrary>

namespace fowl {

namespace {

/// Qt shares fontconfig's default configuration with the whole process, but has no call to load it
/// before there is an application. Other systems keep their list ready.
void readFontIndex()
{
#ifdef Q_OS_LINUX
    if (const QFunctionPointer initialise = QLibrary::resolve("fontconfig", 1, "FcInit"))
        reinterpret_cast<int (*)()>(initialise)();
#endif
}

} // namespace

FontIndex::FontIndex() : m_reader(QThread::create(readFontIndex))
{
    m_reader->start();
}

} // namespace fowl
