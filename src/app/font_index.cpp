#include "font_index.h"

#include <QLibrary>

namespace fowl {

FontIndex::FontIndex()
{
    // Qt shares fontconfig's default configuration with the whole process, but has no call to load
    // it before there is an application. Other systems keep their list ready.
#ifdef Q_OS_LINUX
    // Resolved on this thread: Qt 6.4 can crash if two threads load their first library at once.
    if (const QFunctionPointer initialise = QLibrary::resolve("fontconfig", 1, "FcInit")) {
        m_reader.reset(QThread::create(reinterpret_cast<int (*)()>(initialise)));
        m_reader->start();
    }
#endif
}

void FontIndex::wait() const
{
    if (m_reader)
        m_reader->wait();
}

} // namespace fowl
