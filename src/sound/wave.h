#pragma once

#include <QFile>

#include <span>

namespace fowl {

/// A WAV file as tools/make_sounds.py writes them: a header, and one channel of 16-bit samples.
struct Wave {
    static constexpr int rate = 11'025;
    static constexpr qsizetype headerSize = 44;

    /// With every sample multiplied by the gain.
    static QByteArray load(const QString &resource, double gain)
    {
        QFile file(resource);
        if (!file.open(QIODevice::ReadOnly))
            return {};
        QByteArray bytes = file.readAll();
        auto *first = reinterpret_cast<qint16 *>(bytes.data() + headerSize);
        for (qint16 &sample : std::span(first, (bytes.size() - headerSize) / 2))
            sample = static_cast<qint16>(sample * gain);
        return bytes;
    }
};

} // namespace fowl
