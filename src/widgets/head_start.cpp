#include "widgets/head_start.h"

#ifdef FOWL_HEAD_START
#include <QBackingStore>
#include <QGuiApplication>
#include <QWidget>

#include <fontconfig/fontconfig.h>
#include <sched.h>
#include <sys/mman.h>

#include <functional>
#endif

namespace fowl {

void HeadStart::wait()
{
    if (m_thread.joinable())
        m_thread.join();
}

#ifdef FOWL_HEAD_START

namespace {

/// Moves the calling thread to any other core that it may use.
void leaveCore(int core)
{
    cpu_set_t cores;
    if (core < 0 || sched_getaffinity(0, sizeof cores, &cores) != 0)
        return;
    CPU_CLR(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

/// Linux may queue a new thread behind its parent for as long as the whole job takes. The thread
/// moves itself, since glibc would move the parent if it were asked to move one that has ended.
std::thread onAnotherCore(std::function<void()> job)
{
    std::thread thread([job = std::move(job), parentsCore = sched_getcpu()] {
        leaveCore(parentsCore);
        job();
    });
    std::this_thread::yield();
    return thread;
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
    m_thread = onAnotherCore(loadFontconfig);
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
        auto *pixels = const_cast<uchar *>(canvas->constBits());
        const qsizetype size = canvas->sizeInBytes();
        m_thread = onAnotherCore([pixels, size] { madvise(pixels, size, MADV_POPULATE_WRITE); });
    }
    store.endPaint();
}

#else

void HeadStart::readFonts() {}

void HeadStart::prepareCanvas(QWidget &) {}

#endif

} // namespace fowl
