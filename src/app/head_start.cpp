#include "head_start.h"

#ifdef FOWL_HEAD_START
#include <QBackingStore>
#include <QGuiApplication>
#include <QWidget>

#include <fontconfig/fontconfig.h>
#include <pthread.h>
#include <sys/mman.h>
#endif

namespace fowl {

void HeadStart::wait()
{
    if (m_thread.joinable())
        m_thread.join();
}

#ifdef FOWL_HEAD_START

namespace {

/// Linux may queue a new thread behind its parent for as long as the whole job takes.
std::thread onAnotherCore(std::thread job)
{
    cpu_set_t cores;
    if (const int own = sched_getcpu();
        own >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0) {
        CPU_CLR(own, &cores);
        pthread_setaffinity_np(job.native_handle(), sizeof cores, &cores);
    }
    return job;
}

/// The user's own configuration, as FcInit() would load it for Qt, but without parsing the rules
/// that are installed and switched off.
void loadFontconfig()
{
    FcConfig *config = FcConfigCreate();
    if (!config)
        return;
    if (FcConfigParseAndLoad(config, nullptr, FcTrue))
        FcConfigSetCurrent(config);
    FcConfigDestroy(config);
}

} // namespace

void HeadStart::readFonts()
{
    wait();
    m_thread = onAnotherCore(std::thread(loadFontconfig));
}

void HeadStart::prepareCanvas(QWidget &window)
{
    if (QGuiApplication::platformName() != "xcb")
        return;
    wait();
    window.winId(); // which makes the backing store
    QBackingStore &store = *window.backingStore();
    store.resize(window.size());
    store.beginPaint(QRect(0, 0, 1, 1));
    // The advice changes no pixel, so it is harmless if Qt paints or drops the canvas meanwhile.
    if (const auto *canvas = dynamic_cast<const QImage *>(store.paintDevice())) {
        m_thread = onAnotherCore(std::thread(madvise, const_cast<uchar *>(canvas->constBits()),
                                             canvas->sizeInBytes(), MADV_POPULATE_WRITE));
    }
    store.endPaint();
}

#else

void HeadStart::readFonts() {}

void HeadStart::prepareCanvas(QWidget &) {}

#endif

} // namespace fowl
