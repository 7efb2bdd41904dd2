#pragma once

#include <QPixmapCache>

namespace fowl {

/// The picture that Qt's cache holds under the key. If it holds none, make() gives it one.
template <class Make>
QPixmap cachedPixmap(const QString &key, Make make)
{
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = make();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace fowl
