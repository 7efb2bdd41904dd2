#include "widgets/kit/baked_art.h"

#include <QResource>

#include <cstdint>
#include <cstring>
#include <memory>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace fowl {

namespace {

/// Lets go of a part of the program file, as closing a mapped file would. Every scene would
/// otherwise stay resident after its turn. Reading the part again brings it back.
void unmapFromProgram([[maybe_unused]] QByteArrayView part)
{
#ifdef Q_OS_LINUX
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void *start = const_cast<char *>(part.data());
    auto size = static_cast<std::size_t>(part.size());
    if (std::align(page, page, start, size))
        madvise(start, size - size % page, MADV_DONTNEED);
#endif
}

/// What an image's pixels lie in: memory of its own, or the program file.
struct ArtBytes {
    QByteArray bytes;
    bool isInProgram = false;

    static void release(void *info)
    {
        const std::unique_ptr<ArtBytes> art(static_cast<ArtBytes *>(info));
        if (art->isInProgram)
            unmapFromProgram(art->bytes);
    }
};

} // namespace

QImage loadBakedArt(const QString &name)
{
    const QResource resource(":/art/" + name + ".pixels");
    QByteArray bytes = resource.uncompressedData();
    if (bytes.isEmpty())
        return {};
    if (reinterpret_cast<std::uintptr_t>(bytes.constData()) % alignof(QRgb) != 0)
        bytes.detach(); // rcc promises no alignment.

    const auto *start = reinterpret_cast<const uchar *>(bytes.constBegin());
    BakedArtHeader header;
    std::memcpy(&header, start, sizeof header);
    auto *art = new ArtBytes{.bytes = std::move(bytes), .isInProgram = start == resource.data()};
    return {start + sizeof header, header.width,       header.height,
            header.format,         &ArtBytes::release, art};
}

} // namespace fowl
