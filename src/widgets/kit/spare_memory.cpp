#include "widgets/kit/spare_memory.h"

#include <QCoreApplication>
#include <QPixmapCache>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fowl {

namespace {

void trimHeap()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace

void returnMemoryAfter(const QObject &screen)
{
    // Queued, since the screen's children are deleted after its signal.
    QObject::connect(&screen, &QObject::destroyed, qApp, trimHeap, Qt::QueuedConnection);
}

void returnAllSpareMemory()
{
    QPixmapCache::clear();
    trimHeap();
}

} // namespace fowl
